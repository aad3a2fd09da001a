// What the tests of a map's own art share.
#pragma once

#include "maps/maps.hpp"
#include "paint/images/rasterize.hpp"
#include "paint/scenery.hpp"
#include "support/drawings.hpp"
#include "support/games.hpp"
#include "support/places.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {

class OwnArt : public testing::Test {
protected:
    static constexpr paint::Color red{200, 0, 0};
    static constexpr paint::Color blue{0, 0, 200};

    /// Tile 1 is red, and tile 2 blue.
    std::string two_tiles(int side, const std::string& more = "") {
        home.write("tiles.png", png_of({2 * side, side},
                                       [&](int x, int /*y*/) { return x < side ? red : blue; }));
        return fmt::format("<tileset firstgid='1' tilewidth='{0}' tileheight='{0}'><image "
                           "source='tiles.png'/>{1}</tileset>",
                           side, more);
    }

    void open(const std::string& map, const std::string& legend = "",
              const std::string& name = "map.tmx") {
        open_with("map.art = true\nsolid = ['L', { cell = [0, 0] }]\n" + legend,
                  home.write(name, map));
    }

    void open_with(const std::string& legend, const std::string& map) {
        home.write("map.legend.toml", legend);
        const maps::MapFile read = maps::read_map({map, {}, {}, pack}, test_plugins().catalog);
        read.problems.throw_if_failed();
        stage = read.stage;
        scenery = std::make_unique<paint::Scenery>(art, read.look, stage);
    }

    paint::Image picture(std::optional<Rect> view = std::nullopt, int time = 0,
                         bool with_front = true) {
        const Rect box = view.value_or(stage.bounds());
        paint::Canvas canvas{{box.w, box.h}};
        canvas.look_from({box.x, box.y});
        const paint::Scenery::SceneState moment{stage, world, time, !view};
        scenery->paint_ground(canvas, moment);
        scenery->paint_props(canvas, moment);
        if (with_front)
            scenery->paint_front(canvas, moment);
        return paint::rasterize(canvas, art.atlas());
    }

    paint::Color at(Point pixel) { return picture()[pixel]; }

    Scratch home;
    fs::path pack;
    paint::Art art{source_file("assets")};
    level::StageMap stage;
    sim::World world;
    std::unique_ptr<paint::Scenery> scenery;
};

} // namespace ledgehop::test
