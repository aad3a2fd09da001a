#include "host/worker/batch.hpp"
#include "solver/solver.hpp"
#include "support/deadline.hpp"
#include "support/games.hpp"
#include "support/places.hpp"
#include "testkit/sketch.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using MapRows = std::vector<std::string>;

host::Game sketched(const MapRows& rows, const std::map<char, std::string>& legend = {}) {
    return testkit::game_from_sketch(rows, {legend, "", fixture("probes")});
}

solver::Result search(const host::Game& game, bool is_thorough = false,
                      solver::Clock::time_point deadline = no_deadline()) {
    host::Activity activity;
    return solver::solve(host::make_rules(game, activity), {deadline, is_thorough},
                         [](const solver::Status& /*status*/) {});
}

/// Plays the solution from the start, and returns its length.
int expect_solved(const MapRows& rows, const std::map<char, std::string>& legend = {}) {
    const host::Game game = sketched(rows, legend);
    const sim::InputTrack solution = search(game).solution.value_or(sim::InputTrack{});
    const sim::World end = host::run_batch(game, solution, solution.length()).world;
    EXPECT_EQ(end.outcome, sim::Outcome::cleared);
    EXPECT_EQ(end.deaths, 0);
    EXPECT_EQ(solver::prove_impossible(*game.level), std::nullopt);
    return solution.length();
}

/// With no route and no proof either.
level::Cell expect_unknown(const MapRows& rows) {
    const host::Game game = sketched(rows);
#ifdef __SANITIZE_ADDRESS__
    // Trying every state would take minutes here, and the plain build does it.
    const solver::Result result =
        search(game, true, solver::Clock::now() + std::chrono::seconds{8});
#else
    const solver::Result result = search(game, true);
    EXPECT_EQ(result.status.stop_reason, solver::StopReason::exhausted);
#endif
    EXPECT_FALSE(result.solution);
    EXPECT_EQ(solver::prove_impossible(*game.level), std::nullopt);
    return result.status.furthest;
}

MapRows gap_of(std::size_t tiles) {
    return {"P." + std::string(tiles + 1, '.') + "G", "##" + std::string(tiles, '.') + "##"};
}

MapRows rise_of(std::size_t tiles) {
    MapRows rows{"..G"};
    rows.resize(tiles, ".##");
    rows.insert(rows.end(), {"P##", "###"});
    return rows;
}

TEST(Solver, LONG_MakesASevenTileJumpWithItsFourTickWindowButNotAnEightTileOne) {
    expect_solved(gap_of(7));
    EXPECT_THAT(expect_unknown(gap_of(8)).column, testing::AllOf(testing::Ge(8), testing::Le(9)));
}

TEST(Solver, ClimbsAFourTileRiseWithItsOnePixelToSpareButNotAFiveTileOne) {
    expect_solved(rise_of(4));
    EXPECT_EQ(expect_unknown(rise_of(5)), (level::Cell{0, 1}));
}

TEST(Solver, FirstLeadsAwayFromTheGoalAndClimbs) {
    expect_solved({"..........................................G", //
                   "...........................................", //
                   "===########################################", //
                   "...........................................", //
                   "...........................................", //
                   "===........................................", //
                   "...........................................", //
                   "......^...........^^..........w...........P", //
                   "###########################################"});
}

TEST(Solver, UsesASpring) {
    MapRows rows = rise_of(8);
    for (std::string& row : rows)
        row.insert(0, "....");
    rows[8] = ".S..P##";
    rows[9] = "#######";
    expect_solved(rows);
}

TEST(Solver, WaitsForAnEnemyThatItMustBounceOn) {
    // The gap is too wide to jump, and the stepping stone takes ten seconds to drift into it.
    const int ticks = expect_solved({"P..............G...........", //
                                     "###...........##..........d"},
                                    {{'d', "dummy vx=-45"}});
    EXPECT_GT(ticks, 550);
}

TEST(Solver, BaitsACrusherInADoorwayAndPassesAsItRises) {
    expect_solved({"##############", //
                   "##############", //
                   "......K.......", //
                   "P............G", //
                   "##############"},
                  {{'K', "crusher reach=90 wind_up=14"}});
}

TEST(Solver, FightsTheBoss) {
    expect_solved({"#....................#", //
                   "#....................#", //
                   "#....................#", //
                   "#P.............B.....#", //
                   "######################"},
                  {{'B', "boss"}});
}

/// The extra sky makes the stage too large for the solver to give up on it early.
MapRows long_stage(const MapRows& stretch, int times) {
    MapRows rows(15, repeated(".", times * static_cast<int>(stretch[0].size())));
    for (const std::string& row : stretch)
        rows.push_back(repeated(row, times));
    rows[rows.size() - 2].front() = 'P';
    rows[rows.size() - 2].back() = 'G';
    return rows;
}

TEST(Solver, MovesFewerEnemiesOnALongStageThanThreeReplaysOfItsRouteWould) {
    const host::Game game =
        sketched(long_stage({"......w.....##..w...", "########...#########"}, 32));
    host::Activity activity;
    sim::Rules rules = host::make_rules(game, activity);
    std::int64_t moves = 0;
    for (auto& behaviour : rules.behaviours)
        behaviour = [&moves, own = behaviour](level::Hook hook, LhCall& call) mutable {
            moves += call.count;
            own(hook, call);
        };
    const sim::InputTrack route =
        solver::solve(rules, {no_deadline()}, [](const solver::Status& /*status*/) {
        }).solution.value();
    EXPECT_LT(moves, 3 * route.length() * std::ssize(game.level->stage.enemies()));
}

TEST(Solver, SearchesOnFromWhereAKnownRouteBreaks) {
    MapRows rows = long_stage({"......w.....##......", "########...#########"}, 6);
    const sim::InputTrack known = search(sketched(rows)).solution.value();
    const auto solve_knowing = [&] {
        host::Activity activity;
        return solver::solve(host::make_rules(sketched(rows), activity),
                             {.deadline = no_deadline(), .known_routes = {{}, known}},
                             [](const solver::Status& /*status*/) {});
    };
    EXPECT_EQ(solve_knowing().known_route, 1U);
    EXPECT_EQ(solve_knowing().status.work, 0);

    for (std::size_t row = 12; row < 16; ++row)
        rows[row][117] = '#';
    solver::Result mended = solve_knowing();
    EXPECT_EQ(mended.known_route, std::nullopt);
    sim::InputTrack opening = known;
    opening.cut(known.length() * 3 / 4);
    mended.solution.value().cut(opening.length());
    EXPECT_EQ(mended.solution, opening);
}

TEST(Solver, AllowsForAnEnemyThatComesFromFarOff) {
    MapRows rows = long_stage({"..........", "##########"}, 14);
    rows[15][135] = 'r';
    expect_solved(rows, {{'r', "bouncer speed=900"}});
}

TEST(Solver, LONG_GoesBackOnAOneWayDropThatLookedLikeTheWayOn) {
    MapRows rows = long_stage({"..", "..", "..", "..", "..", "..", "..", "..", "##"}, 50);
    rows[22] = std::string(80, '.') + "g" + std::string(18, '.') + "G";
    rows[15].replace(0, 11, "L.......P..");
    rows[16].replace(0, 11, 11, '#');
    for (std::size_t row = 0; row < 21; ++row)
        rows[row][80] = '#';
    expect_solved(rows, {{'L', "lever"}, {'g', "gate height=16"}});
}

TEST(Proof, NeedsEveryGoalWalledOffAndNoEnemyThatCanClearTheStage) {
    const auto proof = [](const MapRows& rows) {
        return solver::prove_impossible(*sketched(rows, {{'B', "boss"}}).level).value_or("none");
    };
    EXPECT_THAT(proof({"...###", "Pw.#G#", "######"}), testing::HasSubstr("walled off"));
    EXPECT_THAT(proof({"Pw", "##"}), testing::HasSubstr("no goal"));
    EXPECT_EQ(proof({"...###", "PB.#G#", "######"}), "none");
    EXPECT_EQ(proof({"...###", "PG.#G#", "######"}), "none");
    EXPECT_EQ(proof({"...#..", "P..#G.", "######"}), "none") << "the sky above the map is open";
}

TEST(Solver, LONG_SoonGivesUpOnASmallStageThatCannotBeWonAndSaysWhereTheWayEnds) {
    const solver::Result result = search(sketched({"..................................", //
                                                   "..P....................w.......G..", //
                                                   "#######.............##############"}));
    EXPECT_EQ(result.status.stop_reason, solver::StopReason::stuck);
    EXPECT_LT(result.status.states, 500'000);
    EXPECT_THAT(result.status.furthest.column, testing::AllOf(testing::Ge(13), testing::Le(15)));
}

} // namespace
} // namespace ledgehop::test
