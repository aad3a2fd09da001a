#pragma once

#include "packs/pack.hpp"
#include "paint/art.hpp"
#include "paint/canvas.hpp"
#include "saves/stage_progress.hpp"

#include <optional>
#include <string>

namespace ledgehop::app {

/// A stage as stage select shows it.
struct StageCard : saves::StageProgress {
    std::size_t index = 0; ///< In the pack, which may have stages with no card.
    int number = 0;        ///< As `Pack::number_of` gives it.
    const packs::PackStage* stage = nullptr;
    paint::Theme theme; ///< Not loaded for a world map.
    // In the user's language.
    std::string title;
    std::string world;

    /// From 0 for none to 3 for gold.
    [[nodiscard]] int medal() const { return record ? record->medal : 0; }
    /// Whether the player has left only by secret exits, which set no time.
    [[nodiscard]] bool is_untimed() const { return record && !was_timed && !record->exits.empty(); }
};

/// One line on why the stage is closed, or on the player's record there.
[[nodiscard]] std::string describe_card(const StageCard& card, int prizes_held);

void draw_medal(paint::Canvas& canvas, const paint::Art& art, const StageCard& card, Point at);

/// A twinkle, if one of the stage's exits has opened another stage.
void draw_secret_mark(paint::Canvas& canvas, const paint::Art& art, const StageCard& card, Point at,
                      int ticks);

/// The `hero` stands on the card that is selected.
void draw_card(paint::Canvas& canvas, paint::Art& art, const StageCard& card, Rect box,
               std::optional<paint::Outfit> hero, int ticks);

} // namespace ledgehop::app
