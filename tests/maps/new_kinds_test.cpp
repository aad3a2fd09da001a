// The bundled kinds that came after 2.0.0, and the old maps that have their names.
#include "maps/tiled.hpp"
#include "maps/writing/rewriting.hpp"
#include "packs/translations.hpp"
#include "support/drawings.hpp"
#include "support/new_kinds.hpp"

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class Version3Words : public Tiled {
protected:
    /// The stage as clean CSV, and then each message.
    [[nodiscard]] std::string reading(const std::string& name, const std::string& bytes,
                                      const level::Catalog& kinds) const {
        maps::MapFile map = maps::read_map({scratch.write(name, bytes), {}, {}}, kinds);
        const std::string said = messages_of(map.problems);
        return maps::format_csv_map(map, kinds) + said;
    }

    void expect_unchanged(const std::string& name, const std::string& bytes) const {
        EXPECT_EQ(reading(name, bytes, after), reading(name, bytes, before)) << bytes;
    }

    static std::string with_version(int version, const std::string& content) {
        return tmx(properties({{"ledgehop", std::to_string(version)}}) + layer("0,0,0,0,0,1") +
                   content);
    }

    static std::string tileset_of(int version, const std::string& word) {
        return "<tileset firstgid='9' tilewidth='16' tileheight='16'>" +
               properties({{"ledgehop", std::to_string(version)}}) + "<tile id='0' type='" + word +
               "'/></tileset>";
    }

    static std::string ldtk_with(const std::string& entity, const std::string& level_fields = "") {
        std::string level = ldtk::level(
            "One", {3, 2},
            {ldtk::entities({ldtk::entity(entity, {0, 0})}), ldtk::int_grid({"...", "..1"})});
        return ldtk::project({level.insert(1, R"("fieldInstances":[)" + level_fields + "],")});
    }

    level::Catalog before = plugins_of_version_2().catalog;
    level::Catalog after = test_plugins().catalog;
};

TEST_F(Version3Words, ChangeNeitherTheCellsNorTheMessagesOfAnOlderTiledMap) {
    for (const std::string& word : names_of_version_3)
        for (const int version : {1, 2})
            expect_unchanged(
                "map.tmx", with_version(version, tileset_of(version, word) + layer("9,0,0,0,0,0") +
                                                     layer("0,9,0,0,0,0", "name='spike'") +
                                                     layer("0,0,5,0,0,0", "name='" + word + "'") +
                                                     object_layer("goal", "<object name='" + word +
                                                                              "' x='8' y='24'/>")));
}

TEST_F(Version3Words, CountInAMapOrATilesetOfVersion3OrByALegend) {
    const std::string lava = layer("5,0,0,0,0,0", "name='Lava'");
    EXPECT_EQ(reading("map.tmx", with_version(3, lava), after), "lava,0,0\n0,0,1\n");
    EXPECT_EQ(
        reading("map.tmx", with_version(2, tileset_of(3, "vine") + layer("9,0,0,0,0,0")), after),
        "vine,0,0\n0,0,1\n");
    scratch.write("map.legend.toml", "lava = ['Lava']");
    EXPECT_EQ(reading("map.tmx", with_version(1, lava), after), "lava,0,0\n0,0,1\n");
}

TEST_F(Version3Words, AsAnObjectsClassStayIgnoredWithANoteOnHowToTurnThemOn) {
    EXPECT_THAT(reading("map.tmx",
                        with_version(2, object_layer("", "<object type='Portal' x='8' y='8'/>")),
                        after),
                testing::AllOf(testing::StartsWith("0,0,0\n"), HasSubstr("ledgehop = 3")));
}

TEST_F(Version3Words, CountInAnLdtkLevelOnlyWithItsField) {
    EXPECT_THAT(reading("map.ldtk", ldtk_with("Exit"), after), testing::StartsWith("0,0,0\n"));
    EXPECT_THAT(reading("map.ldtk", ldtk_with("Exit", ldtk::field("ledgehop", "Int", "3")), after),
                testing::StartsWith("exit,0,0\n"));
    EXPECT_THAT(
        reading("map.ldtk", ldtk_with("Gem", ldtk::field("ledgehop", "Int", "null")), after),
        testing::StartsWith("gem,0,0\n"));
}

TEST_F(Version3Words, AboveASpreadsheetAreTitlesEvenWithAnEqualsSign) {
    for (const char* title : {"Lava", "Room 2", "Lavas"})
        expect_unchanged("map.csv", title + std::string{"\n1,1\n"});
    for (const char* title : {"vine", "Exit = top right", "Race speed=60"})
        EXPECT_THAT(reading("map.csv", title + std::string{"\n1,1\n"}, after),
                    testing::StartsWith("1,1\n"));
}

TEST_F(Version3Words, KeepTheMeaningThatALegendGaveThemEvenThroughASave) {
    scratch.write("map.legend.toml", "spike = ['lava']\ngoal = ['exit']");
    const std::string csv = "lava,exit\n1,1\n";
    expect_unchanged("map.csv", csv);
    const maps::LevelFiles files{scratch / "map.csv", {}, {}};
    EXPECT_EQ(maps::rewrite_map(files, maps::read_map(files, after).stage, after).map, csv);
}

TEST_F(Version3Words, NameAUsersOwnKindInAnyMap) {
    after.libraries.emplace_back();
    after.kinds[after.index_of("laser").value_or(0)].library = after.libraries.size() - 1;
    EXPECT_EQ(reading("map.tmx", with_version(1, layer("5,0,0,0,0,0", "name='laser'")), after),
              "laser,0,0\n0,0,1\n");
}

TEST_F(Version3Words, OnASignAreStillTextToTranslate) {
    const maps::MapFile map = maps::read_map(
        {scratch.write("map.csv", "1,sign text=shop,sign text=exit"), {}, {}}, after);
    EXPECT_THAT(packs::texts_of(map.stage, after), testing::ElementsAre("exit", "shop"));
}

} // namespace
} // namespace ledgehop::test
