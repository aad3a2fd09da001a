#include "paint/props.hpp"

#include "level/stage_map.hpp"

namespace ledgehop::paint {
namespace {

constexpr level::Tiles props = level::Tiles::where(
    [](const level::TileType& row) { return row.picture.source == Source::props; });

constexpr int beacon_height = 6 * tile_size;

/// A spring's own frame is followed by one compressed and one extended.
int spring_frame(level::Cell cell, std::optional<SpringBounce> bounce) {
    if (!bounce || bounce->cell != cell || bounce->age > 12)
        return 0;
    return bounce->age < 2 ? 1 : 2;
}

/// A shaft of light, which breathes.
void paint_beacon(Canvas& canvas, const physics::Terrain& terrain, level::Cell cell,
                  int full_height, int time) {
    constexpr int step = 8;
    const Rect box = cell.box();
    const int glow = 16 + std::abs(time / 4 % 16 - 8);
    for (int height = 0; height < full_height; height += step) {
        const int y = box.bottom() - height - step;
        if (terrain.has(level::cell_of({box.x, y}), level::tiles::walls))
            break;
        for (const int spread : {10, 2, -8})
            canvas.fill({box.x - spread, y, box.w + 2 * spread, step},
                        color::cream.faded(4 * glow * (full_height - height) / beacon_height));
    }
}

} // namespace

void paint_props(Canvas& canvas, const Art& art, const level::StageMap& stage,
                 const sim::World& world, int time, std::optional<SpringBounce> bounce,
                 const std::function<level::Tiles(level::Cell)>& drawn_already) {
    const physics::Terrain terrain = sim::tiles_of(world, stage);
    level::for_each_cell(stage, canvas.visible().grown(0, beacon_height), [&](level::Cell cell) {
        if (!terrain.has(cell, props))
            return;
        const level::Tiles here = (terrain.at(cell) & props).without(drawn_already(cell));
        const bool taken =
            here.has(level::tiles::pickups) && world.taken.has(stage.pickup_index(cell));
        if (here.has(level::tiles::goals) &&
            !terrain.has(cell + level::Cell{0, 1}, level::tiles::goals))
            paint_beacon(canvas, terrain, cell, beacon_height, time);
        else if (here.has(level::tile::checkpoint) && !taken)
            paint_beacon(canvas, terrain, cell, beacon_height / 2, time);
        for (const level::TileType& tile : here.without(level::tile::coin)) {
            Strip strip = strip_of(tile.picture);
            if (tile.touch == level::Touch::bounce)
                strip.first += spring_frame(cell, bounce);
            else if (level::Tiles{tile} == level::tile::checkpoint && !taken)
                strip = prop::flag_lowered;
            canvas.draw(art.prop(strip, time / tile.picture.ticks), cell.box());
        }
        // In front of the rest, and out of step with its neighbours.
        constexpr level::TilePicture coin = level::tile::coin.front().picture;
        if (here.has(level::tile::coin) && !taken)
            canvas.draw(art.prop(strip_of(coin), time / coin.ticks + cell.column), cell.box());
    });
}

} // namespace ledgehop::paint
