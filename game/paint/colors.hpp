// The colours of assets/src/palette.txt that the game draws with.
#pragma once

#include <cstdint>

namespace ledgehop::paint {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    [[nodiscard]] constexpr Color faded(int new_alpha) const {
        return {red, green, blue, static_cast<std::uint8_t>(new_alpha)};
    }

    friend constexpr bool operator==(Color, Color) = default;
};

/// From 0xRRGGBBAA.
[[nodiscard]] constexpr Color color_from(std::uint32_t rgba) {
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(rgba >> shift); };
    return {channel(24), channel(16), channel(8), channel(0)};
}

[[nodiscard]] constexpr Color tinted(Color color, Color tint) {
    const auto scale = [](std::uint8_t value, std::uint8_t by) {
        return static_cast<std::uint8_t>(value * by / 255);
    };
    return {scale(color.red, tint.red), scale(color.green, tint.green),
            scale(color.blue, tint.blue), scale(color.alpha, tint.alpha)};
}

namespace color {
inline constexpr Color clear{0, 0, 0, 0};
inline constexpr Color ink{0x1d, 0x18, 0x30};
inline constexpr Color night{0x33, 0x30, 0x5a};
inline constexpr Color slate{0x56, 0x5d, 0x85};
inline constexpr Color steel{0x88, 0x93, 0xb3};
inline constexpr Color silver{0xc3, 0xcf, 0xe0};
inline constexpr Color cream{0xff, 0xf4, 0xd6};
inline constexpr Color white{0xff, 0xff, 0xff};
inline constexpr Color leaf{0x2f, 0x8a, 0x4c};
inline constexpr Color lime{0xb4, 0xe6, 0x5a};
inline constexpr Color earth{0x96, 0x60, 0x3f};
inline constexpr Color wine{0x7a, 0x20, 0x48};
inline constexpr Color red{0xcf, 0x33, 0x48};
inline constexpr Color coral{0xf7, 0x6a, 0x55};
inline constexpr Color orange{0xf0, 0x8c, 0x2e};
inline constexpr Color gold{0xfc, 0xc6, 0x3c};
inline constexpr Color navy{0x2d, 0x4a, 0x9c};
inline constexpr Color blue{0x3f, 0x83, 0xd8};
inline constexpr Color sky{0x6c, 0xbc, 0xf2};
inline constexpr Color violet{0x86, 0x50, 0xbf};
inline constexpr Color pink{0xf7, 0x9a, 0xc0};
inline constexpr Color teal{0x2a, 0x9d, 0x9a};
inline constexpr Color mint{0x6f, 0xe0, 0xc2};
} // namespace color

} // namespace ledgehop::paint
