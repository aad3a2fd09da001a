#include "adventure/adventure.hpp"
#include "solver/review/timing.hpp"

#include <cmath>
#include <numbers>

namespace ledgehop::test {
namespace {

/// The standard deviation of a press, in ticks.
constexpr double jitter = 4;

struct Difficulty {
    int tightest = solver::widest_window;
    double misses = 0; ///< In a run, on average; as are the deaths.
    double deaths = 0;
};

/// The player aims at the middle of the window.
void add_press(const solver::PressTiming& trial, int press, Difficulty& sum) {
    const solver::TimingWindow window = trial.window();
    sum.tightest = std::min(sum.tightest, window.size());
    if (window.size() == solver::widest_window)
        return;
    const double aim = (window.late - window.early) / 2.0;
    for (int by = -std::min(press, solver::widest_window); by < solver::widest_window; ++by) {
        const double shifted = (by - aim) / jitter;
        if ((by >= -window.early && by <= window.late) || std::abs(shifted) > 3.75)
            continue;
        const double chance =
            std::exp(-shifted * shifted / 2) / (jitter * std::sqrt(2 * std::numbers::pi));
        sum.misses += chance;
        sum.deaths += trial.is_fatal(by) ? chance : 0;
    }
}

/// Measures the stage's stored route.
Difficulty difficulty_of(const packs::PackStage& stage) {
    host::Activity activity;
    const sim::Rules rules = host::make_rules(game_of(stage), activity);
    solver::Explorer explorer{rules, {solver::Clock::time_point::max()}};
    const solver::InputSequence inputs{saves::read_replay(adventure().replay_of(stage)).inputs};
    const solver::SimulatedRun run{explorer, explorer.start(), inputs};
    Difficulty sum;
    for (int press = inputs.next_press(0); press < inputs.length();
         press = inputs.next_press(press + 1))
        add_press({explorer, run, press, solver::LandingRule::scrambled}, press, sum);
    fmt::print("{}: {} ticks, tightest {}, misses {:.3f}, deaths {:.3f}\n", stage.file,
               inputs.length(), sum.tightest, sum.misses, sum.deaths);
    return sum;
}

class AdventureWorld : public testing::TestWithParam<std::size_t> {
protected:
    std::string world = worlds.at(GetParam());
    int narrowest = GetParam() < 2 ? 6 : 4; ///< The smallest window that is fair, in ticks.
};

TEST_P(AdventureWorld, LONG_IsFairAndGrowsHarderUpToItsOptionalStage) {
    Difficulty last;
    for (const char* number : {"-1", "-2", "-3", "-4", "-6", "-5"}) {
        const packs::PackStage& stage = adventure_stage(world + number);
        const Difficulty now = difficulty_of(stage);
        EXPECT_GE(now.tightest, narrowest) << stage.file;
        EXPECT_LE(now.tightest, last.tightest) << stage.file;
        EXPECT_GE(now.deaths, last.deaths) << stage.file;
        last = now;
    }
}

TEST_P(AdventureWorld, LONG_ItsHiddenStageIsFair) {
    EXPECT_GE(difficulty_of(adventure_stage(world + "-secret")).tightest, narrowest);
}

TEST(AdventureWorlds, LONG_TheFirstStageIsEasyAndTheLastIsFair) {
    EXPECT_GE(difficulty_of(adventure().stages.front()).tightest, 25);
    EXPECT_GE(difficulty_of(adventure().stages.back()).tightest, 4);
}

INSTANTIATE_TEST_SUITE_P(All, AdventureWorld, testing::Range<std::size_t>(0, worlds.size()));

} // namespace
} // namespace ledgehop::test
