// A map of 2,000 columns and 30 rows, with four layers of its own 256 tiles.
#include "maps/maps.hpp"
#include "support/drawings.hpp"
#include "support/games.hpp"
#include "support/places.hpp"
#include "ui/geometry.hpp"
#include "view/stage_view.hpp"

#include <benchmark/benchmark.h>
#include <fmt/ranges.h>

namespace ledgehop::bench {
namespace {

constexpr Size long_map{2000, 30};

/// The first layer is full, and each of the others has a tile in a third of its cells.
int tile_in(int layer, int cell) {
    return layer == 0 || (cell + layer) % 3 == 0 ? 1 + (cell * 7 + layer) % 256 : 0;
}

std::string as_tiled() {
    std::string content = "<tileset firstgid='1' tilewidth='16' tileheight='16'><image "
                          "source='tiles.png'/></tileset>";
    for (int layer = 0; layer < 4; ++layer) {
        content += fmt::format("<layer name='L{}' width='{}' height='{}'><data encoding='csv'>",
                               layer, long_map.w, long_map.h);
        for (int cell = 0; cell < long_map.w * long_map.h; ++cell)
            content += fmt::format("{}{}", cell > 0 ? "," : "", tile_in(layer, cell));
        content += "</data></layer>";
    }
    return test::tiled_map(long_map, content);
}

std::string as_ldtk() {
    std::vector<std::string> layers;
    for (int layer = 3; layer >= 0; --layer) {
        std::vector<std::string> tiles;
        for (int cell = 0; cell < long_map.w * long_map.h; ++cell)
            if (const int id = tile_in(layer, cell) - 1; id >= 0)
                tiles.push_back(fmt::format(
                    R"({{ "px": [{},{}], "src": [{},{}], "f": 0, "t": {}, "d": [{}], "a": 1 }})",
                    cell % long_map.w * 16, cell / long_map.w * 16, id % 16 * 16, id / 16 * 16, id,
                    cell));
        layers.push_back(
            test::ldtk::layer(fmt::format("L{}", layer), "Tiles",
                              fmt::format(R"(,"gridTiles":[{}])", fmt::join(tiles, ",\n"))));
    }
    return test::ldtk::project({test::ldtk::level("Long", long_map, layers)});
}

struct LongMap {
    LongMap() {
        home.write("tiles.png", test::plain_png({256, 256}, {}));
        home.write("map.legend.toml",
                   "map.art = true\nsolid = [{ layer = 'L1' }]\nplayer = [{ cell = [900, 0] }]");
    }

    view::StageView open(const std::string& file) {
        const maps::LoadedLevel loaded =
            maps::load_level({file, {}, {}}, test::test_plugins().catalog);
        world = sim::empty_world(*loaded.level);
        return {art, loaded.look, loaded.level, world};
    }

    test::Scratch home;
    paint::Art art{test::source_file("assets")};
    sim::World world;
};

void loading_own_art(benchmark::State& state, const char* name, std::string (*make)()) {
    LongMap map;
    const std::string text = make();
    for (int count = 0; [[maybe_unused]] auto each : state) {
        state.PauseTiming();
        const std::string file =
            map.home.write(name, text + std::string(static_cast<std::size_t>(++count), ' '));
        state.ResumeTiming();
        if (!map.open(file).take_problems().empty())
            state.SkipWithError("the art did not load");
    }
}
BENCHMARK_CAPTURE(loading_own_art, tiled, "map.tmx", as_tiled)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loading_own_art, ldtk, "map.ldtk", as_ldtk)->Unit(benchmark::kMillisecond);

void frame_of_own_art(benchmark::State& state) {
    LongMap map;
    const view::StageView view = map.open(map.home.write("map.tmx", as_tiled()));
    paint::Canvas canvas{ui::screen};
    for ([[maybe_unused]] auto each : state) {
        canvas.clear();
        view.draw(canvas, map.world, {});
    }
    state.counters["quads"] = static_cast<double>(canvas.quads().size());
}
BENCHMARK(frame_of_own_art)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
