// These go through the whole table, so they cover a new tile without being touched.
#include "level/names.hpp"
#include "physics/terrain.hpp"
#include "saves/recording.hpp"
#include "support/maps.hpp"

#include <set>

namespace ledgehop::test {
namespace {

class TileTable : public MapTest {
protected:
    /// The tile at the top left, over a floor.
    static level::StageMap stage_with(level::Tiles tiles) {
        return {2, {tiles, {}, level::tile::solid, {}}, {}};
    }
};

TEST_F(TileTable, EachTileIsReadByItsWordItsCharacterAndALegend) {
    for (const level::TileType& tile : level::tile_table) {
        const std::string word = level::spelling_of(tile);
        const level::StageMap expected = stage_with(level::Tiles{tile});
        EXPECT_EQ(read("word.csv", word + ",0\n1,0\n").stage, expected) << word;
        EXPECT_EQ(read("character.txt", std::string{tile.character} + ".\n#.\n").stage, expected)
            << word;
        scratch.write("own.legend.toml", "'" + word + "' = ['?']");
        EXPECT_EQ(read("own.txt", "?.\n#.\n").stage, expected) << word;
    }
}

TEST_F(TileTable, EachTileSurvivesBothWriters) {
    for (const level::TileType& tile : level::tile_table) {
        maps::MapFile map{stage_with(level::Tiles{tile}), {}, base::Problems{""}, {}};
        EXPECT_EQ(read("map.csv", maps::format_csv_map(map, catalog)).stage, map.stage)
            << tile.word;
        EXPECT_EQ(read("map.tmj", maps::format_tiled_map(map.stage, catalog, "")).stage, map.stage)
            << tile.word;
    }
}

TEST_F(TileTable, EachTerrainSharesACellWithAllElseInTiled) {
    for (const level::TileType& terrain : level::tiles::terrain) {
        const level::StageMap stage =
            stage_with(level::tiles::all.without(level::tiles::terrain) | level::Tiles{terrain});
        EXPECT_EQ(read("map.tmj", maps::format_tiled_map(stage, catalog, "")).stage, stage)
            << terrain.word;
    }
}

TEST_F(TileTable, EachTileGivesAMapAnotherFingerprint) {
    const auto fingerprint = [](level::Tiles tiles) {
        return saves::describe_level({stage_with(tiles), level::Tuning(), {}}, {}).map.fingerprint;
    };
    std::set<std::uint64_t> seen{fingerprint({})};
    for (const level::TileType& tile : level::tile_table)
        EXPECT_TRUE(seen.insert(fingerprint(level::Tiles{tile})).second) << tile.word;
}

TEST_F(TileTable, EachTileCollidesAndIsSeenByPluginsAsItsRowSays) {
    for (const level::TileType& tile : level::tile_table) {
        const level::StageMap stage = stage_with(level::Tiles{tile});
        const physics::Terrain terrain{stage};
        EXPECT_EQ(terrain.is_solid({4, 24, 8, 8}), tile.collision >= level::Collision::ramp);
        EXPECT_EQ(terrain.sweep_y({4, -8, 8, 8}, 31).stopped(),
                  tile.collision != level::Collision::none);
        EXPECT_EQ(terrain.tile_at({4, 4}), tile.seen_as) << tile.word;
        EXPECT_EQ(terrain.exact_tile_at({4, 4}), tile.exact_name()) << tile.word;
    }
}

} // namespace
} // namespace ledgehop::test
