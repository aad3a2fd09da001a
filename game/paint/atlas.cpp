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

std::optional<std::size_t> Atlas::shelf_for(Size size) const {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < shelves_.size(); ++index)
        if (const Rect free = shelves_[index]; size.w <= free.w && size.h <= free.h &&
                                               free.h <= size.h * 3 / 2 + 8 &&
                                               (!best || free.h < shelves_[*best].h))
            best = index;
    return best;
}

bool Atlas::has_room_for(Size size) const {
    return (size.w <= atlas_width && size.h <= largest.h - filled_) || shelf_for(size);
}

std::optional<Rect> Atlas::add(const Image& picture) {
    const Size size = picture.size();
    if (!has_room_for(size))
        return std::nullopt;

    const std::size_t shelf = shelf_for(size).value_or(shelves_.size());
    if (shelf == shelves_.size()) {
        shelves_.push_back({0, filled_, atlas_width, size.h});
        filled_ += size.h + gap;
    }
    Rect& free = shelves_[shelf];
    const Rect place{free.x, free.y, size.w, size.h};
    free.x += size.w + gap;
    free.w -= size.w + gap;
    if (place.bottom() > image_.size().h)
        grow_to((place.bottom() + growth_step - 1) / growth_step * growth_step);
    image_.paste(picture, {place.x, place.y});
    revision_ = new_revision();
    return place;
}

void Atlas::forget_from(int row) {
    filled_ = row;
    shelves_.clear();
}

void Atlas::grow_to(int height) {
    Image larger{{atlas_width, height}};
    larger.paste(image_, {});
    image_ = std::move(larger);
}

} // namespace ledgehop::paint
