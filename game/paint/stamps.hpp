#pragma once

#include "maps/look.hpp"
#include "paint/canvas.hpp"

namespace ledgehop::paint {

/// The pictures of a map's own art, at our scale and in an atlas of their own.
class Stamps {
public:
    /// The look must have artwork. Throws std::runtime_error for an image that is missing or
    /// malformed, and for art that is past a limit.
    explicit Stamps(const maps::MapLook& look);

    /// What a piece with that stamp covers, from its corner.
    [[nodiscard]] Rect box_of(std::uint32_t stamp) const { return stamps_[stamp].box; }
    /// `time` is in ticks.
    void draw(Canvas& canvas, std::uint32_t stamp, Point corner, Color tint, int time) const;

    /// A part of a picture. One that is wider than the atlas has several.
    struct Slice {
        Rect source;
        Rect target; ///< Before any flip.
    };

private:
    struct Frame {
        std::size_t picture = SIZE_MAX; ///< None, for a tile that its sheet does not have.
        std::int64_t ends_at = 0;       ///< ms
    };

    struct Stamp {
        Rect box;
        maps::Flips flips;
        std::vector<Frame> frames;
    };

    Atlas atlas_;
    std::vector<std::vector<Slice>> pictures_;
    std::vector<Stamp> stamps_;
};

} // namespace ledgehop::paint
