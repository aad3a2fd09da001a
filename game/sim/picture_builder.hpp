#pragma once

#include "sim/picture.hpp"

#include <cstdint>

namespace ledgehop::sim {

/// Collects a picture within limits, so that no plugin can make a frame take long to paint. A
/// drawing's cost is about the number of small sprites that take as long.
class PictureBuilder {
public:
    static constexpr std::int64_t most_for_a_kind = 20'000;
    static constexpr std::int64_t most_for_all = 60'000;

    explicit PictureBuilder(Rect view, bool is_preview = false);

    [[nodiscard]] Rect view() const { return view_; }
    [[nodiscard]] bool is_preview() const { return is_preview_; }
    void begin_kind() { left_for_kind_ = most_for_a_kind * screens_; }

    /// Adds a drawing that stays within `bounds`, unless that is out of sight or over a limit.
    /// `piece` is the size of the pieces that the drawing is painted in.
    void add(const Drawing& drawing, Rect bounds, Size piece);
    /// Adds a text or a bubble.
    void add(Drawing drawing, std::string_view text, std::string_view format);

    Picture picture;

private:
    [[nodiscard]] bool spend(std::size_t kind, std::int64_t cost);

    Rect view_;
    bool is_preview_;
    std::int64_t screens_; ///< The limits are higher for a view of a whole map.
    std::int64_t left_for_kind_ = 0;
    std::int64_t left_for_all_;
};

} // namespace ledgehop::sim
