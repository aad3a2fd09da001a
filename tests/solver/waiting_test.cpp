// Stages on which the way opens only now and then.
#include "host/worker/batch.hpp"
#include "solver/solver.hpp"
#include "support/deadline.hpp"
#include "support/generated_stages.hpp"
#include "testkit/sketch.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

/// The length of the solver's route, if that wins.
std::optional<int> ticks_to_win(const host::Game& game) {
    host::Activity activity;
    const std::optional<sim::InputTrack> route =
        solver::solve(host::make_rules(game, activity), {no_deadline()},
                      [](const solver::Status& /*status*/) {})
            .solution;
    if (!route)
        return std::nullopt;
    const sim::World end = host::run_batch(game, *route, route->length()).world;
    return end.outcome == sim::Outcome::cleared && end.deaths == 0 ? std::optional{end.tick}
                                                                   : std::nullopt;
}

/// A pit of that many columns, with a body in the row above it.
host::Game pit_with(const std::string& body, std::size_t width, std::size_t column) {
    std::vector<std::string> rows(9, std::string(width + 8, '.'));
    rows.back().replace(1, 1, "P").replace(4 + column, 1, "b").replace(width + 6, 1, "G");
    rows.push_back("####" + std::string(width, '.') + "####");
    return testkit::game_from_sketch(rows, {{{'b', body}}});
}

TEST(Waiting, RidesALiftThatFirstLeadsAwayFromTheGoal) {
    EXPECT_TRUE(ticks_to_win(pit_with(R"(lift path="6,-5 12,0")", 15, 1)));
}

TEST(Waiting, WaitsForASlowLiftToComeFromBeyondTheScreen) {
    EXPECT_THAT(ticks_to_win(pit_with("lift dx=-40 speed=40", 44, 42)),
                testing::Optional(testing::Gt(40 * sim::ticks_per_second)));
}

TEST(Waiting, FindsHalfASecondsGapInALaserThatIsOnForTwentySeconds) {
    const host::Game game = testkit::game_from_sketch({"#####b#####", //
                                                       "...........", //
                                                       ".P.......G.", //
                                                       "###########"},
                                                      {{{'b', "laser angle=0.25 on=1200 off=30"}}});
    EXPECT_THAT(ticks_to_win(game), testing::Optional(testing::Gt(1200)));
}

void expect_generated_stages_solved(std::uint32_t first_seed, std::uint32_t count) {
    for (std::uint32_t seed = first_seed; seed < first_seed + count; ++seed) {
        const GeneratedStage stage = winnable_stage(seed);
        EXPECT_TRUE(ticks_to_win(stage.game)) << "seed " << seed << ": " << stage.obstacles;
    }
}

TEST(GeneratedStages, AFewAreSolved) {
    expect_generated_stages_solved(0, 4);
}

TEST(GeneratedStages, LONG_ManyMoreAreSolved) {
    expect_generated_stages_solved(4, 36);
}

} // namespace
} // namespace ledgehop::test
