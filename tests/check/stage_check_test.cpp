#include "check/stage_check.hpp"
#include "solver/solver.hpp"
#include "support/games.hpp"
#include "support/places.hpp"
#include "testkit/sketch.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> remarks_on(const host::Game& game) {
    std::vector<std::string> lines;
    for (const check::StageProblem& stage_problem : check::check_stage(game)) {
        const level::Cell cell = stage_problem.cell.value();
        lines.push_back(std::to_string(cell.column) + "," + std::to_string(cell.row) +
                        (stage_problem.is_error ? " error: " : ": ") + stage_problem.text.text());
    }
    return lines;
}

std::vector<std::string> remarks_on(const std::vector<std::string>& rows) {
    return remarks_on(testkit::game_from_sketch(rows, {{{'B', "boss"}, {'f', "flyer"}}}));
}

TEST(StageCheck, HasNothingToSayOfASoundStage) {
    EXPECT_THAT(remarks_on(std::vector<std::string>{"P....f..o.", "..w.....CG", "####..####"}),
                testing::IsEmpty());
}

TEST(StageCheck, FindsAllOfAStagesProblemsInOneRun) {
    EXPECT_THAT(remarks_on(std::vector<std::string>{"P.C.w.####", "^.....#Go#", "##....####"}),
                ElementsAre("0,0: the player's start is on or above a spike",
                            "2,0: the checkpoint is above a drop out of the map",
                            "4,0: the walker falls out of the map at once",
                            "7,1 error: the goal is walled off from the start",
                            "8,1: the coin is walled off from the start"));
}

TEST(StageCheck, CallsAGoalWalledOffExactlyWhenTheSolverProvesIt) {
    struct Case {
        std::vector<std::string> rows;
        std::string tuning;
        bool is_walled_off;
    };
    for (const auto& [rows, tuning, is_walled_off] : std::vector<Case>{
             {{"#########", "#P..#..G#", "#########"}, "", true},
             {{"#########", "#P..#..G#", "##..#####"}, "", true},
             {{"#########", "#P..#..G#", "##..#..##"}, "", false},
             {{"##.###.##", "#P..#..G#", "#########"}, "", false},
             {{"#########", "#P..B..G#", "#########"}, "", false},
             {{"#########", "#P..#..G#", "#########"}, "[player]\nmax_speed = 3000", false}}) {
        const host::Game game = testkit::game_from_sketch(rows, {.tuning = tuning});
        SCOPED_TRACE(testing::PrintToString(rows) + tuning);
        EXPECT_EQ(solver::prove_impossible(*game.level).has_value(), is_walled_off);
        EXPECT_EQ(remarks_on(game).size(), is_walled_off ? 1U : 0U);
    }
}

TEST(StageCheck, FindsThingsThatShareACellWithAWallOrAHazard) {
    using namespace level::tile;
    constexpr level::Tiles spike = level::tiles_with(&level::TileType::word, "spike");
    const level::StageMap stage{5,
                                {player | solid, checkpoint | spike, solid, spike,
                                 level::tiles::goals, solid, solid, solid, solid, solid},
                                {{{2, 0}, "walker", {}, {}}, {{3, 0}, "walker", {}, {}}}};
    EXPECT_THAT(remarks_on(game_from(stage, test_plugins())),
                ElementsAre("0,0 error: the player's start is inside a wall",
                            "1,0: the checkpoint is on or above a spike",
                            "2,0: the walker starts inside a wall",
                            "3,0: the walker starts on a spike"));
}

TEST(StageCheck, JudgesAnEnemyByItsWholeHitbox) {
    EXPECT_THAT(remarks_on(std::vector<std::string>{"PB#", "###"}),
                ElementsAre("0,0: the player's start touches an enemy",
                            "1,0: the boss starts inside a wall"));
}

} // namespace
} // namespace ledgehop::test
