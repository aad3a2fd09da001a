#pragma once

#include "formats/maps/look.hpp"
#include "paint/image.hpp"

namespace ledgehop::paint {

[[nodiscard]] constexpr Color color_from(formats::Rgba parts) {
    return {parts[0], parts[1], parts[2], parts[3]};
}

/// Reads the PNG and JPEG images of one map, within one budget for them all.
class MapImages {
public:
    explicit MapImages(formats::MapLook look) : look_{std::move(look)} {}

    /// Throws std::runtime_error, which names the file.
    [[nodiscard]] Image load(const formats::ImageFile& file);
    [[nodiscard]] Image decode(std::string_view bytes, const std::string& name);

private:
    formats::MapLook look_;
    std::int64_t pixels_left_ = 128'000'000;
    std::int64_t bytes_left_ = std::int64_t{256} << 20U;
};

} // namespace ledgehop::paint
