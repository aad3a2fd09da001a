#pragma once

#include "app/app.hpp"

#include <functional>

namespace ledgehop::app {

struct Prompt {
    std::string heading;
    std::string hint;
    std::string text; ///< To start from. Typing replaces it, and an arrow key keeps it.
    /// If it throws, the question stays, with the reason.
    std::function<void(const std::string&)> accept;
};

/// Asks for one line of text.
void open_prompt(App& app, Prompt prompt);

} // namespace ledgehop::app
