#include "paint/props.hpp"

#include "level/stage_map.hpp"
#include "physics/flag_shafts.hpp"

namespace ledgehop::paint {
namespace {

constexpr level::Tiles props = level::Tiles::where(
    [](const level::TileType& row) { return row.picture.source == Source::props; });

/// A spring's resting frame is followed by a compressed frame and an extended frame.
int spring_frame(level::Cell cell, std::optional<SpringBounce> bounce) {
    if (!bounce || bounce->cell != cell || bounce->age > 12)
        return 0;
    return bounce->age < 2 ? 1 : 2;
}

/// A round, pulsing glow. Players take light for the thing to touch, so the glow stays inside the
/// cell. The goal's picture fills its cell, and needs no glow.
void paint_glow(Canvas& canvas, level::Cell cell, int time) {
    const Point center = cell.box().center();
    const Color light = color::cream.faded(56 + 4 * std::abs(time / 4 % 16 - 8));
    for (const int radius : {tile_size / 2, tile_size / 2 - 2, tile_size / 2 - 4}) {
        for (int y = -radius; y < radius; y += art_scale) {
            int half = radius;
            while ((half - 1) * (half - 1) + (y + 1) * (y + 1) > radius * radius)
                half -= art_scale;
            canvas.fill({center.x - half, center.y + y, 2 * half, art_scale}, light);
        }
    }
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
        if (here.has(level::tile::checkpoint) && !taken)
            paint_glow(canvas, cell, time);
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

void paint_flag_shafts(Canvas& canvas, const level::StageMap& stage, const sim::World& world,
                       int time) {
    constexpr int mote_spacing = 48; // px
    physics::for_each_flag_shaft(
        sim::tiles_of(world, stage), canvas.visible(),
        [&](const level::TileType& tile, level::Cell cell, Rect shaft) {
            const bool is_goal = tile.touch == level::Touch::win;
            if (!is_goal && world.taken.has(stage.pickup_index(cell)))
                return;
            const Color light = is_goal ? color::gold : color::cream;
            canvas.fill(shaft, light.faded(44));
            canvas.fill(shaft.grown(-3 * art_scale, 0), light.faded(44));
            const int hidden = std::max(shaft.bottom() - canvas.visible().bottom(), 0);
            for (int mote = hidden / mote_spacing;; ++mote) {
                const int y = shaft.bottom() - mote * mote_spacing - time / 2 % mote_spacing - 4;
                if (y < shaft.y)
                    break;
                const int side = (mote - time / 2 / mote_spacing) % 2 == 0 ? -5 : 3;
                canvas.fill({shaft.center().x + side, y, art_scale, 4}, color::white.faded(190));
            }
        });
}

} // namespace ledgehop::paint
