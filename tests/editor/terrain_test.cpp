#include "editor/model/typed_numbers.hpp"
#include "editor/sketches.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

const std::string flat_land = "..........\n..........\n..........\nP...w....G\n##########\n";

TEST(Hills, ADragUpAndDownIsFilledAndLiftsWhatStoodThere) {
    Bench bench{flat_land};
    bench.tools.choose(meaning("slope facing=right"));
    bench.drag_through({{1, 4}, {4, 2}, {8, 3}});
    EXPECT_EQ(bench.text(), "..........\n"
                            "....w.....\n"
                            R"(...//\\...)"
                            "\n"
                            R"(P//####\\G)"
                            "\n"
                            "##########\n");
    bench.document.undo();
    EXPECT_EQ(bench.text(), flat_land);
}

TEST(Hills, FollowTheDragWhicheverSlopeIsInHandAndAreNoSteeperThanASlope) {
    Bench bench{flat_land};
    bench.tools.choose(meaning("slope facing=right"));
    bench.drag({7, 3}, {6, 0});
    EXPECT_EQ(bench.text(), "..........\n..........\n......\\...\nP...w.#\\.G\n##########\n");
    bench.click({2, 0});
    EXPECT_TRUE(bench.stage().at({2, 1}).empty()) << "a click fills nothing";
}

TEST(Goals, AClickMovesTheNearestAndShiftAddsOne) {
    Bench bench{"P......G\n"};
    bench.place("goal", {5, 0});
    bench.click({2, 0}, false, true);
    EXPECT_EQ(bench.text(), "P.G..G..\n");
    bench.drag({6, 0}, {7, 0});
    EXPECT_EQ(bench.text(), "P.G....G\n");
}

TEST(TypedSize, GrowsAtTheTopAndTheRightWhereTheGroundGoesOn) {
    Bench bench{"P.G\n###\n"};
    bench.document.set_piece(maps::DecorLayer::behind, {1, 0}, maps::Piece{"bush"});
    editor::resize_to(bench.document, 5, 3);
    EXPECT_EQ(bench.text(), ".....\nP.G..\n#####\n");
    EXPECT_NE(bench.document.decoration().at(maps::DecorLayer::behind, {1, 1}), nullptr);
    EXPECT_THAT(error_of([&] { editor::resize_to(bench.document, 70'000, 3); }),
                testing::HasSubstr("65,536"));
}

TEST(TypedSize, IsReadAsPeopleTypeIt) {
    for (const char* text : {"120x17", " 120 X 17 ", "120,17", "120 17", "１２０×１７", "120*17"})
        EXPECT_THAT(editor::parse_typed_numbers(text),
                    testing::Optional(testing::ElementsAre(120, 17)))
            << text;
    for (const char* text : {"wide", "-5 x 3", "1.5 x 3", "99999999999 x 1"})
        EXPECT_EQ(editor::parse_typed_numbers(text), std::nullopt) << text;
}

class Decorating : public testing::Test {
protected:
    Decorating() {
        bench.tools.prop_box = [](const maps::Piece& /*piece*/, level::Cell cell) {
            return cell.standing({3 * tile_size, 2 * tile_size});
        };
    }

    [[nodiscard]] std::vector<level::Cell> cells_of(maps::DecorLayer layer) const {
        std::vector<level::Cell> cells;
        for (const auto& [cell, piece] : bench.document.decoration()[layer])
            cells.push_back(cell);
        return cells;
    }

    using Cells = std::vector<level::Cell>;
    static constexpr maps::DecorLayer walls = maps::DecorLayer::walls;
    static constexpr maps::DecorLayer behind = maps::DecorLayer::behind;
    Bench bench{"####......\n#..#......\n####w.....\n##########\n"};
};

TEST_F(Decorating, AStrokeSpacesPropsAndAnyPartOfOneErasesIt) {
    const int stage_revision = bench.document.stage_revision();
    bench.tools.choose(behind, {"tree"});
    bench.drag({1, 2}, {8, 2});
    EXPECT_EQ(cells_of(behind), (Cells{{1, 2}, {4, 2}, {7, 2}}));
    bench.click({5, 1}, true);
    EXPECT_EQ(cells_of(behind), (Cells{{1, 2}, {7, 2}}));
    EXPECT_EQ(bench.document.stage_revision(), stage_revision) << "the solver need not start again";
}

TEST_F(Decorating, AWallFillsARoomUpToItsBlocks) {
    bench.tools.choose(walls, {"planks"});
    bench.tools.tool = editor::Tool::fill;
    bench.click({1, 1});
    EXPECT_EQ(cells_of(walls), (Cells{{1, 1}, {2, 1}}));
}

TEST_F(Decorating, ARoomTakesItsWallAlongButOneBodyDoesNot) {
    bench.tools.choose(walls, {"planks"});
    bench.click({1, 1});
    bench.click({4, 2});
    bench.tools.set_layer({});
    bench.tools.tool = editor::Tool::select;
    bench.drag({4, 2}, {5, 2});
    EXPECT_EQ(cells_of(walls), (Cells{{1, 1}, {4, 2}}));
    bench.drag({0, 0}, {3, 2});
    bench.drag({0, 0}, {6, 0});
    EXPECT_EQ(cells_of(walls), (Cells{{7, 1}, {4, 2}}));
}

TEST_F(Decorating, OnALayerOfItsOwnASelectionLeavesTheTilesAlone) {
    const std::string before = bench.text();
    bench.tools.choose(behind, {"tree"});
    bench.click({1, 1});
    bench.tools.selection.select({{0, 0}, {4, 2}});
    bench.tools.mirror();
    bench.tools.clipboard = bench.tools.selection.copy();
    bench.tools.paste();
    bench.click({6, 1});
    EXPECT_EQ(cells_of(behind), (Cells{{3, 1}, {7, 1}}));
    EXPECT_TRUE(bench.document.decoration().at(behind, {7, 1})->is_mirrored);
    EXPECT_EQ(bench.text(), before);
}

} // namespace
} // namespace ledgehop::test
