#include "importer/importing.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST_F(Importing, AMadeUpStartIsNeverInAPocketWithTheGoal) {
    const Rows rows = draw(
        {30, 4}, tile_layer("Ground", {std::string(26, '.') + "1111", std::string(26, '.') + "1..1",
                                       std::string(26, '.') + "1..1", std::string(30, '1')}) +
                     object_layer("O", info(1, "Goal", {28, 2})));
    EXPECT_EQ(rows[2].front(), 'P');
    EXPECT_THAT(report(), HasSubstr("no way was found to the goal"));
}

TEST_F(Importing, APropertyMayMarkOneCheckpointOrBoxAsTheEnd) {
    const auto with = [&](const std::string& name, const std::string& key,
                          const std::string& value) {
        return draw({6, 3}, ground + object_layer("O", info(1, "Player", {0, 1}) +
                                                           info(2, name, {3, 1},
                                                                properties({{key, value}}))))[1];
    };
    EXPECT_EQ(with("", "checkpoint", "end"), "P..G..");
    EXPECT_EQ(with("Checkpoint", "EndFlag", "true"), "P..G..");
    EXPECT_EQ(with("", "text", "The end is near"), "P....G");
}

TEST_F(Importing, AMadeUpGoalIsCalledTheFurthestOnlyWhenItIs) {
    draw({6, 3}, ground);
    EXPECT_THAT(report(),
                HasSubstr("tile 5, 1: goal; the map has none, and this is the ground furthest"));

    // The last cell is a pillar that is too high for the moves that reach the rest.
    Rows cells(9, std::string(119, '.') + "1");
    cells.front() = std::string(120, '.');
    cells.back() = std::string(120, '1');
    EXPECT_EQ(draw({120, 9}, tile_layer("Ground", cells))[7].substr(117), ".G#");
    EXPECT_THAT(report(), HasSubstr("this is near its far end"));
}

} // namespace
} // namespace ledgehop::test
