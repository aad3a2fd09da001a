#include "solver/reviews.hpp"

namespace ledgehop::test {
namespace {

/// What is at the top opens the gate, and there is no way back up to it from the checkpoint.
Review review_of_drop(const std::string& top) {
    return review_of({"################", //
                      "........########", //
                      top + "########",
                      "#######.########", //
                      "#######.########", //
                      "#######.########", //
                      "#######.########", //
                      "#######..C..g..G", //
                      "################"},
                     {{'l', "lever"}, {'c', "crate"}, {'p', "plate"}, {'g', "gate height=1"}});
}

TEST(Checkpoints, OneIsTriedWithWhatTheRouteHadOpenedByThen) {
    const Review review = review_of_drop("l..P....");
    EXPECT_EQ(review.end.respawn, (level::Cell{9, 7}));
    EXPECT_EQ(review.found.dead_checkpoints, Cells{});
}

TEST(Checkpoints, LONG_OneIsDeadIfADeathTakesTheCrateOffThePlate) {
    EXPECT_EQ(review_of_drop("p.c.P...").found.dead_checkpoints, (Cells{{9, 7}}));
}

TEST(Checkpoints, OneOffTheRouteIsTriedToo) {
    const Review review = review_of({"....P...G", //
                                     "##.######", //
                                     "##.######", //
                                     "##.######", //
                                     "##.######", //
                                     "##.######", //
                                     "##C######", //
                                     "#########"});
    EXPECT_EQ(review.found.dead_checkpoints, (Cells{{2, 6}}));
}

} // namespace
} // namespace ledgehop::test
