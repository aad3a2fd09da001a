#include "paint/props.hpp"

#include "sim/collision.hpp"

namespace ledgehop::paint {
namespace {

int spring_frame(sim::Cell cell, std::optional<SpringBounce> bounce) {
    if (!bounce || bounce->cell != cell || bounce->age > 12)
        return 0;
    return bounce->age < 2 ? 1 : 2;
}

} // namespace

void paint_props(Canvas& canvas, const Art& art, const sim::Stage& stage, const sim::World& world,
                 int time, std::optional<SpringBounce> bounce) {
    namespace thing = sim::thing;
    sim::for_each_cell(stage, canvas.visible(), [&](sim::Cell cell) {
        const auto draw = [&](Strip strip, int frame) {
            canvas.draw(art.prop(strip, frame), cell.box());
        };
        const auto taken = [&] { return world.taken[stage.pickup_index(cell)]; };
        if (stage.has(cell, thing::spring))
            draw(prop::spring, spring_frame(cell, bounce));
        if (stage.has(cell, thing::checkpoint))
            draw(taken() ? prop::flag_raised : prop::flag_lowered, time / 8);
        if (stage.has(cell, thing::goal))
            draw(prop::goal, time / 6);
        if (stage.has(cell, thing::coin) && !taken())
            draw(prop::coin, time / 7 + cell.column);
    });
}

} // namespace ledgehop::paint
