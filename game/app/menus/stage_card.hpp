#pragma once

#include "formats/saves/progress.hpp"
#include "paint/art.hpp"
#include "paint/canvas.hpp"

#include <optional>
#include <string>

namespace ledgehop::app {

/// A stage as stage select shows it.
struct StageCard {
    std::size_t index = 0;
    std::string title;
    paint::Theme theme;
    bool is_open = false;
    bool is_cleared = false;
    /// A stage that has changed since it was cleared has none.
    std::optional<formats::StageRecord> record;
};

void draw_card(paint::Canvas& canvas, paint::Art& art, const StageCard& card, Rect box,
               bool selected, int ticks);

} // namespace ledgehop::app
