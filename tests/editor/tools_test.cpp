#include "editor/model/bodies.hpp"
#include "editor/model/jump_arc.hpp"
#include "editor/model/viewport.hpp"
#include "editor/sketches.hpp"

#include <fmt/ranges.h>
#include <rapidcheck/gtest.h>

namespace ledgehop::test {
namespace {

using editor::Tool;
using level::Cell;
using testing::ElementsAre;

TEST(Tools, TheBrushOpensSolidAndTheRightButtonErases) {
    Bench bench{"P...G\n.....\n"};
    bench.drag({0, 1}, {4, 1});
    bench.click({2, 1}, true);
    EXPECT_EQ(bench.text(), "P...G\n##.##\n");
}

RC_GTEST_PROP(Tools, AFastDragLeavesNoGaps, ()) {
    const auto any_cell = [] { return Cell{*rc::gen::inRange(0, 40), *rc::gen::inRange(0, 30)}; };
    const Cell from = any_cell();
    const Cell to = any_cell();
    Bench bench{level::StageMap{40, std::vector<level::Tiles>(1200), {}}};
    bench.drag(from, to);
    const auto length = std::abs(to.column - from.column) + std::abs(to.row - from.row) + 1;
    RC_ASSERT(bench.stage().count(level::tile::solid) == static_cast<std::size_t>(length));

    // A fill passes only from side to side.
    bench.tools.tool = Tool::fill;
    bench.click(from, true);
    RC_ASSERT(bench.stage().count(level::tile::solid) == 0U);
}

TEST(Tools, ARectangleIsOneStepWhicheverWayItIsDrawn) {
    Bench bench{"....\n....\n....\n"};
    bench.tools.tool = Tool::rectangle;
    bench.drag({2, 2}, {1, 1});
    EXPECT_EQ(bench.text(), "....\n.##.\n.##.\n");
    bench.document.undo();
    EXPECT_FALSE(bench.document.can_undo());
}

TEST(Tools, AFillStopsAtWallsAndWaterRisesNoHigherThanTheClick) {
    Bench bench{"#....#.\n#..o.#.\n#....#.\n#######\n"};
    bench.tools.tool = Tool::fill;
    bench.tools.choose(meaning("water"));
    bench.click({1, 1});
    EXPECT_EQ(bench.text(), "#....#.\n#~~o~#.\n#~~~~#.\n#######\n");
    EXPECT_TRUE(bench.stage().has({3, 1}, level::tile::water));
    bench.click({3, 1}, true);
    bench.document.undo();
    bench.tools.tool = Tool::brush;
    bench.click({3, 1}, true);
    EXPECT_EQ(bench.stage().at({3, 1}), level::tile::water);
}

TEST(Tools, ThePlayerMovesAndWipesOutNothingOnItsWay) {
    Bench bench{"P.ooo.\n######\n"};
    bench.tools.choose(meaning("player"));
    bench.tools.press({middle_of({1, 0})});
    for (int column = 2; column <= 5; ++column)
        bench.tools.move(middle_of({column, 0}));
    bench.tools.release();
    EXPECT_EQ(bench.text(), "..oooP\n######\n");
}

TEST(Tools, PickTakesABodyWithItsParameters) {
    Bench bench{"....\n####\n"};
    bench.tools.choose(meaning("walker speed=90"));
    bench.click({0, 0});
    bench.tools.choose(meaning("coin"));
    bench.tools.tool = Tool::pick;
    bench.click({0, 0});
    bench.click({3, 0});
    EXPECT_EQ(bench.body(1), "walker speed=90");
}

TEST(Tools, ShiftSharesACell) {
    Bench bench{"H.\n##\n"};
    bench.tools.choose(meaning("coin"));
    bench.click({0, 0}, false, true);
    EXPECT_EQ(bench.stage().at({0, 0}), level::tile::ladder | level::tile::coin);
    bench.click({0, 0});
    EXPECT_EQ(bench.stage().at({0, 0}), level::tile::coin);
}

TEST(Tools, ASelectionIsMovedWithinTheMapAndCopiedOverWhatIsThere) {
    Bench bench{"Po....\n#....=\n"};
    bench.tools.tool = Tool::select;
    bench.drag({0, 0}, {1, 1});
    bench.drag({0, 0}, {1, 1});
    EXPECT_EQ(bench.text(), ".Po...\n.#...=\n");
    bench.tools.clipboard = bench.tools.selection.copy();
    bench.tools.paste();
    bench.click({5, 1});
    EXPECT_EQ(bench.text(), ".Po..o\n.#..#.\n");
}

TEST(Tools, MirrorTurnsSlopesFacingsAndPaths) {
    Bench bench{"./#..\n#####\n"};
    bench.tools.choose(meaning(R"(lift path="2,0 2,-1")"));
    bench.click({0, 0});
    const level::StageMap before = bench.stage();
    bench.tools.selection.select(bench.document.grid().whole());
    bench.tools.mirror();
    EXPECT_EQ(bench.stage().at({3, 0}), meaning("slope facing=left").tiles);
    EXPECT_EQ(bench.stage().enemies().at(0).cell, (Cell{4, 0}));
    EXPECT_EQ(bench.stage().enemies().at(0).facing, Facing::right);
    EXPECT_THAT(editor::path_of(bench.stage().enemies().at(0), kinds().at("lift")),
                ElementsAre(Point{-64, 0}, Point{-64, -32}));
    bench.tools.mirror();
    EXPECT_TRUE(bench.stage() == before);
}

TEST(Tools, EachEdgeIsDraggedAndUndoBringsBackWhatWasCutOff) {
    Bench bench{"Pw\n##\n"};
    const auto drag_edge = [&](Point from, Point way) {
        bench.tools.press({from});
        bench.tools.move(from + way);
        bench.tools.release();
    };
    drag_edge({-4, -4}, {-64, -32});
    EXPECT_EQ(bench.text(), "....\n..Pw\n..##\n");
    drag_edge({132, 100}, {-32, 32});
    EXPECT_EQ(bench.text(), "...\n..P\n..#\n...\n");
    bench.document.undo();
    bench.document.undo();
    EXPECT_EQ(bench.text(), "Pw\n##\n");
    EXPECT_THAT(error_of([&] {
                    bench.document.resize({0, 0, 70'000, 0});
                }),
                testing::HasSubstr("65,536 columns"));
    EXPECT_EQ(bench.text(), "Pw\n##\n");
}

TEST(Tools, APathGainsAPointByADragAndLosesItByARightClick) {
    Bench bench{"......\n......\n......\n"};
    bench.tools.choose(meaning("lift"));
    bench.click({0, 2});
    bench.tools.press({bench.tools.handles().back()});
    bench.tools.move(middle_of({2, 0}));
    bench.tools.move(middle_of({4, 1}) + Point{5, -5});
    bench.tools.release();
    const auto path = [&] {
        return editor::path_of(bench.stage().enemies().at(0), kinds().at("lift"));
    };
    EXPECT_THAT(path(), ElementsAre(Point{128, -32}));
    bench.click({4, 1}, true);
    EXPECT_THAT(path(), ElementsAre());
    bench.document.undo();
    EXPECT_THAT(path(), ElementsAre(Point{128, -32}));
    bench.document.undo();
    EXPECT_EQ(bench.body(), "lift");
}

TEST(Tools, CancelTakesBackADrag) {
    Bench bench{"...\n"};
    bench.tools.press({middle_of({0, 0})});
    bench.tools.move(middle_of({2, 0}));
    EXPECT_TRUE(bench.tools.cancel());
    EXPECT_EQ(bench.text(), "...\n");
    EXPECT_FALSE(bench.document.can_undo());
    EXPECT_FALSE(bench.tools.cancel());
}

TEST(Parameters, StepsStayWithinEveryKindsRanges) {
    for (const level::KindInfo& kind : kinds().kinds) {
        for (const level::ParamInfo& param : kind.params) {
            if (!param.is_numeric())
                continue;
            for (const double from : {param.min, param.read(kind.default_state), param.max})
                for (const int steps : {-1, 1})
                    EXPECT_TRUE(param.accepts(editor::stepped(param, from, steps)))
                        << kind.name << " " << param.name;
        }
    }
}

TEST(Parameters, DevicesOnOneSignalAreWiredTogether) {
    Bench bench{"....\n####\n"};
    for (int column = 0; const char* word : {"lever signal=2", "gate signal=3", "gate signal=2"}) {
        bench.tools.choose(meaning(word));
        bench.click({column++, 0});
    }
    EXPECT_EQ(editor::wiring_of(bench.stage(), {kinds(), {}}),
              (editor::Wiring{{2, {{0, 0}, {2, 0}}}, {3, {{1, 0}}}}));
}

TEST(JumpArc, IsAsHighAsThePlayersJump) {
    std::vector<std::string> rows(8, std::string(40, '.'));
    rows.back().front() = 'P';
    rows.emplace_back(40, '#');
    Scene scene{rows, {}};
    const int standing = scene.player().box.center().y;
    scene.run(40, right);
    int highest = standing;
    for (int tick = 0; tick < 40; ++tick) {
        scene.run(1, right_jump);
        highest = std::min(highest, scene.player().box.center().y);
    }
    const std::vector<Point> arc = editor::jump_arc(
        sketched(fmt::format("{}\n", fmt::join(rows, "\n"))), {}, {3, 7}, Facing::right);
    EXPECT_EQ(std::ranges::min(arc, {}, &Point::y).y, highest);
    EXPECT_EQ(arc.back().y, standing);
}

TEST(Viewport, ZoomingKeepsTheCellUnderThePointer) {
    editor::Viewport view{{100, 40, 800, 400}};
    view.pan({300, 200});
    const Point pixel = view.to_screen(middle_of({20, 10}));
    for (const int steps : {1, -1, -1, -1}) {
        const int size = view.cell_size();
        view.zoom(steps, pixel);
        EXPECT_NE(view.cell_size(), size);
        EXPECT_EQ(level::cell_of(view.to_map(pixel)), (Cell{20, 10}));
    }
}

TEST(Tools, APasteGrowsTheMapInOneStepAndPastesAirUnlessShiftIsHeld) {
    Bench bench{"P##\n###\n"};
    bench.tools.clipboard = editor::Clip{sketched("o.o.o\n.....\n==.==\n")};
    bench.tools.paste();
    bench.click({1, 1});
    EXPECT_EQ(bench.text(), "oPo.o\n.....\n==.==\n");
    EXPECT_EQ(bench.tools.selection.range(), bench.document.grid().whole());
    bench.document.undo();
    EXPECT_EQ(bench.text(), "P##\n###\n");

    bench.tools.paste();
    bench.click({1, 1}, false, true);
    EXPECT_EQ(bench.text(), "oPo#o\n.###.\n==.==\n");
}

} // namespace
} // namespace ledgehop::test
