#include "sim/picture_builder.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

constexpr Rect screen_area{0, 0, view_size.w, view_size.h};

std::int64_t area_of(Rect box) {
    return std::int64_t{box.w} * box.h;
}

} // namespace

PictureBuilder::PictureBuilder(Rect view, bool is_preview)
    : view_{view}, is_preview_{is_preview},
      screens_{std::clamp<std::int64_t>(area_of(view) / area_of(screen_area), 1, 16)},
      left_for_all_{most_for_all * screens_} {}

void PictureBuilder::add(const Drawing& drawing, Rect bounds, Size piece) {
    constexpr int cost_of_covering_all = 128;
    const Rect sight = drawing.on_screen ? screen_area : view_;
    if (bounds.w <= 0 || bounds.h <= 0 || !bounds.overlaps(sight))
        return;
    const Rect seen = physics::common_part(bounds, sight);
    const std::int64_t pieces =
        std::int64_t{(seen.w - 1) / piece.w + 1} * ((seen.h - 1) / piece.h + 1);
    if (spend(drawing.kind,
              std::max(pieces, cost_of_covering_all * area_of(seen) / area_of(sight))))
        picture.drawings.push_back(drawing);
}

void PictureBuilder::add(Drawing drawing, std::string_view text, std::string_view format) {
    constexpr int cost_of_a_letter = 5; // With its outline.
    // A bubble is kept on the screen wherever its anchor is.
    const bool is_far =
        drawing.shape == Shape::text && !drawing.on_screen &&
        !view_.grown(view_size.w, view_size.h / 2).overlaps({drawing.from.x, drawing.from.y, 1, 1});
    if (is_far || text.empty() ||
        !spend(drawing.kind, cost_of_a_letter * std::ssize(text) * std::max(drawing.size / 2, 1)))
        return;
    drawing.text = TextSpan::append(picture.text, text);
    drawing.format = TextSpan::append(picture.text, format);
    picture.drawings.push_back(drawing);
}

bool PictureBuilder::spend(std::size_t kind, std::int64_t cost) {
    if (cost <= std::min(left_for_kind_, left_for_all_)) {
        left_for_kind_ -= cost;
        left_for_all_ -= cost;
        return true;
    }
    if (picture.overdrawn_kinds.empty() || picture.overdrawn_kinds.back() != kind)
        picture.overdrawn_kinds.push_back(kind);
    return false;
}

} // namespace ledgehop::sim
