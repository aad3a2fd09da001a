// A grid of labelled pictures to choose from, a page at a time.
#pragma once

#include "ui/widgets.hpp"

namespace ledgehop::ui {

struct Card {
    std::string label;
    Callback action;
    std::string tip{};
    bool is_on = false;
    std::function<void(paint::Canvas&, Rect)> draw_picture{};
    std::string note{};            ///< A second line, if the card has room.
    std::vector<Button> buttons{}; ///< At the right end of that line.
};

struct CardSize {
    Size whole; ///< With the gap to the next card.
    Size picture{};
};

inline constexpr CardSize text_card{{220, 22}};
inline constexpr CardSize icon_card{{66, 46}, {tile_size, tile_size}};
inline constexpr CardSize stage_card{{228, 140}, {216, 96}};
/// Where a whole screen of stage cards goes, under its heading.
inline constexpr Rect stage_cards_area{24, 42, 912, 440};

/// Asks `card_at` only for the cards that are shown. If there are more, the area's last row gets
/// buttons that change `first_row`, which must outlive their callbacks.
void compose_cards(Widgets& widgets, Rect area, CardSize size, int& first_row, std::size_t count,
                   const std::function<Card(std::size_t)>& card_at);

struct Chooser {
    std::string name; ///< The screen's name in the debug log.
    std::string heading;
    CardSize size = text_card;
    std::vector<Card> cards{}; ///< A card's action is called after the chooser has closed.
    Callback tick{};
};

void open_chooser(ScreenContext& ui, Chooser chooser);

} // namespace ledgehop::ui
