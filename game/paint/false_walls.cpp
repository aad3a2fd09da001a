#include "paint/false_walls.hpp"

#include "paint/terrain.hpp"

namespace ledgehop::paint {
namespace {

bool is_closed_in(const level::StageMap& stage, level::Cell cell) {
    return std::ranges::all_of(level::neighbours_of(cell), [&](level::Cell next) {
        return stage.has(next, level::tile::solid | level::tile::false_wall);
    });
}

bool is_beside_false_wall(const level::StageMap& stage, level::Cell cell) {
    return std::ranges::any_of(level::neighbours_of(cell), [&](level::Cell next) {
        return stage.has(next, level::tile::false_wall);
    });
}

void for_each_false_wall(const Canvas& canvas, const physics::Terrain& terrain, auto visit) {
    level::for_each_cell(terrain.stage(), canvas.visible(), [&](level::Cell cell) {
        if (terrain.has(cell, level::tile::false_wall))
            visit(cell);
    });
}

} // namespace

level::StageMap with_nooks_covered(const level::StageMap& stage) {
    std::vector<level::Cell> things = stage.find(level::tile::coin);
    std::ranges::transform(stage.enemies(), std::back_inserter(things), &level::Placement::cell);
    std::vector<level::Tiles> cells = stage.cells();
    for (const level::Cell cell : things)
        if (!stage.has(cell, level::tiles::terrain) && is_closed_in(stage, cell) &&
            is_beside_false_wall(stage, cell))
            cells[stage.index_of(cell)] |= level::tile::false_wall;
    return {stage.columns(), std::move(cells), {}};
}

void paint_passage(Canvas& canvas, level::Cell cell) {
    canvas.fill(cell.box(), color::ink.faded(150));
}

void paint_passages(Canvas& canvas, const physics::Terrain& terrain) {
    for_each_false_wall(canvas, terrain, [&](level::Cell cell) { paint_passage(canvas, cell); });
}

void paint_false_walls(Canvas& canvas, const Art& art, const physics::Terrain& terrain,
                       const Theme& theme, int opacity) {
    Canvas walls{canvas.size()};
    const Rect visible = canvas.visible();
    walls.look_from({visible.x, visible.y});
    for_each_false_wall(canvas, terrain, [&](level::Cell cell) {
        paint_cell(walls, terrain, theme, cell);
        if (!is_closed_in(terrain.stage(), cell))
            walls.draw(art.prop(prop::crack), cell.box(), {Color{}.faded(160)});
    });
    for (const Quad& quad : walls.quads())
        canvas.draw(quad.source, quad.target.moved(visible.x, visible.y),
                    {quad.style.tint.faded(quad.style.tint.alpha * opacity / 255)});
}

} // namespace ledgehop::paint
