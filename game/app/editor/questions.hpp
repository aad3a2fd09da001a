#pragma once

#include "app/editor/widgets.hpp"

namespace ledgehop::app {

struct Answer {
    std::string label;
    Callback deed{}; ///< Done once the question is gone.
};

struct Question {
    std::string name; ///< Of its screen.
    std::string heading;
    std::string text;
    /// Going back is always possible too. A long list is shown a page at a time.
    std::vector<Answer> answers;
};

void ask(App& app, const Question& question);

} // namespace ledgehop::app
