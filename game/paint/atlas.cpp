#include "paint/atlas.hpp"

namespace ledgehop::paint {
namespace {

constexpr int atlas_width = Atlas::largest.w;
constexpr int growth_step = 512;
/// Keeps a rounding error in one picture from showing its neighbour.
constexpr int gap = 1;

int new_revision() {
    static int last = 0;
    return ++last;
}

} // namespace

Atlas::Atlas() : revision_{new_revision()} {
    grow_to(growth_step);
    image_.paste(Image{{3, 3}, color::white}, {});
}

std::optional<Rect> Atlas::add(const Image& picture) {
    const auto [width, height] = picture.size();
    const bool fits_shelf = next_.x + width <= atlas_width;
    const Rect place = fits_shelf ? Rect{next_.x, next_.y, width, height}
                                  : Rect{0, next_.y + shelf_height_, width, height};
    if (place.right() > atlas_width || place.bottom() > largest.h)
        return std::nullopt;

    shelf_height_ = std::max(fits_shelf ? shelf_height_ : 0, height + gap);
    next_ = {place.right() + gap, place.y};
    if (place.bottom() > image_.size().h)
        grow_to((place.bottom() + growth_step - 1) / growth_step * growth_step);
    image_.paste(picture, {place.x, place.y});
    revision_ = new_revision();
    return place;
}

void Atlas::forget_from(int row) {
    next_ = {0, row};
    shelf_height_ = 0;
}

void Atlas::grow_to(int height) {
    Image larger{{atlas_width, height}};
    larger.paste(image_, {});
    image_ = std::move(larger);
}

} // namespace ledgehop::paint
