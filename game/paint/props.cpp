#include "paint/props.hpp"

#include "level/stage_map.hpp"

namespace ledgehop::paint {
namespace {

constexpr level::Tiles props = level::Tiles::where(
    [](const level::TileType& row) { return row.picture.source == Source::props; });

/// A spring's own frame is followed by one compressed and one extended.
int spring_frame(level::Cell cell, std::optional<SpringBounce> bounce) {
    if (!bounce || bounce->cell != cell || bounce->age > 12)
        return 0;
    return bounce->age < 2 ? 1 : 2;
}

} // namespace

void paint_props(Canvas& canvas, const Art& art, const level::StageMap& stage,
                 const sim::World& world, int time, std::optional<SpringBounce> bounce,
                 const std::function<level::Tiles(level::Cell)>& drawn_already) {
    const physics::Terrain terrain = sim::tiles_of(world, stage);
    level::for_each_cell(stage, canvas.visible(), [&](level::Cell cell) {
        if (!terrain.has(cell, props))
            return;
        const level::Tiles here = (terrain.at(cell) & props).without(drawn_already(cell));
        const bool taken =
            here.has(level::tiles::pickups) && world.taken.has(stage.pickup_index(cell));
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
