#pragma once

#include "ui/widgets.hpp"

#include <functional>
#include <string>
#include <vector>

namespace ledgehop::ui {

/// A heading, some lines of text and a list of items, in a panel over the other screens.
struct Menu {
    std::string name; ///< The screen's name in the debug log.
    std::string heading;
    std::vector<std::string> lines{};
    std::vector<MenuItem> items{};
    int width = 380; ///< The panel grows for text that needs more.
    /// Called on `back` and `pause`. The default is to close the menu.
    Callback back{};
    /// Sees each press first, and returns true to keep the press from the menu.
    std::function<bool(const Press&)> intercept{};
    Callback leave{};
    /// Makes the texts and items afresh, for a menu that can be open while the language changes.
    std::function<Menu()> rebuild{};
};

void open_menu(ScreenContext& ui, Menu menu);

/// An item that closes its menu.
[[nodiscard]] MenuItem closing_item(ScreenContext& ui, std::string label);

} // namespace ledgehop::ui
