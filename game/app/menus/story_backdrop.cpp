#include "app/menus/story_backdrop.hpp"

#include "paint/backdrop.hpp"
#include "paint/figures.hpp"
#include "paint/terrain.hpp"
#include "ui/geometry.hpp"
#include "view/enemy_renderer.hpp"

namespace ledgehop::app {
namespace {

constexpr int road_columns = 2048;
constexpr int road_row = 14;

level::StageMap make_road() {
    std::vector<level::Tiles> cells(std::size_t{road_columns} * road_row);
    cells.resize(cells.size() + road_columns, level::tile::solid);
    return {road_columns, std::move(cells), {}};
}

} // namespace

StoryBackdrop::StoryBackdrop(paint::Art& art, level::Catalog catalog, const packs::Pack& pack,
                             Hero hero, paint::Outfit outfit)
    : art_{art}, hero_{hero}, outfit_{outfit}, catalog_{std::move(catalog)}, sheets_{art, catalog_},
      road_{make_road()} {
    for (const std::string& name : pack.required_kinds)
        if (const std::optional<std::size_t> index = catalog_.index_of(name))
            kinds_.push_back(*index);
}

int StoryBackdrop::walked(int ticks, float part) const {
    return ui::between(2 * ticks, 2 * ticks + 2, part) % (road_.bounds().w - ui::screen.w);
}

void StoryBackdrop::draw_backdrop(paint::Canvas& canvas, int ticks, float part) const {
    const maps::Mood by_night{maps::Light::night, maps::Weather::stars};
    paint::paint_backdrop(canvas, art_.theme({}), {walked(ticks, part), 0},
                          hero_ == Hero::follows ? by_night : maps::Mood{}, ticks);
}

void StoryBackdrop::draw_march(paint::Canvas& canvas, int ticks, float part) const {
    canvas.look_from({walked(ticks, part), 0});
    paint::paint_terrain(canvas, physics::Terrain{road_}, art_.theme({}));
    canvas.look_from({});

    constexpr int ground = road_row * tile_size;
    const bool leads = hero_ == Hero::leads;
    paint::paint_hero(canvas, art_, outfit_, paint::running_frame(ticks),
                      {leads ? 880 : 90, ground - 47, 32, 48});
    for (int x = leads ? 856 : 290; const std::size_t index : kinds_) {
        const level::KindInfo& kind = catalog_.kinds[index];
        sim::EnemyView marcher{index, kind.body, {}};
        Rect& box = marcher.body.box;
        const int beat = (ticks + static_cast<int>(index) * 7) % 40;
        x -= leads ? box.w + 22 : 0;
        box = box.moved(x, ground - box.h - std::max(beat * (20 - beat) / 10, 0));
        x += leads ? 0 : box.w + 22;
        marcher.body.facing = Facing::right;
        if (box.grown(view::EnemyRenderer::sprite_margin, 0).overlaps(ui::whole_screen))
            paint::paint_enemy(canvas, art_.font(), kind, sheets_[index], marcher, ticks);
    }
}

} // namespace ledgehop::app
