#include "view/stage_view.hpp"

#include "paint/false_walls.hpp"
#include "paint/figures.hpp"
#include "ui/geometry.hpp"
#include "ui/iris.hpp"
#include "view/bubble.hpp"
#include "view/enemy_renderer.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace ledgehop::view {
namespace {

namespace prop = paint::prop;

constexpr int sprite_margin = EnemyRenderer::sprite_margin;
constexpr int ticks_to_open = 12;
constexpr int strongest_shake = 12;
constexpr int iris_ticks = 16;

Point dust_point(Rect box) {
    return {box.center().x, box.bottom() - tile_size / 2};
}

Rect room_of(const sim::World& world, const level::StageMap& stage) {
    return world.presentation.camera_limits().value_or(stage.bounds());
}

void count_down(int& ticks) {
    ticks = std::max(ticks - 1, 0);
}

} // namespace

StageView::StageView(paint::Art& art, const maps::MapLook& look,
                     std::shared_ptr<const level::Level> level, const sim::World& world)
    : art_{&art}, scenery_{paint::scenery_with_room(art, look, level->stage, level->catalog)},
      level_{std::move(level)}, sheets_{art, level_->catalog, level_->stage},
      camera_{room_of(world, level_->stage), world.player().body} {
    problems_.add_all(scenery_.problems());
    if (level_->stage.tiles_used().has(level::tile::false_wall))
        facade_ = paint::with_nooks_covered(level_->stage);
    for (Id id = 1; const level::Placement& enemy : level_->stage.enemies()) {
        if (const std::size_t kind = level_->catalog.index_of(enemy.kind).value();
            level_->catalog.kinds[kind].is(LH_PRIZE))
            prizes_.push_back({id, kind});
        ++id;
    }
}

std::vector<std::string> StageView::take_problems() {
    problems_.add_all(sheets_.take_problems());
    return problems_.take();
}

void StageView::observe(const sim::World& world, const sim::TickReport& report) {
    const Body& player = world.player().body;
    if (std::exchange(was_dead_, world.death_pause.has_value()) && !was_dead_) {
        camera_ = {room_of(world, level_->stage), player};
        particles_.burst(*art_, prop::sparkle, player.box.center(), 6);
        iris_ticks_left_ = iris_ticks;
    }
    for (HeroAnimation& hero : heroes_)
        hero.observe(world, report);
    idle(world);
    facing_.observe(world, visible(world).grown(sprite_margin, sprite_margin));
    for (const sim::BodyEvent& event : report.events)
        if (event.event == Event::smash)
            particles_.scatter(*art_, paint::bit::chunks, event.where.center(), 7, 7.5F);
        else if (event.id == sim::player_id)
            respond_to_player(event);
    respond_to_enemies(world, report);
}

void StageView::jump_to(const sim::World& world) {
    if (world.player().body.box.overlaps(visible(world)))
        move_camera(world);
    else
        camera_ = {room_of(world, level_->stage), world.player().body};
    particles_.clear();
    facing_.observe(world, visible(world).grown(sprite_margin, sprite_margin));
    bounce_.reset();
    boss_explosion_.reset();
    fallen_boss_.reset();
    open_passages(world);
    heroes_ = {HeroAnimation{0}, HeroAnimation{1}};
    followed_ = world.leader;
    for (Prize& prize : prizes_)
        prize.flight_ticks_left = 0;
    iris_ticks_left_ = shake_ = flash_ = ticks_since_end_ = 0;
    was_dead_ = world.death_pause.has_value();
}

void StageView::idle(const sim::World& world) {
    move_camera(world);
    open_passages(world);
    particles_.advance();
    if (boss_explosion_ && boss_explosion_->advance(*art_, particles_))
        shake_ = 10;
    for (HeroAnimation& hero : heroes_)
        hero.advance(world, level_->stage, *art_, particles_);
    count_down(shake_);
    count_down(flash_);
    count_down(iris_ticks_left_);
    for (Prize& prize : prizes_)
        count_down(prize.flight_ticks_left);
    if (bounce_)
        ++bounce_->age;
    ticks_since_end_ = world.outcome == sim::Outcome::playing ? 0 : ticks_since_end_ + 1;
}

void StageView::open_passages(const sim::World& world) {
    is_in_passage_ =
        facade_ && std::ranges::any_of(world.players, [&](const sim::Hero& hero) {
            return hero.is_playing() &&
                   facade_->has(level::cell_of(hero.body.box.center()), level::tile::false_wall);
        });
    ticks_open_ = std::clamp(ticks_open_ + (is_in_passage_ ? 1 : -1), 0, ticks_to_open);
}

void StageView::move_camera(const sim::World& world) {
    Body player = world.player().body;
    const bool is_falling_freely = world.player().mode == physics::Mode::walk &&
                                   !world.player().is_held() && world.player().on == 0;
    int depth = is_falling_freely ? depth_ahead(player, sim::tiles_of(world, level_->stage),
                                                level_->tuning.player)
                                  : 0;
    if (world.player().last_keys.down && (player.on_ground || !is_falling_freely))
        depth = level_->stage.bounds().bottom();
    player.on_ground = player.on_ground || world.player().mode == physics::Mode::climb;
    const sim::Hero& partner = world.players[sim::partner_of(world.leader)];
    const Point to_partner = partner.body.box.center() - player.box.center();
    const bool is_handed_over = std::exchange(followed_, world.leader) != world.leader;
    // Once the partner is out of reach, the leader needs to see ahead again.
    const bool is_near = partner.is_playing() && partner.ticks_out == 0;
    camera_.include(is_near ? to_partner : Point{},
                    is_handed_over ? Point{} - to_partner : Point{});
    player.on_ground = player.on_ground && (!is_near || partner.body.on_ground);
    camera_.confine(room_of(world, level_->stage), player.box.center());
    camera_.follow(player, depth);
}

void StageView::respond_to_player(const sim::BodyEvent& event) {
    const Point center = event.where.center();
    switch (event.event) {
    case Event::wall_jump:
    case Event::leave:
        particles_.emit(*art_, prop::puff, center);
        break;
    case Event::splash:
        particles_.emit(
            *art_, prop::splash,
            {center.x, level::tile_of(center.y + tile_size / 2) * tile_size - tile_size / 2 + 2});
        break;
    case Event::land:
        if (event.sweep.asked >= 6)
            for (const float drift : {-0.9F, 0.9F})
                particles_.emit(*art_, prop::dust, dust_point(event.where), {drift, 0});
        break;
    case Event::stomp:
        shake_ = 4;
        [[fallthrough]];
    case Event::bounce:
        particles_.emit(*art_, prop::puff, {center.x, event.where.bottom()});
        particles_.scatter(*art_, paint::bit::star, {center.x, event.where.bottom()}, 4, 4);
        break;
    case Event::spring:
        bounce_ = {level::cell_of(center), 0};
        break;
    case Event::coin:
        particles_.emit(*art_, prop::sparkle, center, {0, -1});
        break;
    case Event::checkpoint:
    case Event::join:
    case Event::pop:
    case Event::goal:
        particles_.burst(*art_, prop::sparkle, center, 8);
        break;
    case Event::hurt:
    case Event::crush:
        flash_ = 8;
        particles_.scatter(*art_, paint::bit::spark, center, 8, 6);
        [[fallthrough]];
    case Event::fall:
        shake_ = 12;
        break;
    default:
        break;
    }
}

void StageView::respond_to_enemies(const sim::World& world, const sim::TickReport& report) {
    const Rect in_sight = visible(world);
    for (const sim::Effect& effect : report.effects)
        if (effect.type == sim::Effect::Type::shake)
            shake_ = std::max(shake_, effect.ticks);
        else if (ui::is_over(effect.center, in_sight.grown(2 * tile_size, 2 * tile_size)))
            particles_.play(*art_, effect);
    for (const sim::EnemyView& enemy : report.departed) {
        // A power-up that the player starts with leaves unseen.
        if (!enemy.body.box.overlaps(in_sight) || (world.tick <= 1 && enemy.body.health > 0))
            continue;
        if (const auto prize = std::ranges::find(prizes_, enemy.meta.id, &Prize::id);
            prize != prizes_.end()) {
            prize->taken_at = enemy.body.box.center() - Point{in_sight.x, in_sight.y};
            prize->flight_ticks_left = Prize::flight_ticks;
        }
        particles_.emit(*art_, prop::puff, enemy.body.box.center());
        const std::optional<paint::Sheet>& sheet = sheets_[enemy.kind];
        if (!sheet || enemy.body.health > 0 || enemy.body.hidden)
            continue;
        const level::KindInfo& kind = level_->catalog.kinds[enemy.kind];
        const paint::Quad sprite = paint::enemy_quad(kind.sprite, *sheet, enemy, world.tick);
        if (const paint::MapArt* art = scenery_.art_for(enemy.meta.id))
            for (const paint::Quad& piece : art->picture_of(enemy, *level_, world.tick))
                particles_.tumble(piece);
        else if (world.outcome != sim::Outcome::cleared || !kind.is(LH_CLEARS_STAGE))
            particles_.tumble(sprite);
        else if (world.presentation.health) // Such a boss has staged its own end.
            fallen_boss_ = sprite;
        else
            boss_explosion_.emplace(sprite);
    }
    for (const sim::BodyEvent& event : report.events)
        if (event.id != sim::player_id && event.event == Event::land && event.sweep.asked >= 8 &&
            event.where.overlaps(in_sight))
            for (const float drift : {-1.2F, 1.2F})
                particles_.emit(*art_, prop::dust, dust_point(event.where), {drift, 0});
}

Point StageView::origin(const sim::World& world, float part) const {
    return camera_.origin(ui::between(world.player().start, world.player().body.box, part), part);
}

Rect StageView::visible(const sim::World& world) const {
    const Point corner = origin(world, 1);
    return ui::whole_screen.moved(corner.x, corner.y);
}

void StageView::draw(paint::Canvas& canvas, const sim::World& world,
                     const FrameOptions& options) const {
    const level::StageMap& stage = facade_ ? *facade_ : level_->stage;
    const int time = world.tick + ticks_since_end_;
    const float part = world.outcome == sim::Outcome::playing ? options.part : 1;
    const Point corner = origin(world, part);
    canvas.look_from({});
    scenery_.paint_sky(canvas, {corner.x, stage.bounds().h - ui::screen.h - corner.y}, time,
                       [&](Point pixel) { return pixel + corner; });

    const int jolt =
        options.shake ? (std::min(shake_, strongest_shake) + 1) / 2 * (shake_ / 2 % 2) : 0;
    canvas.look_from(corner + Point{0, jolt});
    const physics::Terrain terrain = sim::tiles_of(world, stage);
    const sim::Picture picture =
        options.draw_plugins ? options.draw_plugins(canvas.visible(), part) : sim::Picture{};
    const EnemyRenderer enemies{
        world, picture, {{*level_, sheets_, scenery_}, facing_, terrain}, canvas.visible(), part};
    const paint::Scenery::SceneState moment{
        stage, world, time, false, level_->tuning.player.tall_flags, sim::boxes_in_play(world)};
    scenery_.paint_ground(canvas, moment);
    enemies.draw_layer(canvas, art_->font(), LH_LAYER_BEHIND);
    scenery_.paint_props(canvas, moment, bounce_);
    if (const std::optional<GhostPose>& ghost = options.ghost)
        canvas.draw(art_->hero(options.outfits[0].color).at(ghost->frame),
                    paint::hero_sprite_box(ui::between(ghost->start, ghost->box, part)),
                    {paint::color::sky.faded(130), ghost->facing == Facing::left});
    enemies.draw_layer(canvas, art_->font(), LH_LAYER_USUAL);
    if (boss_explosion_)
        boss_explosion_->draw(canvas, options.flashes);
    if (fallen_boss_)
        canvas.draw(*fallen_boss_);
    if (facade_)
        scenery_.hide_passages(canvas, moment, 255 - 255 * ticks_open_ / ticks_to_open);
    draw_heroes(canvas, world, options, part);
    enemies.draw_layer(canvas, art_->font(), LH_LAYER_FRONT);
    scenery_.paint_front(canvas, moment);
    particles_.draw(canvas, options.part);
    enemies.draw_over_stage(canvas, art_->font(), options.translate);
    if (options.flashes && flash_ > 0)
        canvas.fill(canvas.visible(), paint::color::cream.faded(flash_ * 14));
    if (options.has_iris && world.outcome == sim::Outcome::playing)
        draw_iris(canvas, world, part);
}

void StageView::draw_heroes(paint::Canvas& canvas, const sim::World& world,
                            const FrameOptions& options, float part) const {
    for (const sim::PlayerIndex index : {sim::PlayerIndex{1}, sim::PlayerIndex{0}}) {
        const sim::Hero& hero = world.players[index];
        if (!hero.is_present())
            continue;
        HeroAnimation::Figure figure =
            heroes_[index].figure(world, level_->stage, part, options.flashes);
        // In one place, the two would look like one hero. So the second is drawn a little to the
        // left.
        const Point way = hero.body.box.center() - world.players[0].body.box.center();
        if (index == 1 && world.players[0].is_playing())
            figure.box.x -= std::max(10 - std::max(std::abs(way.x), std::abs(way.y)) / 2, 0);
        paint::paint_hero(canvas, *art_, options.outfits[index], figure.frame, figure.box,
                          figure.style);
        if (hero.status == sim::Hero::Status::floating)
            draw_bubble(canvas, figure.box.center() + Point{0, 4}, world.tick);
    }
}

void StageView::draw_iris(paint::Canvas& canvas, const sim::World& world, float part) const {
    const float ticks_open = world.death_pause
                                 ? static_cast<float>(*world.death_pause) - part
                                 : static_cast<float>(iris_ticks - iris_ticks_left_) + part;
    ui::draw_iris(canvas, world.player().body.box.center(), ticks_open / iris_ticks);
}

} // namespace ledgehop::view
