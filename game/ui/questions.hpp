#pragma once

#include "ui/widgets.hpp"

namespace ledgehop::ui {

struct Answer {
    std::string label;
    Callback action{}; ///< Called after the question has closed.
};

struct Question {
    std::string name; ///< The screen's name in the debug log.
    std::string heading;
    std::string text;
    /// Cancel is always offered too. A long list is shown a page at a time.
    std::vector<Answer> answers;
};

void ask(ScreenContext& ui, const Question& question);

} // namespace ledgehop::ui
