// A theme's optional theme.toml, which says what the theme's pictures cannot.
#pragma once

#include <ledgehop/geometry.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::maps {

/// A picture that moves on a layer of the backdrop. Its lengths are in px of that layer's picture.
struct BackdropSprite {
    std::string picture;   ///< A file in the theme's sprites/.
    std::size_t layer = 0; ///< From 0 for the sky to 3 for the nearest.
    Vec2 center;
    Vec2 speed;     ///< px/s
    float spin = 0; ///< Turns a second, clockwise.

    friend bool operator==(const BackdropSprite&, const BackdropSprite&) = default;
};

struct ThemeFile {
    static constexpr std::size_t most_sprites = 32;

    /// Whether the sky is the wall of a hall. Nothing if the theme does not say.
    std::optional<bool> is_indoors{};
    std::vector<BackdropSprite> sprites{};
};

/// Throws FileError.
[[nodiscard]] ThemeFile parse_theme_file(std::string_view text, const std::filesystem::path& file);

} // namespace ledgehop::maps
