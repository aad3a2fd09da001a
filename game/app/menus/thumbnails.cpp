#include "app/menus/thumbnails.hpp"

#include "paint/enemy_sheets.hpp"
#include "paint/figures.hpp"
#include "paint/images/rasterize.hpp"
#include "paint/images/resample.hpp"
#include "paint/scenery.hpp"
#include "session/pack_plugins.hpp"
#include "ui/geometry.hpp"

namespace ledgehop::app {
namespace {

namespace fs = std::filesystem;

constexpr Size thumbnail_size = ui::stage_card.picture;

maps::LevelFiles files_at(const fs::path& place) {
    if (!packs::names_a_pack(place))
        return packs::with_its_pack({place, {}, {}});
    const packs::Pack pack = packs::read_pack(place);
    return pack.files_of(pack.stages.front(), {});
}

paint::Image draw_thumbnail(paint::Art& art, const maps::MapFile& map,
                            const level::Catalog& catalog) {
    const level::StageMap& stage = map.stage;
    const Rect start = stage.start().value_or(level::Cell{0, stage.rows() - 1}).box();
    const Point corner{
        sim::keep_inside(start.x - ui::screen.w / 4, ui::screen.w, 0, stage.bounds().w),
        std::min(start.y - ui::screen.h * 3 / 4, stage.bounds().h - ui::screen.h)};
    const paint::Scenery scenery = paint::scenery_with_room(art, map.look, stage, catalog);
    const paint::EnemySheets sheets{art, catalog};
    const sim::World untouched;
    const paint::Scenery::SceneState moment{stage, untouched};

    paint::Canvas canvas{ui::screen};
    scenery.paint_sky(canvas, {}, 0, [&](Point pixel) { return pixel + corner; });
    canvas.look_from(corner);
    scenery.paint_ground(canvas, moment);
    scenery.paint_props(canvas, moment);
    for (const level::Placement& body : stage.enemies()) {
        if (!body.cell.box().overlaps(canvas.visible()))
            continue;
        const std::size_t kind = catalog.index_of(body.kind).value();
        paint::paint_enemy(canvas, art.font(), catalog.kinds[kind], sheets[kind],
                           {kind, level::starting_body(body, catalog.kinds[kind]), {}}, 0);
    }
    canvas.draw(art.hero().at(0), paint::hero_sprite_box(start.resized(physics::player_hitbox)));
    scenery.paint_front(canvas, moment);

    constexpr int height = ui::screen.w * thumbnail_size.h / thumbnail_size.w;
    return paint::resized(paint::rasterize(canvas, art.atlas()),
                          {0, ui::screen.h - height, ui::screen.w, height}, thumbnail_size);
}

} // namespace

std::function<void(paint::Canvas&, Rect)> Thumbnails::drawer(fs::path place) {
    return [this, place = std::move(place)](paint::Canvas& canvas, Rect box) {
        const auto found = made_.find(place);
        if (found == made_.end() && !wanted_)
            wanted_ = place;
        if (found != made_.end() && found->second.picture)
            canvas.draw({*found->second.picture, box, {}, &atlas_});
        else
            canvas.fill(box, paint::color::ink);
    };
}

std::string Thumbnails::title_of(const fs::path& place) const {
    const auto found = made_.find(place);
    return found != made_.end() ? found->second.title : "";
}

void Thumbnails::tick() {
    // Each new picture has the whole atlas sent to the graphics card, so it is kept small.
    constexpr int most_rows = 900;
    const std::optional<fs::path> place = std::exchange(wanted_, std::nullopt);
    if (!place)
        return;
    if (atlas_.filled() > most_rows) {
        made_.clear();
        atlas_ = {};
    }
    made_[*place] = make(*place);
}

Thumbnails::Thumbnail Thumbnails::make(const fs::path& place) {
    try {
        const maps::LevelFiles files = files_at(place);
        const host::Plugins plugins = session::plugins_for(data_.registry, files.pack).plugins;
        const maps::MapFile map = maps::read_map(files, plugins.catalog);
        return {atlas_.add(draw_thumbnail(art_, map, plugins.catalog)), map.settings.title};
    } catch (const std::runtime_error&) {
        return {}; // Opening the stage will say what is wrong.
    }
}

} // namespace ledgehop::app
