#include "paint/cutscene_painter.hpp"

#include "base/messages.hpp"
#include "base/named.hpp"
#include "base/wording.hpp"
#include "paint/figures.hpp"

#include <algorithm>
#include <cmath>
#include <ledgehop/math.hpp>
#include <map>

namespace ledgehop::paint {
namespace {

struct HeroLook {
    std::string name;
    Strip frames;
    int ticks = 12;
};

const std::vector<HeroLook>& hero_looks() {
    static const std::vector<HeroLook> looks{
        {"idle", pose::idle, 20},          {"sleep", pose::sleeping, 45},
        {"look", pose::looking_about, 30}, {"croak", pose::croaking},
        {"gape", {pose::gaping}},          {"shock", {pose::struck}},
        {"dizzy", {pose::knocked_out}},    {"crouch", {pose::crouching}},
        {"pull", {pose::skidding}},        {"carry", {pose::carrying}},
        {"throw", {pose::throwing}},       {"hang", {pose::hanging}},
        {"swim", pose::swimming, 24},      {"cheer", {pose::victorious}}};
    return looks;
}

/// The middle of the bottom edge of a cell.
Point foot_of(Vec2 cell) {
    return to_point({(cell.x + 0.5F) * tile_size, (cell.y + 1) * tile_size});
}

Rect standing_on(Point foot, Size size) {
    return Rect{foot.x, foot.y, 0, 0}.resized(size);
}

} // namespace

CutscenePainter::CutscenePainter(Art& art, maps::Cutscene script, maps::MapFile map,
                                 level::Catalog catalog)
    : art_{art}, script_{std::move(script)}, map_{std::move(map)}, catalog_{std::move(catalog)},
      scenery_{scenery_with_room(art, map_.look, map_.stage, catalog_)}, sheets_{art, catalog_} {
    base::Problems problems{script_.file};
    std::map<std::string, std::string> kinds;
    for (const maps::CutsceneStep& step : script_.steps) {
        if (step.actor.empty())
            continue;
        if (!kinds.contains(step.actor)) {
            actors_.push_back(step.actor);
            if (step.actor != maps::hero_actor && step.kind.empty() && !step.look)
                problems.error(step.line, tr("the first step of {} must give a look or a kind",
                                             base::quote(step.actor)));
        }
        std::string& kind = kinds[step.actor];
        kind = step.kind.empty() ? kind : step.kind;
        if (const std::optional<std::string> problem = problem_of(step, kind))
            problems.error(step.line, *problem);
    }
    problems.throw_if_failed();
}

std::optional<std::string> CutscenePainter::problem_of(const maps::CutsceneStep& step,
                                                       const std::string& kind) const {
    const auto unless_among = [](const char* key, const std::string& name, const auto& known) {
        return name.empty() || base::find_named(known, name) != nullptr
                   ? std::nullopt
                   : std::optional{tr("there is no {} {}{}", key, base::quote(name),
                                      base::suggest(name, base::names_of(known)))};
    };
    const std::string look = step.look.value_or("");
    if (!kind.empty()) {
        const std::optional<std::size_t> index = catalog_.index_of(kind);
        return index ? unless_among("look", look, catalog_.kinds[*index].sprite.animations)
                     : unless_among("kind", step.kind, catalog_.kinds);
    }
    if (step.actor == maps::hero_actor)
        return unless_among("look", look, hero_looks());
    const PieceSheets& pieces = scenery_.pieces();
    if (auto unknown = unless_among("look", look, pieces.files(maps::DecorLayer::behind)))
        return unknown;
    if (look.empty() || pieces.find(maps::DecorLayer::behind, look))
        return std::nullopt;
    return base::joined(pieces.take_problems(), "; ");
}

CutscenePainter::Actor CutscenePainter::actor_at(const std::string& name, float time) const {
    Actor actor{{}, {}, ""};
    Vec2 destination;
    for (bool is_first = true; const maps::CutsceneStep& step : script_.steps) {
        if (step.actor != name || static_cast<float>(step.start) > time)
            continue;
        if (std::exchange(is_first, false) || !step.kind.empty())
            actor.look.reset();
        if (!step.kind.empty())
            actor.kind = catalog_.index_of(step.kind);
        if (step.look) {
            actor.look = step.look;
            actor.look_start = step.start;
        }
        if (step.at)
            actor.place = destination = *step.at;
        if (step.to && step.to->x != destination.x)
            actor.facing = step.to->x < destination.x ? Facing::left : Facing::right;
        actor.facing = step.facing.value_or(actor.facing);
        if (!step.to && step.hop == 0)
            continue;
        const Vec2 from = std::exchange(destination, step.to.value_or(destination));
        const float spent = time - static_cast<float>(step.start);
        actor.is_moving = spent < static_cast<float>(step.ticks);
        float part = actor.is_moving ? spent / static_cast<float>(step.ticks) : 1;
        if (name.empty()) // The camera eases in and out.
            part = part * part * (3 - 2 * part);
        actor.place = {std::lerp(from.x, destination.x, part),
                       std::lerp(from.y, destination.y, part) - 4 * step.hop * part * (1 - part)};
        actor.climb = actor.is_moving && step.hop != 0 ? 1 - 2 * part : 0;
    }
    return actor;
}

int CutscenePainter::hero_frame_of(const Actor& hero, int time) {
    const HeroLook& look = *base::find_named(hero_looks(), hero.look.value_or("idle"));
    if (look.name != "idle" || !hero.is_moving)
        return look.frames.at((time - hero.look_start) / look.ticks);
    if (hero.climb == 0)
        return running_frame(time);
    return hero.climb > 0 ? pose::rising : pose::falling;
}

std::optional<Quad> CutscenePainter::sprite_of(const std::string& name, float time) const {
    const Actor actor = actor_at(name, time);
    if (actor.look == "")
        return std::nullopt;
    const Point foot = foot_of(actor.place);
    const auto ticks = static_cast<int>(time);
    if (actor.kind) {
        const level::KindInfo& kind = catalog_.kinds[*actor.kind];
        const std::optional<Sheet>& sheet = sheets_[*actor.kind];
        sim::EnemyView figure{*actor.kind, kind.body, {}};
        figure.body.box = standing_on(foot, {kind.body.box.w, kind.body.box.h});
        figure.body.facing = actor.facing;
        figure.meta.animation_start = actor.look_start;
        if (const auto* animation =
                base::find_named(kind.sprite.animations, actor.look.value_or("")))
            figure.meta.animation = static_cast<decltype(figure.meta.animation)>(
                animation - kind.sprite.animations.data());
        return sheet ? std::optional{enemy_quad(kind.sprite, *sheet, figure, ticks)} : std::nullopt;
    }
    const Rect frame =
        name == maps::hero_actor
            ? art_.hero().at(0)
            : piece_frame(
                  scenery_.pieces().find(maps::DecorLayer::behind, actor.look.value()).value(),
                  ticks - actor.look_start);
    return Quad{frame,
                standing_on(foot, {frame.w * art_scale, frame.h * art_scale}),
                {.flip_x = actor.facing == Facing::left}};
}

Point CutscenePainter::center_of(const std::string& actor, float time) const {
    const Vec2 place = actor_at(actor, time).place;
    if (actor.empty())
        return to_point(place * tile_size) + Point{sim::view_size.w / 2, sim::view_size.h / 2};
    const std::optional<Quad> sprite = sprite_of(actor, time);
    return sprite ? sprite->target.center() : foot_of(place) - Point{0, tile_size / 2};
}

void CutscenePainter::draw(Canvas& canvas, float time, const Outfit& outfit, Point shake) {
    const auto ticks = static_cast<int>(time);
    maps::Mood mood = map_.look.mood;
    for (const maps::CutsceneStep& step : script_.steps)
        if (step.start <= ticks)
            mood.light = step.light.value_or(mood.light);
    scenery_.set_mood(mood);

    const Point corner = to_point(actor_at("", time).place * tile_size);
    canvas.look_from({});
    scenery_.paint_sky(canvas, {corner.x, map_.stage.bounds().h - canvas.size().h - corner.y},
                       ticks, [&](Point pixel) { return pixel + corner; });
    canvas.look_from(corner + shake);
    const sim::World untouched;
    const Scenery::SceneState moment{map_.stage, untouched, ticks};
    scenery_.paint_ground(canvas, moment);
    scenery_.hide_passages(canvas, moment, 255);
    for (const std::string& name : actors_) {
        const std::optional<Quad> sprite = sprite_of(name, time);
        const Actor actor = actor_at(name, time);
        if (sprite && name == maps::hero_actor && !actor.kind)
            paint_hero(canvas, art_, outfit, hero_frame_of(actor, ticks), sprite->target,
                       sprite->style);
        else if (sprite)
            canvas.draw(*sprite);
    }
    scenery_.paint_front(canvas, moment);
}

void CutscenePainter::draw_speech(Canvas& canvas, float time, Rect room,
                                  const Translator& translate) const {
    BubbleSpace space{room};
    for (const maps::CutsceneStep& step : script_.steps) {
        const int age = static_cast<int>(time) - step.start;
        if (step.actor.empty() || step.say.empty() || age < 0 || age >= step.ticks)
            continue;
        const std::optional<Quad> sprite = sprite_of(step.actor, time);
        const Point center = center_of(step.actor, time);
        paint_bubble(canvas, art_.font(),
                     {{center.x, (sprite ? sprite->target.y : center.y) - 4},
                      translate(step.say, ""),
                      age + 1},
                     space);
    }
}

} // namespace ledgehop::paint
