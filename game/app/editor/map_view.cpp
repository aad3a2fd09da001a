#include "app/editor/map_view.hpp"

#include "app/editor/palette.hpp"
#include "paint/figures.hpp"
#include "view/enemy_renderer.hpp"

namespace ledgehop::app {
namespace {

/// A canvas at the map's own scale, which sees what the viewport does.
paint::Canvas canvas_for(const editor::Viewport& view) {
    const Rect visible = view.visible();
    paint::Canvas canvas{{visible.w, visible.h}};
    canvas.look_from({visible.x, visible.y});
    return canvas;
}

void show_scaled(const paint::Canvas& drawn, paint::Canvas& screen, const editor::Viewport& view,
                 int opacity = 255) {
    const Rect visible = drawn.visible();
    for (paint::Quad quad : drawn.quads()) {
        quad.target = view.to_screen(quad.target.moved(visible.x, visible.y));
        quad.style.tint = quad.style.tint.faded(quad.style.tint.alpha * opacity / 255);
        screen.draw(quad);
    }
}

void paint_body(paint::Canvas& canvas, const EditorSession& desk, const level::Placement& body) {
    const std::size_t index = desk.catalog().index_of(body.kind).value();
    const level::KindInfo& kind = desk.catalog().kinds[index];
    const std::optional<paint::Sheet>& sheet = desk.sheets[index];
    const editor::Figure* figure = desk.analysis.figure_of(body);
    // One that starts unseen, or elsewhere, must still be there to be clicked on.
    const bool is_in_its_cell =
        figure != nullptr && figure->body.body.box.overlaps(body.cell.box());
    const bool is_shown =
        is_in_its_cell && (!figure->body.body.hidden || (sheet && !figure->drawings.empty()));
    sim::EnemyView plain{index, level::starting_body(body, kind), {}};
    plain.body.hidden = false;
    paint::paint_enemy(canvas, desk.app.art.font(), kind, sheet, is_shown ? figure->body : plain,
                       0);
    if (is_shown && sheet)
        for (const sim::Drawing& drawing : figure->drawings)
            paint::paint_drawing(canvas, kind.sprite, *sheet, drawing);
}

void paint_stage(paint::Canvas& canvas, const EditorSession& desk) {
    constexpr std::size_t most_bodies = 4'000;
    const level::StageMap& stage = desk.stage();
    const paint::Scenery& scenery = desk.scenery.value();
    const sim::World untouched;
    const paint::Scenery::Moment moment{stage, untouched, desk.ticks};
    scenery.paint_ground(canvas, moment);
    scenery.paint_props(canvas, moment);
    const Rect near = canvas.visible().grown(view::EnemyRenderer::sprite_margin,
                                             view::EnemyRenderer::sprite_margin);
    std::size_t shown = 0;
    for (const level::Placement& body : stage.enemies()) {
        if (!body.cell.box().overlaps(near))
            continue;
        if (++shown <= most_bodies)
            paint_body(canvas, desk, body);
        else
            canvas.fill(body.cell.box().grown(-4, -4), paint::color::violet);
    }
    level::for_each_cell(stage, canvas.visible(), [&](level::Cell cell) {
        if (stage.has(cell, level::tile::player))
            canvas.draw(desk.app.art.hero().at(paint::idle_frame(desk.ticks)),
                        paint::hero_sprite_box(cell.standing(physics::player_hitbox)));
    });
    scenery.paint_front(canvas, moment);
}

void paint_clip(paint::Canvas& canvas, const EditorSession& desk, const editor::Clip& clip,
                level::Cell corner) {
    const Rect within = canvas.visible().moved(-corner.box().x, -corner.box().y);
    level::for_each_cell(clip, within, [&](level::Cell cell) {
        paint_thing(canvas, desk, {clip.at(cell), std::nullopt}, corner + cell);
    });
    for (const level::Placement& body : clip.enemies())
        if (body.cell.box().overlaps(within))
            paint_thing(canvas, desk, {{}, body}, corner + body.cell);
}

/// Dims what is outside the map, and rules it into cells.
void draw_bounds(paint::Canvas& canvas, const EditorSession& desk) {
    const Rect area = desk.view.area();
    const Rect map = desk.view.to_screen(desk.stage().bounds());
    const paint::Color dim = paint::color::ink.faded(205);
    canvas.fill({area.x, area.y, area.w, map.y - area.y}, dim);
    canvas.fill({area.x, map.bottom(), area.w, area.bottom() - map.bottom()}, dim);
    canvas.fill({area.x, map.y, map.x - area.x, map.h}, dim);
    canvas.fill({map.right(), map.y, area.right() - map.right(), map.h}, dim);
    canvas.outline(map.grown(2, 2), paint::color::steel, 2);
    if (desk.view.cell_size() < 12)
        return;
    const level::CellRange cells =
        level::overlap(level::cells_under(desk.view.visible()), desk.document.grid().whole());
    const Rect ruled = desk.view.to_screen(cells.box());
    const paint::Color faint = paint::color::ink.faded(26);
    for (int x = ruled.x; x < ruled.right(); x += desk.view.cell_size())
        canvas.fill({x, ruled.y, 1, ruled.h}, faint);
    for (int y = ruled.y; y < ruled.bottom(); y += desk.view.cell_size())
        canvas.fill({ruled.x, y, ruled.w, 1}, faint);
}

} // namespace

void draw_map(paint::Canvas& canvas, const EditorSession& desk, bool shows_brush) {
    desk.scenery.value().paint_sky(
        canvas, {desk.view.visible().x * desk.view.cell_size() / tile_size, 0}, desk.ticks);
    paint::Canvas stage = canvas_for(desk.view);
    paint_stage(stage, desk);
    show_scaled(stage, canvas, desk.view);
    draw_bounds(canvas, desk);

    paint::Canvas ghost = canvas_for(desk.view);
    const std::optional<editor::Preview> preview = desk.bench.preview();
    const editor::Tool tool = desk.bench.tool;
    if (preview && preview->clip != nullptr)
        paint_clip(ghost, desk, *preview->clip, preview->range.first);
    else if (shows_brush && tool != editor::Tool::pick && tool != editor::Tool::select &&
             desk.stage().contains(level::cell_of(desk.cursor)))
        paint_thing(ghost, desk, desk.bench.brush, level::cell_of(desk.cursor));
    show_scaled(ghost, canvas, desk.view, 160);
}

} // namespace ledgehop::app
