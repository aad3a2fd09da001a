#include "paint/props.hpp"

#include "sim/stage.hpp"

namespace ledgehop::paint {
namespace {

constexpr sim::Tiles props =
    sim::Tiles::where([](const sim::TileType& row) { return row.picture.source == Source::props; });

/// A spring's own frame is followed by one compressed and one extended.
int spring_frame(sim::Cell cell, std::optional<SpringBounce> bounce) {
    if (!bounce || bounce->cell != cell || bounce->age > 12)
        return 0;
    return bounce->age < 2 ? 1 : 2;
}

} // namespace

void paint_props(Canvas& canvas, const Art& art, const sim::Stage& stage, const sim::World& world,
                 int time, std::optional<SpringBounce> bounce) {
    sim::for_each_cell(stage, canvas.visible(), [&](sim::Cell cell) {
        const sim::Tiles here = stage.at(cell) & props;
        const bool taken = here.has(sim::tiles::pickups) && world.taken[stage.pickup_index(cell)];
        for (const sim::TileType& tile : here.without(sim::tile::coin)) {
            Strip strip = strip_of(tile.picture);
            if (tile.touch == sim::Touch::bounce)
                strip.first += spring_frame(cell, bounce);
            else if (sim::Tiles{tile} == sim::tile::checkpoint && !taken)
                strip = prop::flag_lowered;
            canvas.draw(art.prop(strip, time / tile.picture.ticks), cell.box());
        }
        // In front of the rest, and out of step with its neighbours.
        constexpr sim::TilePicture coin = sim::tile::coin.front().picture;
        if (here.has(sim::tile::coin) && !taken)
            canvas.draw(art.prop(strip_of(coin), time / coin.ticks + cell.column), cell.box());
    });
}

} // namespace ledgehop::paint
