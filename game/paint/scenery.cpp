#include "paint/scenery.hpp"

#include "base/messages.hpp"
#include "paint/backdrop.hpp"
#include "paint/false_walls.hpp"
#include "paint/map_art/map_images.hpp"
#include "paint/terrain.hpp"

#include <stdexcept>

namespace ledgehop::paint {
namespace {

/// A map's own art has nothing to show beside or below a map that is smaller than the screen.
void paint_margins(Canvas& canvas, Rect map) {
    const Rect view = canvas.visible();
    canvas.fill({view.x, view.y, map.x - view.x, view.h}, color::ink);
    canvas.fill({map.right(), view.y, view.right() - map.right(), view.h}, color::ink);
    canvas.fill({view.x, map.bottom(), view.w, view.bottom() - map.bottom()}, color::ink);
}

/// Props take half of the backdrop's light and a little shade, so that the play stands out.
Color prop_tint(maps::Light light) {
    const Color full = tint_of(light);
    const auto half = [](std::uint8_t value) {
        return static_cast<std::uint8_t>((value + 255) / 2);
    };
    return tinted({half(full.red), half(full.green), half(full.blue)}, {226, 228, 242});
}

} // namespace

Scenery::Scenery(Art& art, const maps::MapLook& look, const level::StageMap& stage)
    : art_{&art}, mood_{look.mood}, decoration_{look.decoration}, pieces_{art, look} {
    art.require_theme(look);
    art.make_room();
    try {
        theme_ = art.theme(look);
    } catch (const std::runtime_error& error) {
        if (!look.own_theme())
            throw;
        problems_.push_back(tr("{}; the game's own theme is used instead", error.what()));
        theme_ = art.theme({});
    }
    try {
        if (look.artwork && !(look.artwork->layers.empty() && look.artwork->flaw.empty()))
            own_ = std::make_shared<const MapArt>(look);
    } catch (const std::runtime_error& error) {
        problems_.push_back(tr("{}; the stage is drawn with the game's own tiles", error.what()));
    }

    set_stage(stage);
    for (const maps::DecorLayer layer : maps::decor_layers)
        for (const auto& [cell, piece] : (*decoration_)[layer])
            if (layer != maps::DecorLayer::walls ||
                (piece.name != maps::ground_wall && piece.name != maps::no_wall))
                static_cast<void>(pieces_.find(layer, piece.name));
    std::ranges::move(pieces_.take_problems(), std::back_inserter(problems_));
}

void Scenery::set_stage(const level::StageMap& stage) {
    // The backdrop of a theme that does not say may be the wall of a hall.
    shelter_ = {stage, theme_.is_indoors == false};
}

std::optional<Color> Scenery::background() const {
    if (!own_)
        return std::nullopt;
    const std::optional<maps::Rgba>& color = own_->artwork().background;
    return color ? std::optional{color_from(*color).faded(255)} : std::nullopt;
}

void Scenery::paint_sky(Canvas& canvas, Point scroll, int time,
                        const std::function<Point(Point)>& to_map) const {
    if (const std::optional<Color> color = background())
        canvas.fill(canvas.visible(), *color);
    else
        paint_backdrop(canvas, theme_, scroll, mood_, time, [&](Point pixel) {
            return shelter_.has_roof_over(level::cell_of(to_map(pixel)));
        });
}

void Scenery::paint_ground(Canvas& canvas, const SceneState& moment) const {
    const physics::Terrain terrain = sim::tiles_of(moment.world, moment.stage);
    const DecorationPainter decorator = decoration_painter(canvas, moment.time);
    if (own_) {
        own_->draw(canvas, moment, false);
        // The map's own art has whatever back walls its maker wanted.
        decorator.paint_walls(*decoration_, {}, moment.stage);
        decorator.paint_props(*decoration_, maps::DecorLayer::behind, prop_tint(mood_.light));
        paint_some_terrain(canvas, terrain, theme_, own_->artwork().themed);
    } else {
        decorator.paint_walls(*decoration_, shelter_, moment.stage);
        decorator.paint_props(*decoration_, maps::DecorLayer::behind, prop_tint(mood_.light));
        paint_terrain(canvas, terrain, theme_);
        paint_passages(canvas, terrain);
    }
    // Most of the water is drawn behind the bodies, which it would otherwise hide.
    paint_themed_water(canvas, moment, 110);
    if (!own_)
        paint_sunken_terrain(canvas, terrain, theme_);
}

void Scenery::paint_themed_water(Canvas& canvas, const SceneState& moment, int opacity) const {
    if (!own_ || own_->artwork().themed.has(level::tile::water))
        paint_water(canvas, sim::tiles_of(moment.world, moment.stage), theme_, moment.time,
                    opacity);
}

void Scenery::hide_passages(Canvas& canvas, const SceneState& moment, int opacity) const {
    if (!own_)
        paint_false_walls(canvas, *art_, sim::tiles_of(moment.world, moment.stage), theme_,
                          opacity);
}

void Scenery::paint_props(Canvas& canvas, const SceneState& moment,
                          std::optional<SpringBounce> bounce) const {
    if (moment.has_tall_flags)
        paint_flag_shafts(canvas, moment.stage, moment.world, moment.time);
    paint::paint_props(canvas, *art_, moment.stage, moment.world, moment.time, bounce,
                       [&](level::Cell cell) { return own_ ? own_->shows(cell) : level::Tiles{}; });
}

void Scenery::paint_front(Canvas& canvas, const SceneState& moment) const {
    paint_themed_water(canvas, moment, 40);
    decoration_painter(canvas, moment.time)
        .paint_props(*decoration_, maps::DecorLayer::front, prop_tint(mood_.light), moment.heroes);
    if (!own_)
        return;
    own_->draw(canvas, moment, true);
    paint_margins(canvas, moment.stage.bounds());
}

Scenery scenery_with_room(Art& art, const maps::MapLook& look, const level::StageMap& stage,
                          const level::Catalog& catalog) {
    art.require_theme(look);
    art.make_room_for(catalog);
    return {art, look, stage};
}

} // namespace ledgehop::paint
