#pragma once

#include "ui/screen_context.hpp"

#include <functional>

namespace ledgehop::ui {

struct Prompt {
    std::string heading;
    std::string hint;
    std::string text; ///< Typing replaces this text, and an arrow key keeps it.
    /// If this throws, the prompt stays open and shows the reason.
    std::function<void(const std::string&)> accept;
};

/// Asks for one line of text.
void open_prompt(ScreenContext& ui, Prompt prompt);

} // namespace ledgehop::ui
