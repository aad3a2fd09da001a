#include "paint/atlas.hpp"
#include <atomic>

namespace ledgehop::paint {
namespace {

constexpr int atlas_width = Atlas::largest.w;
constexpr int growth_step = 512;
/// Keeps a rounding error in one picture from showing its neighbour.
constexpr int gap = 1;

int new_revision() {
    static std::atomic<int> last = 0; // A pack is exported, and its art checked, on another thread.
    return ++last;
}

} // namespace

Atlas::Atlas() : revision_{new_revision()} {
    grow_to(growth_step);
    image_.paste(Image{{3, 3}, color::white}, {});
}

Rect Atlas::next_place(Size size) const {
    return next_.x + size.w <= atlas_width ? Rect{next_.x, next_.y, size.w, size.h}
                                           : Rect{0, next_.y + shelf_height_, size.w, size.h};
}

bool Atlas::has_room_for(Size size) const {
    const Rect place = next_place(size);
    return place.right() <= atlas_width && place.bottom() <= largest.h;
}

std::optional<Rect> Atlas::add(const Image& picture) {
    if (!has_room_for(picture.size()))
        return std::nullopt;

    const Rect place = next_place(picture.size());
    shelf_height_ = std::max(place.y == next_.y ? shelf_height_ : 0, place.h + gap);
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
