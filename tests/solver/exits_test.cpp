#include "base/wording.hpp"
#include "solver/reviews.hpp"
#include "support/places.hpp"

namespace ledgehop::test {
namespace {

class SolverAndExits : public testing::Test {
protected:
    /// Under three rows of air and over a floor, with x for a hatch, whose exit is "secret".
    [[nodiscard]] host::Game stage_of(const std::string& row) const {
        const std::map<char, std::string> words{
            {'P', "player"}, {'G', "goal"},  {'o', "coin"},  {'C', "checkpoint"}, {'x', "hatch"},
            {'a', "attic"},  {'v', "vault"}, {'m', "mimic"}, {'t', "turnstile"},  {'B', "boss"},
            {'l', "lever"},  {'j', "janus"}, {'.', "0"}};
        const auto line = [&](const char* word) {
            return repeated(word + std::string{","}, static_cast<int>(row.size()) - 1) + word +
                   "\n";
        };
        const std::string things =
            base::joined(row, ",", [&](char each) { return words.at(each); });
        return game_from(repeated(line("0"), 3) + things + "\n" + line("1"), registry.plugins());
    }

    [[nodiscard]] solver::Result search_for(const std::string& row,
                                            const std::string& exit = "") const {
        host::Activity activity;
        return solver::solve(host::make_rules(stage_of(row), activity),
                             {no_deadline(), false, exit}, [](const solver::Status& /*status*/) {});
    }

    [[nodiscard]] std::string end_of(const std::string& row,
                                     const std::optional<sim::InputTrack>& route) const {
        if (!route)
            return "no route";
        const sim::World end = host::run_batch(stage_of(row), *route, route->length()).world;
        return end.outcome == sim::Outcome::cleared ? end.exit : "no clear";
    }

    [[nodiscard]] std::string exit_taken(const std::string& row,
                                         const std::string& exit = "") const {
        return end_of(row, search_for(row, exit).solution);
    }

    host::Registry registry =
        registry_with({fixture("toll"), fixture("ways_out")}, host::Isolation::in_process);
};

TEST_F(SolverAndExits, PassesNamedExitsOnTheWayToTheGoal) {
    EXPECT_EQ(exit_taken("P..x....G"), "");
    EXPECT_EQ(exit_taken("Po.v..m...G"), "");
    EXPECT_EQ(exit_taken("P" + repeated("..............x", 30) + "..G"), "");
}

TEST_F(SolverAndExits, PassesTheGoalAndOtherExitsOnTheWayToTheExitThatIsAskedFor) {
    EXPECT_EQ(exit_taken("P..G....x", "secret"), "secret");
    EXPECT_EQ(exit_taken("P..x....a..G", "attic"), "attic");
    EXPECT_EQ(exit_taken("Po..G....v", "vault"), "vault");
    EXPECT_EQ(exit_taken("P..G....m", "mimic"), "mimic");
    EXPECT_EQ(exit_taken("P....j..G", "side"), "side");
}

TEST_F(SolverAndExits, TakesANamedExitIfThereIsNoOther) {
    EXPECT_EQ(exit_taken("P....x"), "secret");
    EXPECT_EQ(exit_taken("P....m"), "mimic");
}

TEST_F(SolverAndExits, LONG_FindsAnOrdinaryExitThatIsNoGoal) {
    EXPECT_EQ(exit_taken("Po..v.....t"), "");
    EXPECT_EQ(exit_taken("Po..v"), "vault");
    EXPECT_EQ(exit_taken("P..x..................B......"), "");
}

TEST_F(SolverAndExits, SaysAtOnceThatNothingLeadsToAnUnknownExit) {
    const solver::Result result = search_for("P..x..a..G", "secert");
    EXPECT_EQ(result.status.stop_reason, solver::StopReason::no_such_exit);
    EXPECT_EQ(result.status.states, 0);
    EXPECT_THAT(result.exits, testing::ElementsAre("attic", "secret"));
}

TEST_F(SolverAndExits, SearchesNoMoreForAnExitOffTheRouteThanForAnyOtherDevice) {
    const std::string rest = "..P" + std::string(40, '.') + "G";
    for (const char* exit : {"x", "v"})
        EXPECT_LE(search_for(exit + rest).status.states, search_for("l" + rest).status.states)
            << exit;
}

TEST_F(SolverAndExits, TheReviewKeepsToTheExitAndTakesWhatLiesBeyondAnother) {
    for (const auto& [row, exit] :
         {std::pair{"o..x..P..C..x..o..G", ""}, {"o..G..P..C..G..o..x", "secret"}}) {
        host::Activity activity;
        solver::SolveReport last;
        solver::solve_and_review(host::make_rules(stage_of(row), activity),
                                 {no_deadline(), false, exit}, solver::Pickups::taken,
                                 [&](const solver::SolveReport& update) { last = update; });
        EXPECT_EQ(end_of(row, last.route), exit);
        EXPECT_THAT(last.missed, testing::IsEmpty());
        EXPECT_TRUE(last.are_checkpoints_tried);
        EXPECT_THAT(last.dead_checkpoints, testing::IsEmpty());
    }
}

} // namespace
} // namespace ledgehop::test
