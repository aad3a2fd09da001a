#pragma once

#include "paint/images/image.hpp"

#include <ledgehop/geometry.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace ledgehop::paint {

/// Many pictures in one image, so that they take one draw call.
class Atlas {
public:
    /// A white pixel, for plain rectangles.
    static constexpr Rect white{1, 1, 1, 1};

    // OpenGL 3 hardware takes a texture this large.
    static constexpr Size largest{2048, 8192};
    static constexpr std::int64_t capacity = std::int64_t{largest.w} * largest.h;

    Atlas();

    /// Where the picture was put, or nothing if there is no room.
    [[nodiscard]] std::optional<Rect> add(const Image& picture);
    [[nodiscard]] bool has_room_for(Size size) const;

    [[nodiscard]] const Image& image() const { return image_; }
    /// The rows of px that are taken.
    [[nodiscard]] int filled() const { return filled_; }
    /// Frees everything from that row down.
    void forget_from(int row);

    /// Changes whenever the image does. No two atlases share a revision.
    [[nodiscard]] int revision() const { return revision_; }

private:
    /// The index of the lowest shelf that has room for the picture, and is not much higher.
    [[nodiscard]] std::optional<std::size_t> shelf_for(Size size) const;
    void grow_to(int height);

    Image image_;
    std::vector<Rect> shelves_; ///< The free right end of each row of pictures.
    int filled_ = 4;
    int revision_ = 0;
};

/// A part of the atlas that holds frames of one size, left to right and then down.
struct Sheet {
    Rect area;
    Size frame;

    [[nodiscard]] int columns() const { return area.w / frame.w; }
    [[nodiscard]] int count() const { return columns() * (area.h / frame.h); }
    [[nodiscard]] Sheet row(int index) const {
        return {{area.x, area.y + index * frame.h, area.w, frame.h}, frame};
    }
    /// An index past the last frame gives the last frame.
    [[nodiscard]] Rect at(int index) const {
        index = std::clamp(index, 0, count() - 1);
        return {area.x + index % columns() * frame.w, area.y + index / columns() * frame.h, frame.w,
                frame.h};
    }
};

} // namespace ledgehop::paint
