#include "support/drawings.hpp"
#include "support/maps.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

class Ldtk : public MapTest {
protected:
    std::string cells(const std::vector<std::string>& layers, Size size = {3, 2}) {
        return cells_of("world.ldtk", ldtk::project({ldtk::level("One", size, layers)}));
    }

    std::string cells_at(const std::string& path) {
        try {
            maps::MapFile map = maps::read_map({scratch / path, {}, {}}, catalog);
            return maps::format_csv_map(map, catalog);
        } catch (const base::FileError& error) {
            return error.what();
        }
    }

    static std::string small_level(const std::string& name, const std::string& row) {
        return ldtk::level(name, {2, 1}, {ldtk::int_grid({row})});
    }

    /// The first enemy of a level of 8 x 6 cells with a floor of two rows, and where it stands.
    std::string enemy(const std::vector<std::string>& things, const std::string& definition = "",
                      const std::string& ground_offset = "") {
        std::vector<std::string> layers = things;
        Rows rows(6, "........");
        rows[4] = rows[5] = "11111111";
        layers.push_back(ldtk::int_grid(rows, ground_offset));
        const maps::MapFile map =
            read("world.ldtk", ldtk::project({ldtk::level("One", {8, 6}, layers)}, "",
                                             R"({"uid":7)" + definition + "}"));
        const level::Placement& first = map.stage.enemies().at(0);
        return fmt::format("{} at {},{}", maps::spell(first, catalog), first.cell.column,
                           first.cell.row);
    }

    static std::string pointing(const std::string& name, Rect box, Point cell) {
        const std::string point = fmt::format(R"({{"cx":{},"cy":{}}})", cell.x, cell.y);
        return ldtk::boxed_entity(
            name, box, R"(,"fieldInstances":[)" + ldtk::field("to", "Point", point) + "]");
    }

    const std::string floor = ldtk::int_grid({"...", "111"});
};

TEST_F(Ldtk, ValuesAndEntitiesGoByTheirIdentifiers) {
    EXPECT_EQ(cells({ldtk::entities({ldtk::entity("Player", {0, 0}), ldtk::entity("Tree", {1, 0})}),
                     ldtk::int_grid({"..4", "123"})}),
              "player,0,coin\n1,ladder,0\n");
}

TEST_F(Ldtk, ALegendNamesAValueByItsIdentifierItsGroupOrItsNumber) {
    for (const char* entry : {"'Dirt'", "'walls'", "3", "{ layer = 'Cells', tile = 3 }"}) {
        scratch.write("world.legend.toml", fmt::format("ice = [{}]", entry));
        EXPECT_EQ(cells({ldtk::int_grid({"...", "113"})}), "0,0,0\n1,1,ice\n") << entry;
    }
}

TEST_F(Ldtk, FieldsAreParametersAndPointsArePaths) {
    const std::string points = R"([{"cx":2,"cy":0},{"cx":2,"cy":-1}])";
    const std::string lift = ldtk::entity("Lift", {1, 0},
                                          ldtk::field("Stops", "Array<Point>", points) + "," +
                                              ldtk::field("speed", "Float", "12.5") + "," +
                                              ldtk::field("pause", "Int", "null"));
    const std::string walker =
        ldtk::entity("Walker", {0, 0},
                     ldtk::field("Facing", "LocalEnum.Way", R"("Right")") + "," +
                         ldtk::field("patrol", "Array<Point>", points));
    EXPECT_EQ(cells({ldtk::entities({lift, walker}), floor}),
              "walker facing=right,\"lift path=\"\"1,0 1,-1\"\" speed=12.5\",0\n1,1,1\n");
}

TEST_F(Ldtk, AReferenceToAnEntityIsAPathToIt) {
    EXPECT_THAT(
        cells({ldtk::entities({ldtk::entity("Door", {0, 0},
                                            ldtk::field("to", "EntityRef", R"({"entityIid":"b"})")),
                               ldtk::entity("Marker", {2, 0}, "", "b")}),
               floor}),
        testing::HasSubstr("door path=\"\"2,0\"\""));
}

TEST_F(Ldtk, AReferenceCountsTheOffsetsOfBothLayers) {
    const std::string door =
        ldtk::entity("Door", {0, 3}, ldtk::field("to", "EntityRef", R"({"entityIid":"b"})"));
    EXPECT_EQ(enemy({ldtk::entities({door}, R"(,"__pxTotalOffsetX":16)"),
                     ldtk::entities({ldtk::entity("Marker", {2, 3}, "", "b")},
                                    R"(,"__pxTotalOffsetX":64,"__pxTotalOffsetY":-16)")}),
              "door path=\"5,-1\" at 1,3");
}

TEST_F(Ldtk, ALiftGoesTheWayThatTheEditorDrawsTheLineToItsPoint) {
    const std::string lift = ldtk::entities({pointing("Lift", {16, 32, 48, 16}, {2, 0})});
    EXPECT_EQ(enemy({lift}, R"(,"resizableX":true)"), "lift path=\"0,-2\" at 2,2");
    EXPECT_EQ(enemy({lift}), "lift path=\"1,-2\" at 2,2");
    EXPECT_EQ(enemy({ldtk::entities({pointing("Lift", {16, 0, 16, 48}, {5, 1})})},
                    R"(,"resizableY":true)"),
              "lift path=\"4,0\" at 1,2");
}

TEST_F(Ldtk, ADoorLeadsToTheCellThatItsPointMarks) {
    const std::string door = pointing("Door", {0, 32, 16, 32}, {6, 3});
    EXPECT_EQ(enemy({ldtk::entities({door})}), "door path=\"6,0\" at 0,3");
    EXPECT_EQ(enemy({ldtk::entities({door})}, R"(,"resizableY":true)"), "door path=\"6,0\" at 0,3");
    EXPECT_EQ(enemy({ldtk::entities({door}, R"(,"__pxTotalOffsetY":3)")}),
              "door path=\"6,0\" at 0,3")
        << "though it was drawn into the floor";
}

TEST_F(Ldtk, EntitiesStayWithTheirGroundWhenAllLayersAreOffsetByPartOfACell) {
    for (const auto& [offset, row] : {std::pair{-8, 0}, {-4, 1}, {4, 1}, {8, 2}}) {
        const std::string moved = fmt::format(R"(,"__pxTotalOffsetY":{})", offset);
        EXPECT_EQ(enemy({ldtk::entities({ldtk::entity("Flyer", {2, 1})}, moved)}, "", moved),
                  fmt::format("flyer at 2,{}", row));
    }
}

TEST_F(Ldtk, AnEntityFromBeforeLdtkOneHasTheTagsOfItsDefinition) {
    EXPECT_EQ(enemy({ldtk::entities({ldtk::boxed_entity("Goomba", {16, 48, 16, 16})})},
                    R"(,"tags":["walker"])"),
              "walker at 1,3");
}

TEST_F(Ldtk, PivotsAndLayerOffsetsPutThingsWhereTheEditorShowsThem) {
    const auto goal = [](const std::string& pivot) {
        return R"({"__identifier":"Goal","px":[16,0],"width":16,"height":16,"__pivot":)" + pivot +
               "}";
    };
    EXPECT_EQ(cells({ldtk::entities({goal("[0,0]")}), floor}), "0,goal,0\n1,1,1\n");
    EXPECT_EQ(cells({ldtk::entities({goal("[1,0]")}), floor}), "goal,0,0\n1,1,1\n");
    EXPECT_EQ(cells({ldtk::entities({goal("[0,0]")}, R"(,"__pxTotalOffsetX":16)"),
                     ldtk::int_grid({"11.", "..."}, R"(,"__pxTotalOffsetY":16)")}),
              "0,0,goal\n1,1,0\n");
}

TEST_F(Ldtk, ACellIsThatOfTheFinestIntGridUnlessTheLegendSaysOtherwise) {
    const std::vector<std::string> layers{ldtk::int_grid({"2...", "...."}, "", 8),
                                          ldtk::int_grid({".1"})};
    EXPECT_EQ(cells(layers, {2, 1}), "ladder,0,1,1\n0,0,1,1\n");
    scratch.write("world.legend.toml", "map.grid = 16");
    EXPECT_EQ(cells(layers, {2, 1}), "ladder,1\n");
}

TEST_F(Ldtk, ATilePlacedByHandGoesByItsTagButOneOfARuleIsOnlyAPicture) {
    const std::string tile = R"([{"px":[16,0],"src":[16,0],"f":0,"t":1,"d":[1],"a":1}])";
    EXPECT_EQ(cells({ldtk::layer("Top", "Tiles", R"(,"gridTiles":)" + tile), floor}),
              "0,spike,0\n1,1,1\n");
    EXPECT_EQ(cells({ldtk::layer("Top", "AutoLayer", R"(,"autoLayerTiles":)" + tile), floor}),
              "0,0,0\n1,1,1\n");
}

TEST_F(Ldtk, ALevelIsNamedAfterAHashMarkOrByASmallFile) {
    const std::string project = ldtk::project({small_level("One", "1."), small_level("Two", ".1")});
    scratch.write("world.ldtk", project);
    scratch.write("world.json", project);
    scratch.write("stages/two.level", "version = 1\nproject = '../world.ldtk'\nlevel = 'Two'\n");
    for (const char* path : {"world.ldtk#Two", "world.ldtk#two", "world.ldtk#id-Two",
                             "world.json#Two", "stages/two.level"})
        EXPECT_EQ(cells_at(path), "0,1\n") << path;
    EXPECT_THAT(messages("world.json", project),
                testing::HasSubstr(
                    "has 2 levels, and this is the first; name another as 'world.json#Two'"));
    EXPECT_THAT(cells_at("world.ldtk#Twa"),
                testing::HasSubstr("has no level 'Twa' (did you mean 'Two'?)"));
}

TEST_F(Ldtk, SeveralWorldsMayEachHaveALevelOfOneName) {
    const auto world = [](const std::string& name, const std::string& level) {
        return R"({"identifier":")" + name + R"(","levels":[)" + level + "]}";
    };
    scratch.write("world.ldtk", ldtk::project({}, world("Over", small_level("A", "1.")) + "," +
                                                      world("Under", small_level("A", ".1"))));
    EXPECT_EQ(cells_at("world.ldtk#Under:A"), "0,1\n");
    EXPECT_THAT(cells_at("world.ldtk#A"),
                testing::HasSubstr("in several worlds; name one, as in 'Over:A'"));
    EXPECT_EQ(maps::stages_in(scratch / "world.ldtk").size(), 2);
}

TEST_F(Ldtk, ALevelMayBeInAFileOfItsOwn) {
    scratch.write(
        "world.ldtk",
        ldtk::project(
            {R"({"identifier":"One","externalRelPath":"world/One.ldtkl","layerInstances":null})"}));
    EXPECT_THAT(cells_at("world.ldtk"), testing::HasSubstr("One.ldtkl: there is no such file"));
    scratch.write("world/One.ldtkl", small_level("One", "11"));
    EXPECT_EQ(cells_at("world.ldtk"), "1,1\n");
    EXPECT_THAT(maps::files_read_for({scratch / "world.ldtk#One", {}, {}}, catalog),
                testing::Contains(scratch.path() / "world/One.ldtkl"));
    EXPECT_THAT(cells_at("world/One.ldtkl"), testing::HasSubstr("open the project instead"));
}

TEST_F(Ldtk, EachFaultIsNamedWithItsPlace) {
    using testing::HasSubstr;
    EXPECT_THAT(cells_of("world.ldtk", "{\n\"defs\":"), HasSubstr("line 2: is not valid JSON"));
    EXPECT_THAT(cells_of("world.ldtk", "{}"), HasSubstr("is not an LDtk project"));
    EXPECT_THAT(
        cells({ldtk::layer("Cells", "IntGrid", R"(,"__cWid":3,"__cHei":2,"intGridCsv":[1,1])")}),
        HasSubstr("layer 'Cells': has 2 values, but its size calls for 3 x 2"));
    EXPECT_THAT(cells({ldtk::layer("Top", "Tiles", R"(,"gridTiles":[{"px":[1]}])")}),
                HasSubstr("layer 'Top', tile 1: needs px and src"));
    EXPECT_THAT(cells({ldtk::entities({R"({"__identifier":"Goal","px":[]})"})}),
                HasSubstr("entity 'Goal': px must be a list"));
    EXPECT_THAT(
        cells({ldtk::entities({ldtk::entity("Walker", {1, 0}, ldtk::field("speed", "Int", "-4"))}),
               floor}),
        HasSubstr("layer 'Things', entity 'Walker' at tile 1, 0: walker's speed must be"));
    EXPECT_THAT(cells({ldtk::layer("Cells", "IntGrid", R"(,"intGridCsv":[1,-1])")}),
                HasSubstr("layer 'Cells', tile 2: has a tile that is not a whole number"));
    EXPECT_THAT(cells({floor}, {70'000, 2}), HasSubstr("limit of 65,536 columns"));
    EXPECT_THAT(cells({floor, repeated("[", 70) + repeated("]", 70)}),
                HasSubstr("limit of 64 levels"));
}

} // namespace
} // namespace ledgehop::test
