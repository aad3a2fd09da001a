// Waiting for slow work, and showing how it went.
#pragma once

#include "base/problems.hpp"
#include "os/background.hpp"
#include "ui/questions.hpp"

#include <future>

namespace ledgehop::ui {

struct Report {
    std::string name; ///< The screen's name in the debug log.
    std::string heading;
    std::vector<base::Problem> lines; ///< Coloured by their severity.
    std::vector<Answer> answers{};    ///< Close is always offered too.
};

void show_report(ScreenContext& ui, Report report);

/// Shows the text, and takes no input, until `is_done`. Then it closes and calls `then`.
void wait_until(ScreenContext& ui, std::string text, std::function<bool()> is_done, Callback then);

/// `then` gets the work's result. If the work throws, the user is warned instead.
template <class Result, class Then>
void wait_for(ScreenContext& ui, std::string text, std::future<Result> work, Then then) {
    const std::shared_future<Result> shared = work.share();
    wait_until(
        ui, std::move(text), [shared] { return !os::is_under_way(shared); },
        [shared, then = std::move(then)] { then(shared.get()); });
}

} // namespace ledgehop::ui
