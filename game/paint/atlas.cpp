#include "paint/atlas.hpp"

namespace ledgehop::paint {
namespace {

// OpenGL 3 hardware takes a texture this large. The game's own art needs a quarter of the height.
constexpr int atlas_width = 2048;
constexpr int most_atlas_height = 8192;
constexpr int growth_step = 512;
/// Keeps a rounding error in one picture from showing its neighbour.
constexpr int gap = 1;

} // namespace

Atlas::Atlas() {
    grow_to(growth_step);
    image_.paste(Image{{3, 3}, color::white}, {});
}

std::optional<Rect> Atlas::add(const Image& picture) {
    const auto [width, height] = picture.size();
    const bool fits_shelf = next_.x + width <= atlas_width;
    const Rect place = fits_shelf ? Rect{next_.x, next_.y, width, height}
                                  : Rect{0, next_.y + shelf_height_, width, height};
    if (place.right() > atlas_width || place.bottom() > most_atlas_height)
        return std::nullopt;

    shelf_height_ = std::max(fits_shelf ? shelf_height_ : 0, height + gap);
    next_ = {place.right() + gap, place.y};
    if (place.bottom() > image_.size().h)
        grow_to((place.bottom() + growth_step - 1) / growth_step * growth_step);
    image_.paste(picture, {place.x, place.y});
    ++revision_;
    return place;
}

void Atlas::grow_to(int height) {
    Image larger{{atlas_width, height}};
    larger.paste(image_, {});
    image_ = std::move(larger);
}

} // namespace ledgehop::paint
