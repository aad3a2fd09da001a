#include "solver/reviews.hpp"

namespace ledgehop::test {
namespace {

using solver::Pickups;

/// One coin is walled in, and from the one in the shaft there is no way back.
const std::vector<std::string> awkward_coins{"###########", //
                                             "##.........", //
                                             "##.........", //
                                             "o#o..P..G.o", //
                                             "###.#######", //
                                             "###.#######", //
                                             "###.#######", //
                                             "###.#######", //
                                             "###.#######", //
                                             "###o#######", //
                                             "###########"};

TEST(Pickups, AreAllTakenFromBehindAboveInABoxAndPastTheGoal) {
    const Review review = review_of({"........g...........", //
                                     ".......===..........", //
                                     "..............c.....", //
                                     "....................", //
                                     "o...P.....o......G.o", //
                                     "####################"},
                                    {{'g', "gem"}, {'c', "box coins=3"}}, Pickups::taken);
    EXPECT_EQ(review.found.missed, Cells{});
    EXPECT_EQ(review.end.coins, 6);
    EXPECT_EQ(std::ranges::count(review.end.rewards, true, &sim::RewardLedger::is_taken_for_good),
              1);
}

TEST(Pickups, AreMissedIfOutOfReachOrWithNoWayBack) {
    const Review review = review_of(awkward_coins, {}, Pickups::taken);
    EXPECT_EQ(review.found.missed, (Cells{{0, 3}, {3, 9}}));
    EXPECT_EQ(review.end.coins, 2);
}

TEST(Pickups, ACheckNamesOnlyThoseOutOfReachAndLeavesTheRouteAlone) {
    const Review review = review_of(awkward_coins, {}, Pickups::checked);
    EXPECT_EQ(review.found.out_of_reach, (Cells{{0, 3}}));
    EXPECT_EQ(review.end.coins, 0);
}

TEST(Pickups, AreCheckedOnAStageWithNoGoalYet) {
    const host::Game game = testkit::game_from_sketch({"########", "P.o.#.o.", "########"}, {});
    EXPECT_EQ(report_of(game, Pickups::checked).out_of_reach, (Cells{{6, 1}}));
}

} // namespace
} // namespace ledgehop::test
