#include "importer/importing.hpp"

namespace ledgehop::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ImportingWorlds : public Importing {
protected:
    /// 6 x 3 cells, on a floor.
    static std::string room(const std::string& name, Point cell,
                            const std::vector<std::string>& things = {}) {
        return ldtk::placed(
            ldtk::level(name, {6, 3},
                        {ldtk::entities(things), ldtk::int_grid({"......", "......", "111111"})}),
            cell);
    }

    static std::string door(Point cell, const std::string& iid, const std::string& to) {
        return ldtk::entity("Door", cell, ldtk::reference(to), iid);
    }

    Rows bring_world(const std::vector<std::string>& rooms) {
        return bring("world.ldtk", ldtk::free_layout(ldtk::project(rooms)));
    }

    [[nodiscard]] std::vector<std::string> titles() const {
        std::vector<std::string> all(pack.stages.size());
        std::ranges::transform(pack.stages, all.begin(), &packs::PackStage::title);
        return all;
    }

    const std::string hero = ldtk::entity("Player", {1, 1}, "", "hero");
};

TEST_F(ImportingWorlds, NeighboursAreRoomsAndALevelApartIsAnotherStage) {
    EXPECT_EQ(
        bring_world({room("Far", {40, 0}), room("East", {6, 0}), room("West", {0, 0}, {hero})}),
        (Rows{"r.....r.....", ".P.........G", "############"}));
    EXPECT_THAT(titles(), ElementsAre("world", "Far"));
    EXPECT_THAT(enemies(), HasSubstr("checkpoint=true"));
    EXPECT_TRUE(is_won_by_the_solver());
}

TEST_F(ImportingWorlds, AWorldWithNoStartStartsInItsFirstLevel) {
    EXPECT_EQ(
        bring_world({room("First", {12, 0}), room("Second", {6, 0}), room("Third", {0, 0})})[1],
        "G...........P.....");
}

TEST_F(ImportingWorlds, NeighboursThatEachHaveAStartAndAGoalAreStages) {
    const auto ends = [](const std::string& id) {
        return std::vector{ldtk::entity("Player", {0, 1}, "", id),
                           ldtk::entity("Exit", {5, 1}, "", id + id)};
    };
    bring_world({room("One", {0, 0}, ends("a")), room("Two", {6, 0}, ends("b"))});
    EXPECT_THAT(titles(), ElementsAre("One", "Two"));
}

TEST_F(ImportingWorlds, AnEntityLayerWithTilesButNoEntitiesAddsNothing) {
    const std::string tiles =
        R"(,"__tilesetDefUid":9,"autoLayerTiles":[{"px":[0,0],"src":[0,0],"f":0}])";
    EXPECT_EQ(
        bring("world.ldtk", ldtk::project({ldtk::level("One", {4, 3},
                                                       {ldtk::int_grid({"....", "....", "1111"}),
                                                        ldtk::entities({}, tiles)})})),
        (Rows{"....", "P..G", "####"}));
}

TEST_F(ImportingWorlds, APortalLeadsToThePointThatItNames) {
    bring_world({room(
        "One", {0, 0},
        {hero, ldtk::entity("Portal", {2, 1},
                            ldtk::field("destination", "Point", R"({"cx":4,"cy":1})"), "a")})});
    EXPECT_EQ(enemies(), "door path=\"2,0\"\n");
}

TEST_F(ImportingWorlds, AValueNamedForegroundIsTheGroundEvenWhereItFillsMostOfTheLevel) {
    std::string project = ldtk::project(
        {ldtk::level("One", {6, 4}, {ldtk::int_grid({"111111", "111111", "122221", "111111"})})});
    project.replace(project.find("Solid"), 5, "Foreground");
    project.replace(project.find("Ladder"), 6, "Hole");
    EXPECT_EQ(bring("world.ldtk", project), (Rows{"######", "######", "#P..G#", "######"}));
}

TEST_F(ImportingWorlds, DoorsThatReferToEachOtherLeadToEachOther) {
    bring_world({room("West", {0, 0}, {hero, door({3, 1}, "a", "b")}),
                 room("East", {6, 0}, {door({2, 1}, "b", "a")})});
    EXPECT_THAT(enemies(),
                testing::AllOf(HasSubstr("door path=\"5,0\""), HasSubstr("door path=\"-5,0\"")));
}

TEST_F(ImportingWorlds, StagesFollowTheirDoorsAndStartAtTheDoorAtTheOtherEnd) {
    bring_world({room("Test", {0, 20}, {ldtk::entity("Player", {0, 1}, "", "tester")}),
                 room("Last", {40, 0}, {door({4, 1}, "d", "c")}),
                 room("First", {0, 0}, {hero, door({5, 1}, "a", "b")}),
                 room("Middle", {20, 0}, {door({5, 1}, "b", "a"), door({0, 1}, "c", "d")})});
    EXPECT_THAT(titles(), ElementsAre("First", "Middle", "Last", "Test"));
    EXPECT_EQ(open(0)[1], ".P...G");
    EXPECT_EQ(open(1)[1], "G....P");
    EXPECT_EQ(open(2)[1], "G...P.");
}

TEST_F(ImportingWorlds, ADoorThatASwitchOpensIsNoGoal) {
    EXPECT_EQ(bring_world({room("One", {0, 0},
                                {hero, ldtk::entity("Switch", {2, 1}, ldtk::reference("a"), "s"),
                                 ldtk::entity("Door", {3, 1}, "", "a")})})[1],
              ".P...G");
}

TEST_F(ImportingWorlds, TheSpaceBetweenRoomsIsClosed) {
    const std::string pit = ldtk::placed(
        ldtk::level("Upper", {6, 3},
                    {ldtk::entities({hero}), ldtk::int_grid({"......", "......", "11.11."})}),
        {0, 0});
    const Rows rows = bring_world({pit, room("Side", {5, 3}), room("Lowest", {40, 40})});
    EXPECT_EQ(rows[3].substr(0, 5), "....#");
    EXPECT_EQ(rows[1].substr(5), ".#....");
}

TEST_F(ImportingWorlds, MadeUpEndsAreInsideTheRooms) {
    const auto hall = [](const std::string& name, Point cell) {
        return ldtk::placed(
            ldtk::level(name, {6, 3}, {ldtk::int_grid({"111111", "......", "111111"})}), cell);
    };
    const std::string tower = ldtk::placed(
        ldtk::level("Tower", {3, 6}, {ldtk::int_grid({"111", "111", "111", "111", "..1", "111"})}),
        {12, -3});
    EXPECT_EQ(bring_world({hall("A", {0, 0}), hall("B", {6, 0}), tower})[4].substr(0, 15),
              "P.....r.....rG#");
}

TEST_F(ImportingWorlds, ATiledWorldIsRoomsTooWhoseObjectsMayShareIds) {
    source.write("a.tmx", tiled_map({6, 3}, ground + object_layer("O", info(1, "Player", {1, 1}))));
    source.write(
        "rooms/b.tmx",
        tiled_map({6, 3}, ground + object_layer("O", info(1, "Door", {5, 1},
                                                          properties({{"level", "caves"}})))));
    EXPECT_EQ(
        bring(
            "all.world",
            R"({"maps":[{"fileName":"rooms/b.tmx","x":96,"y":0},{"fileName":"a.tmx","x":0,"y":0}]})"),
        (Rows{"r.....r.....", ".P.........G", "############"}));
}

TEST_F(ImportingWorlds, ABrokenWorldIsRefusedByItsCause) {
    const auto error_with = [&](const std::string& world) {
        return error_of([&] { bring("all.world", world); });
    };
    EXPECT_THAT(error_with(R"({"maps":[]})"), HasSubstr("all.world: is not a Tiled world"));
    EXPECT_THAT(error_with(R"({"maps":[{"x":0}]})"), HasSubstr("map 1: needs a fileName"));
    EXPECT_THAT(error_with(R"({"maps":[{"fileName":"lost.tmx"}]})"), HasSubstr("lost.tmx"));
    EXPECT_THAT(error_with(R"({"patterns":[{"regexp":"a"}]})"), HasSubstr("by a pattern"));
}

} // namespace
} // namespace ledgehop::test
