#include "sim/picture.hpp"
#include "sim/step.hpp"
#include "sim/tick/joining.hpp"
#include "testkit/sketch.hpp"

#include <ledgehop/testkit.hpp>

#include <algorithm>
#include <bitset>
#include <ostream>
#include <utility>

namespace ledgehop {

/// A bitset, because `test` and `set` throw for a bad channel.
using Signals = std::bitset<LH_SIGNALS>;

namespace {

sim::PlayerIndex index_of_player(int number) {
    if (number < 1 || number > sim::most_players)
        throw std::runtime_error{"the players are 1 and 2, not " + std::to_string(number)};
    return static_cast<sim::PlayerIndex>(number - 1);
}

} // namespace

struct Scene::State {
    std::shared_ptr<host::Activity> activity = std::make_shared<host::Activity>();
    sim::Rules rules;
    sim::World world;
    sim::TickReport report;
    std::vector<sim::BodyEvent> events;
    std::vector<std::string> notes;
    std::vector<std::string> sounds;
    std::vector<std::string> effects;
    std::map<std::pair<Id, std::string>, double> watched;

    sim::TickInput present; ///< With no key held.
    sim::PlayerIndex selected = 0;

    [[nodiscard]] const sim::Hero& hero() const { return world.players[selected]; }
    [[nodiscard]] const sim::PlayerPresentation& shown() const {
        return world.presentation.players[selected];
    }

    void step(Input first, Input second = {}) {
        sim::TickInput input = present;
        if (first != Input{})
            input.players[0] = first;
        if (second != Input{})
            input.players[1] = second;
        present = input.released();
        sim::step(world, input, rules, report);
        for (const sim::Watch& watch : report.watches)
            watched[{watch.id, std::string{report.read(watch.name)}}] = watch.value;
        events.insert(events.end(), report.events.begin(), report.events.end());
        for (const sim::Note& note : report.notes)
            notes.emplace_back(report.read(note.text));
        for (const sim::Sound& sound : report.sounds)
            sounds.emplace_back(report.read(sound.name));
        for (const sim::Effect& effect : report.effects)
            effects.emplace_back(sim::Effect::names.at(static_cast<std::size_t>(effect.type)));
    }

    [[nodiscard]] sim::Picture draw() const {
        sim::Picture picture =
            sim::draw_picture(world, rules, {rules.level->stage.bounds(), 1, world.tick == 0});
        const std::vector<std::string> warnings =
            sim::DrawingWarnings{}.new_warnings(picture, world, rules.level->catalog);
        if (!warnings.empty())
            throw std::runtime_error{warnings.front()};
        return picture;
    }

    [[nodiscard]] SceneEnemy enemy_at(sim::Slot slot) const {
        const sim::EnemyView enemy = sim::view_of(world, slot);
        const level::KindInfo& kind = rules.level->catalog.kinds[slot.kind];
        const std::vector<level::AnimationInfo>& animations = kind.sprite.animations;
        return {enemy.body, enemy.meta.id, enemy.meta.parent, kind.name,
                animations.empty() ? "" : animations[enemy.meta.animation].name};
    }
};

Scene::Scene(const std::vector<std::string>& rows, const SceneOptions& options)
    : state_{std::make_unique<State>()} {
    state_->rules = host::make_rules(testkit::game_from_sketch(rows, options), *state_->activity);
    state_->rules.wants_picture = true;
    state_->world = sim::empty_world(*state_->rules.level);
    sim::populate(state_->world, state_->rules);
    if (index_of_player(options.players) == 1) {
        state_->present = state_->report.input = {Input{}, Input{}};
        sim::join_and_leave(state_->world, *state_->rules.level, state_->report);
    }
}

Scene::Scene(const Scene& other) : state_{std::make_unique<State>(*other.state_)} {}

Scene& Scene::operator=(const Scene& other) {
    if (this != &other)
        *state_ = *other.state_;
    return *this;
}

Scene::~Scene() = default;

void Scene::run(int ticks, Input keys) {
    for (; ticks > 0; --ticks)
        state_->step(keys);
}

void Scene::run(int ticks, Input first, Input second) {
    state_->present.players[1] = Input{};
    for (; ticks > 0; --ticks)
        state_->step(first, second);
}

void Scene::leave(int player_number) {
    const sim::PlayerIndex index = index_of_player(player_number);
    if (!state_->present.players[sim::partner_of(index)])
        throw std::runtime_error{"the only player cannot leave"};
    state_->present.players[index].reset();
}

bool Scene::run_until(const std::function<bool()>& done, Input keys, int limit) {
    for (; !done(); --limit) {
        if (limit <= 0)
            return false;
        state_->step(keys);
    }
    return true;
}

bool Scene::run_until(Event event, Input keys, int limit) {
    const int before = count(event);
    return run_until([&] { return count(event) > before; }, keys, limit);
}

SceneEnemy Scene::enemy(Id id) const {
    const std::optional<sim::Slot> slot = sim::find_enemy(state_->world, id);
    if (!slot)
        throw std::runtime_error{"there is no enemy " + std::to_string(id) + " at tick " +
                                 std::to_string(tick())};
    return state_->enemy_at(*slot);
}

bool Scene::alive(Id id) const {
    return sim::find_enemy(state_->world, id).has_value();
}

std::vector<SceneEnemy> Scene::enemies(std::string_view kind) const {
    std::vector<SceneEnemy> found;
    sim::for_each_enemy(state_->world, [&](sim::Slot slot) {
        if (kind.empty() || state_->rules.level->catalog.kinds[slot.kind].name == kind)
            found.push_back(state_->enemy_at(slot));
    });
    std::ranges::sort(found, {}, &SceneEnemy::id);
    return found;
}

Body& Scene::player() {
    return player(state_->selected + 1);
}

Body& Scene::player(int number) {
    sim::Hero& hero = state_->world.players[index_of_player(number)];
    if (!hero.is_present())
        throw std::runtime_error{"player " + std::to_string(number) + " is not in the game"};
    return hero.body;
}

void Scene::select_player(int number) {
    state_->selected = index_of_player(number);
}

void Scene::drop_player_on(Id id) {
    if (!state_->rules.level->stage.start())
        throw std::runtime_error{"the sketch has no player, P, to drop"};
    const Rect target = enemy(id).box;
    player().box = target.moved(0, -target.h).resized(physics::player_hitbox);
    player().velocity = {0, 600};
    player().on_ground = false;
    const auto meetings = [&] { return count(Event::stomp) + count(Event::hurt) + deaths(); };
    const int before = meetings();
    if (!run_until([&] { return meetings() > before; }, {}, 10))
        throw std::runtime_error{"the dropped player did not meet enemy " + std::to_string(id)};
}

int Scene::count(Event event) const {
    return static_cast<int>(std::ranges::count(state_->events, event, &sim::BodyEvent::event));
}

int Scene::count(Event event, Id id) const {
    return static_cast<int>(std::ranges::count_if(state_->events, [&](const sim::BodyEvent& each) {
        return each.event == event && each.id == id;
    }));
}

const std::vector<std::string>& Scene::notes() const {
    return state_->notes;
}

const std::vector<std::string>& Scene::sounds() const {
    return state_->sounds;
}

double Scene::watched(std::string_view name, Id id) const {
    const auto found = state_->watched.find({id, std::string{name}});
    if (found == state_->watched.end())
        throw std::runtime_error{"enemy " + std::to_string(id) + " has not watched '" +
                                 std::string{name} + "'"};
    return found->second;
}

Id Scene::on(Id id) const {
    const sim::World& world = state_->world;
    return id == sim::player_id
               ? state_->hero().on
               : sim::view_of(world, sim::find_enemy(world, enemy(id).id).value()).meta.on;
}

std::string Scene::mode() const {
    return sim::mode_of(state_->hero());
}

Tile Scene::tile_at(int column, int row) const {
    return sim::tiles_of(state_->world, state_->rules.level->stage)
        .exact_tile_at(level::Cell{column, row}.box().center());
}

bool Scene::signal(int channel) const {
    return Signals{state_->world.state.signals}.test(static_cast<std::size_t>(channel));
}

void Scene::set_signal(int channel, bool on) {
    std::uint64_t& signals = state_->world.state.signals;
    signals = Signals{signals}.set(static_cast<std::size_t>(channel), on).to_ullong();
}

std::string Scene::said() const {
    return state_->world.presentation.line ? state_->world.presentation.line.value : "";
}

std::string Scene::offered() const {
    return state_->shown().action ? state_->shown().action.label : "";
}

std::string Scene::pose() const {
    const sim::ExclusiveRequest<sim::Pose>& pose = state_->shown().pose;
    return std::string{pose ? sim::pose_names.at(static_cast<std::size_t>(pose.value)) : ""};
}

Id Scene::held_by(Id id) const {
    return id == sim::player_id ? state_->hero().held_by : sim::holder_of(state_->world, id);
}

std::vector<SceneDrawing> Scene::drawings(std::string_view shape) const {
    if (!shape.empty() && std::ranges::count(sim::shape_names, shape) == 0)
        throw std::runtime_error{"'" + std::string{shape} + "' is not a function of Canvas"};
    const sim::Picture picture = state_->draw();
    std::vector<SceneDrawing> found;
    for (const std::vector<sim::Drawing>* list :
         {&std::as_const(state_->world).presentation.drawings, &picture.drawings})
        for (const sim::Drawing& each : *list)
            if (const std::string_view name =
                    sim::shape_names.at(static_cast<std::size_t>(each.shape));
                shape.empty() || name == shape)
                found.push_back({each.id, std::string{name}, each.from, each.to, each.size,
                                 each.frame, each.turns, each.color,
                                 std::string{each.text.in(picture.text)}, each.on_screen});
    return found;
}

float Scene::darkness() const {
    return state_->draw().darkness;
}

Rect Scene::camera_limits() const {
    return state_->world.presentation.camera_limits().value_or(state_->rules.level->stage.bounds());
}

uint32_t Scene::tint(Id id) const {
    const sim::World& world = state_->world;
    if (id == sim::player_id)
        return state_->shown().tint ? state_->shown().tint.value : LH_WHITE;
    return sim::BodyTints{world, state_->draw()}.of(id);
}

const std::vector<std::string>& Scene::effects() const {
    return state_->effects;
}

int Scene::coins_in_hand() const {
    return sim::coins_in_hand(state_->world);
}

std::string Scene::exit() const {
    return state_->world.exit;
}

int Scene::coins() const {
    return state_->world.coins;
}

int Scene::lives() const {
    return state_->world.lives;
}

int Scene::tick() const {
    return state_->world.tick;
}

int Scene::deaths() const {
    return state_->world.deaths;
}

bool Scene::cleared() const {
    return state_->world.outcome == sim::Outcome::cleared;
}

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

std::ostream& operator<<(std::ostream& out, Vec2 vector) {
    return out << '(' << vector.x << ", " << vector.y << ')';
}

std::ostream& operator<<(std::ostream& out, Rect box) {
    return out << box.w << 'x' << box.h << " at " << Point{box.x, box.y};
}

std::ostream& operator<<(std::ostream& out, Facing facing) {
    return out << (facing == Facing::left ? "left" : "right");
}

} // namespace ledgehop
