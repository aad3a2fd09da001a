#pragma once

#include "host/worker/batch.hpp"
#include "solver/review/timing.hpp"
#include "solver/solve_report.hpp"
#include "support/deadline.hpp"
#include "support/games.hpp"
#include "testkit/sketch.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {

using Cells = std::vector<level::Cell>;

/// The last update of a stage that can be won, and the world at its route's end.
struct Review {
    solver::SolveReport found;
    sim::InputTrack route;
    sim::World end;

    /// Of the tightest press, in ticks.
    [[nodiscard]] int window() const {
        return found.tightest ? found.tightest->window() : solver::widest_window;
    }
};

/// The limit is only there so that a broken search ends.
inline solver::SolveReport report_of(const host::Game& game, solver::Pickups pickups) {
    host::Activity activity;
    solver::SolveReport last;
    solver::solve_and_review(host::make_rules(game, activity), {no_deadline()}, pickups,
                             [&](const solver::SolveReport& update) { last = update; });
    return last;
}

inline Review review_of(const host::Game& game,
                        solver::Pickups pickups = solver::Pickups::ignored) {
    const solver::SolveReport found = report_of(game, pickups);
    const sim::InputTrack route = found.route.value_or(sim::InputTrack{});
    const sim::World end = host::run_batch(game, route, route.length()).world;
    EXPECT_EQ(end.outcome, sim::Outcome::cleared);
    EXPECT_EQ(end.deaths, 0);
    EXPECT_TRUE(found.are_checkpoints_tried);
    return {found, route, end};
}

inline Review review_of(const std::vector<std::string>& rows,
                        const std::map<char, std::string>& legend = {},
                        solver::Pickups pickups = solver::Pickups::ignored) {
    return review_of(testkit::game_from_sketch(rows, {legend}), pickups);
}

} // namespace ledgehop::test
