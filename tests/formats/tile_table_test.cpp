// These go through the whole table, so they cover a new tile without being touched.
#include "formats/recording.hpp"
#include "sim/terrain.hpp"
#include "sim/words.hpp"
#include "support/maps.hpp"

#include <set>

namespace ledgehop::test {
namespace {

class TileTable : public MapTest {
protected:
    /// The tile at the top left, over a floor.
    static sim::Stage stage_with(sim::Tiles tiles) { return {1, {tiles, sim::tile::solid}, {}}; }
};

TEST_F(TileTable, EachTileIsReadByItsWordItsCharacterAndALegend) {
    for (const sim::TileType& tile : sim::tile_table) {
        const std::string word{tile.word};
        const sim::Stage expected = stage_with(sim::Tiles{tile});
        EXPECT_EQ(read("word.csv", word + "\n1\n").stage, expected) << word;
        EXPECT_EQ(read("character.txt", std::string{tile.character} + "\n#\n").stage, expected)
            << word;
        scratch.write("own.legend.toml", word + " = ['?']");
        EXPECT_EQ(read("own.txt", "?\n#\n").stage, expected) << word;
        EXPECT_TRUE(sim::is_reserved(word));
    }
}

TEST_F(TileTable, EachTileSurvivesBothWriters) {
    for (const sim::TileType& tile : sim::tile_table) {
        formats::MapFile map{stage_with(sim::Tiles{tile}), {}, formats::Problems{""}, {}};
        EXPECT_EQ(read("map.csv", formats::format_csv_map(map, catalog)).stage, map.stage)
            << tile.word;
        EXPECT_EQ(read("map.tmj", formats::format_tiled_map(map.stage, catalog, "")).stage,
                  map.stage)
            << tile.word;
    }
}

TEST_F(TileTable, EachTerrainSharesACellWithAllElseInTiled) {
    for (const sim::TileType& terrain : sim::tiles::terrain) {
        const sim::Stage stage =
            stage_with(sim::tiles::all.without(sim::tiles::terrain) | sim::Tiles{terrain});
        EXPECT_EQ(read("map.tmj", formats::format_tiled_map(stage, catalog, "")).stage, stage)
            << terrain.word;
    }
}

TEST_F(TileTable, EachTileGivesAMapAnotherFingerprint) {
    const auto fingerprint = [](sim::Tiles tiles) {
        return formats::describe_level({stage_with(tiles), sim::Tuning(), {}}, {}).map.fingerprint;
    };
    std::set<std::uint64_t> seen{fingerprint({})};
    for (const sim::TileType& tile : sim::tile_table)
        EXPECT_TRUE(seen.insert(fingerprint(sim::Tiles{tile})).second) << tile.word;
}

TEST_F(TileTable, EachTileCollidesAndIsSeenByPluginsAsItsRowSays) {
    for (const sim::TileType& tile : sim::tile_table) {
        const sim::Stage stage = stage_with(sim::Tiles{tile});
        const sim::Terrain terrain{stage};
        EXPECT_EQ(terrain.is_solid({4, 4, 8, 8}), tile.collision == sim::Collision::solid);
        EXPECT_EQ(terrain.sweep_y({4, -8, 8, 8}, 1).stopped(),
                  tile.collision != sim::Collision::none);
        EXPECT_EQ(terrain.tile_at({4, 4}), tile.seen_as) << tile.word;
    }
}

} // namespace
} // namespace ledgehop::test
