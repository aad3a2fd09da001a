#include "view/enemy_renderer.hpp"

#include "paint/figures.hpp"
#include "ui/geometry.hpp"
#include "view/crowd.hpp"

#include <algorithm>

namespace ledgehop::view {

EnemyRenderer::EnemyRenderer(const sim::World& world, Looks looks, Rect visible, float part)
    : world_{world}, looks_{looks}, area_{visible.grown(sprite_margin, sprite_margin)}, part_{part},
      shown_{enemies_to_show(world, area_)},
      tints_(world.presentation.tints.rbegin(), world.presentation.tints.rend()) {
    std::ranges::stable_sort(tints_, {}, &sim::Tint::id);
}

paint::Color EnemyRenderer::tint_of(Id id) const {
    const sim::Tint* tint = sim::find_entry(tints_, id);
    const auto channel = [&](unsigned shift) {
        return static_cast<std::uint8_t>(tint->rgba >> shift);
    };
    return tint != nullptr ? paint::Color{channel(24), channel(16), channel(8), channel(0)}
                           : paint::Color{};
}

void EnemyRenderer::draw_layer(paint::Canvas& canvas, paint::Font& font, int layer) const {
    for (const sim::Slot slot : shown_) {
        const level::KindInfo& kind = looks_.catalog.kinds[slot.kind];
        if (kind.sprite.layer != layer)
            continue;
        const bool dormant = world_.pools[slot.kind].dormant;
        sim::EnemyView enemy = sim::view_of(world_, slot);
        const int sink =
            kind.can_be_ground() ? 0 : paint::sink_into_slope(enemy.body, looks_.terrain);
        enemy.body.box = ui::between(enemy.meta.start, enemy.body.box, part_).moved(0, sink);
        enemy.body.facing = looks_.facing.shown(enemy.meta.id, enemy.body.facing);
        paint::paint_enemy(canvas, font, kind, looks_.sheets[slot.kind], enemy,
                           dormant ? 0 : world_.tick,
                           dormant ? paint::color::steel.faded(140) : tint_of(enemy.meta.id));
    }
    for (const sim::Drawing& drawing : world_.presentation.drawings) {
        const level::SpriteInfo& sprite = looks_.catalog.kinds[drawing.kind].sprite;
        const std::optional<paint::Sheet>& sheet = looks_.sheets[drawing.kind];
        if (sprite.layer != layer || !sheet || !ui::is_over(drawing.center, area_))
            continue;
        const sim::KindPool& pool = world_.pools[drawing.kind];
        Point lag;
        if (const std::optional<std::size_t> index = pool.index_of(drawing.id)) {
            const Rect box = pool.bodies[*index].box;
            lag = ui::between(pool.metas[*index].start, box, part_).center() - box.center();
        }
        paint::paint_drawing(canvas, sprite, *sheet, drawing, lag, tint_of(drawing.id));
    }
}

} // namespace ledgehop::view
