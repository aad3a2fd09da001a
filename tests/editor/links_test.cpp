#include "editor/model/bodies.hpp"
#include "editor/sketches.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

const std::string bare_field = "............\n............\nP..........G\n############\n";

TEST(Wiring, EachNewPairGetsASignalOfItsOwnAndAWiredBodyKeepsIts) {
    Bench bench{bare_field};
    for (int column = 1; const char* word : {"lever", "gate", "lever", "gate", "gate", "plate"})
        bench.place(word, {column++, 2});
    bench.drag({1, 2}, {2, 2});
    bench.drag({3, 2}, {4, 2});
    bench.drag({1, 2}, {5, 2});
    bench.drag({6, 2}, {4, 2});
    std::vector<std::string> bodies;
    for (std::size_t index = 0; index < 6; ++index)
        bodies.push_back(bench.body(index));
    EXPECT_THAT(bodies, testing::ElementsAre("lever signal=2", "gate signal=2", "lever signal=3",
                                             "gate signal=3", "gate signal=2", "plate signal=3"));
    bench.document.undo();
    EXPECT_EQ(bench.body(5), "plate");
}

TEST(Wiring, SaysSoWhenNoSignalIsLeft) {
    Bench bench{level::StageMap{70, std::vector<level::Tiles>(70), {}}};
    for (int signal = 0; signal < 64; ++signal)
        bench.place("gate signal=" + std::to_string(signal), {signal, 0});
    bench.place("lever", {65, 0});
    bench.place("gate", {66, 0});
    EXPECT_EQ(error_of([&] { bench.drag({65, 0}, {66, 0}); }), "every value of signal is in use");
    EXPECT_EQ(bench.body(64), "lever");
}

TEST(Boxes, TakeAnItemThatIsPaintedOrDroppedOnThem) {
    Bench bench{bare_field};
    bench.place("box", {3, 0});
    bench.place("feather", {3, 0});
    EXPECT_EQ(bench.body(), "box gives=\"feather\"");
    bench.place("heart", {6, 2});
    bench.drag({6, 2}, {3, 0});
    ASSERT_EQ(bench.stage().enemies().size(), 1U);
    EXPECT_EQ(bench.body(), "box gives=\"heart\"");
    bench.document.undo();
    EXPECT_EQ(bench.body(1), "heart") << "one step";
    bench.place("coin", {3, 0});
    EXPECT_EQ(bench.body(), "box gives=\"coin\"");
}

TEST(Boxes, TakeNothingThatTheyMayNotSpawn) {
    Bench bench{bare_field};
    bench.place("box", {3, 0});
    bench.place("tongue", {3, 0});
    EXPECT_EQ(bench.body(), "box");
    bench.place("shop", {6, 2});
    bench.place("tongue", {6, 2});
    EXPECT_EQ(bench.body(1), "shop sells=\"tongue\"");
}

TEST(Doors, ComeWithTheirWayBackAndStayJoinedWhenOneMoves) {
    Bench bench{bare_field};
    bench.tools.choose(meaning("door"));
    bench.drag({2, 2}, {8, 0});
    EXPECT_EQ(bench.body(0), "door path=\"-6,2\"");
    EXPECT_EQ(bench.body(1), "door path=\"6,-2\"");
    bench.tools.selection.clear();
    bench.drag({8, 0}, {9, 2});
    EXPECT_EQ(bench.body(0), "door path=\"7,0\"");
    EXPECT_EQ(bench.body(1), "door path=\"-7,0\"");

    bench.tools.selection.select({{1, 2}, {4, 2}});
    bench.tools.mirror();
    EXPECT_EQ(bench.body(0), "door path=\"6,0\" facing=right");
    EXPECT_EQ(bench.body(1), "door path=\"-6,0\"");
}

TEST(Doors, AClickPlacesTwoAndAShiftClickOne) {
    Bench bench{bare_field};
    bench.place("portal", {1, 1});
    bench.place("portal", {2, 0});
    bench.click({10, 1}, false, true);
    EXPECT_EQ(bench.body(0), "portal pair=2");
    EXPECT_EQ(bench.body(1), "portal pair=2");
    EXPECT_EQ(bench.body(3), "portal pair=1");
    EXPECT_EQ(bench.body(4), "portal");
}

TEST(Bodies, SeveralChangeInOneStepOrNotAtAll) {
    Bench bench{"Pw.b.wG\n#######\n"};
    bench.tools.selection.select({{1, 0}, {3, 0}});
    const auto set_speed = [&](const char* speed) {
        bench.tools.selection.change_bodies([&](level::Placement& body) {
            maps::set_parameter(body, kinds().at(body.kind), "speed", speed);
        });
    };
    set_speed("40");
    EXPECT_EQ(bench.body(0) + bench.body(1) + bench.body(2),
              "walker speed=40bouncer speed=40walker");
    EXPECT_NE(error_of([&] { set_speed("3000"); }), "") << "only a bouncer may be so fast";
    EXPECT_EQ(bench.body(1), "bouncer speed=40");
    bench.document.undo();
    EXPECT_FALSE(bench.document.can_undo());
}

} // namespace
} // namespace ledgehop::test
