#include "check/kind_trial.hpp"

#include "check/pointer_scan.hpp"
#include "check/random_stage.hpp"
#include "host/worker/job.hpp"
#include "host/worker/tick_loop.hpp"
#include "host/worker/wire.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/world_hash.hpp"

#include <cereal/types/set.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace ledgehop::check {
namespace {

/// A built-in kind that hits and throws the others. No plugin can take this name, and the name
/// sorts last.
constexpr const char* hitter = "~hitter";

/// A module's trial ends early once it has used this much, so that a heavy kind is checked soon.
constexpr std::int64_t fuel_for_a_trial = 30'000'000;

void hit_someone(level::Hook /*hook*/, LhCall& call) {
    while (lh_next(&call))
        if (call.tick % 211 == 0)
            call.host->hit(&call, 1 + call.host->random(&call) % 8);
        else if (call.tick % 499 == 0)
            call.host->launch(&call, 1 + call.host->random(&call) % 8, {-200, -500});
}

host::Game game_for(const KindTrial::Setup& setup, const host::Plugins& plugins) {
    level::Level level{
        {}, {}, plugins.catalog, {.endless_lives = true, .invincible = setup.seed % 3 != 0}};
    level::KindInfo& ours = level.catalog.kinds.emplace_back();
    ours.name = hitter;
    ours.traits = LH_MOVES_BODIES;
    ours.body = {
        .box = {0, 0, 1, 1}, .velocity = {}, .remainder = {}, .stompable = false, .harmful = false};

    std::vector<level::Placement> enemies(setup.bodies, setup.enemy);
    enemies.push_back({{}, hitter, {}, {}});
    level.stage = random_stage(setup.seed, enemies);
    host::Game game{std::make_shared<const level::Level>(std::move(level)), plugins};
    game.is_strict = true;
    return game;
}

std::uint64_t hash_with_traits(const sim::World& world, const level::Catalog& catalog) {
    base::Hasher hash;
    hash.add(static_cast<std::int64_t>(sim::observable_hash(world, catalog)));
    sim::for_each_enemy(world, [&](sim::Slot slot) {
        const sim::EnemyView enemy = sim::view_of(world, slot);
        hash.add((enemy.body.stompable ? 1 : 0) + (enemy.body.harmful ? 2 : 0) +
                 4 * enemy.meta.animation);
    });
    return hash.value();
}

/// Notes which of a kind's hooks run, and measures their time and fuel. The first update is not
/// timed, since it loads the library.
struct HookMeter {
    std::set<level::Hook> hooks_run;
    std::chrono::duration<double, std::nano> total{};
    double bodies = 0;
    int slow_ticks = 0; ///< In a row, so that one stall of the machine counts for nothing.
    std::int64_t total_fuel = 0;
    std::int64_t fuel_for_updates = 0;
    std::int64_t most_fuel = 0; ///< For one body.

    /// A module is limited by its fuel instead.
    [[nodiscard]] bool is_too_slow() const {
        return total_fuel == 0 && slow_ticks > 1 && total > std::chrono::seconds{1};
    }

    sim::Behaviour around(sim::Behaviour inner) {
        return [this, inner = std::move(inner)](level::Hook hook, LhCall& call) {
            const auto start = std::chrono::steady_clock::now();
            const sim::TickFuel& fuel = sim::HookCall::of(&call).context->fuel;
            const std::int64_t fuel_before = fuel.left();
            inner(hook, call);
            const std::int64_t burnt = fuel_before - fuel.left();
            total_fuel += burnt;
            most_fuel = std::max(most_fuel, burnt / std::max<std::int64_t>(call.count, 1));
            hooks_run.insert(hook);
            if (hook == level::Hook::update && call.tick > 1) {
                const auto taken = std::chrono::steady_clock::now() - start;
                slow_ticks = taken > call.count * KindTrial::slowest_body ? slow_ticks + 1 : 0;
                total += taken;
                fuel_for_updates += burnt;
                bodies += call.count;
            }
        };
    }
};

struct TrialJob {
    using Output = Observations;

    std::size_t kind = 0;
    std::uint32_t seed = 0;
    int ticks = 0;

    std::optional<sim::World> from;
    bool draws = false;

    void operator()(const sim::Rules& rules, const host::Post<Output>& post) const {
        post(observe(rules));
    }

    /// Now and then, puts the player inside a body or drops the player onto a stompable body.
    void provoke(sim::World& world) const {
        const std::vector<Body>& bodies = world.pools[kind].bodies;
        const int round = world.tick / 131;
        if (world.tick % 131 != 130 || bodies.empty() || world.death_pause)
            return;
        const bool stomps = round % 2 == 1;
        const auto stompable = std::ranges::find_if(bodies, &Body::stompable);
        const Body& chosen = bodies[static_cast<std::size_t>(round) % bodies.size()];
        const Rect target =
            stomps && !chosen.stompable && stompable != bodies.end() ? stompable->box : chosen.box;
        Body& player = world.player().body;
        player.box = target.moved(0, stomps ? -target.h : 0).resized(physics::player_hitbox);
        player.velocity = {0, 600};
    }

    /// Throws FaultError.
    void draw(const sim::World& world, const sim::Rules& rules, Observations& seen) const {
        const Point player = world.player().body.box.center();
        const Rect view =
            Rect{player.x, player.y, 0, 0}.grown(sim::view_size.w / 2, sim::view_size.h / 2);
        const sim::Picture picture =
            sim::draw_picture(world, rules, {.view = view, .is_preview = world.tick == 1});
        if (!picture.faults.empty())
            throw sim::FaultError{picture.faults.front()};
        seen.overdrawn = seen.overdrawn || std::ranges::count(picture.overdrawn_kinds, kind) > 0;
        for (const sim::Drawing& drawing : picture.drawings)
            if (drawing.kind == kind &&
                (drawing.shape == sim::Shape::frame || drawing.shape == sim::Shape::tiled))
                seen.highest_frame = std::max(seen.highest_frame, drawing.frame);
    }

    [[nodiscard]] Observations observe(sim::Rules rules) const {
        HookMeter meter;
        rules.behaviours[kind] = meter.around(rules.behaviours[kind]);
        rules.behaviours.back() = hit_someone;
        sim::World world = from ? *from : host::start_world(rules);

        // Not a round number, which a static counter's own period might divide.
        const int snapshot_tick = 37 + 14 * static_cast<int>(seed % 16);

        Observations seen;
        const auto after_tick = [&](const sim::World& /*world*/, const sim::TickReport& report) {
            seen.hashes.push_back(hash_with_traits(world, rules.level->catalog));
            if (draws && world.tick % 7 == 1 && sim::has_draw_hooks(world, rules.level->catalog))
                draw(world, rules, seen);
            seen.overcrowded = sim::enemy_count(world) > KindTrial::most_bodies;
            seen.too_slow = meter.is_too_slow();
            for (const sim::Sound& sound : report.sounds)
                if (sound.kind == kind && seen.sounds.size() < 100)
                    seen.sounds.emplace(report.read(sound.name));
            // A hook may set a static that matters only for a while.
            const bool ran_new_hook = world.tick > 1 && meter.hooks_run != seen.hooks_run;
            if (!from && (world.tick == snapshot_tick || ran_new_hook))
                seen.snapshots.push_back(world);
            seen.hooks_run = meter.hooks_run;
            if (world.tick % 16 == 1 && !seen.pointer_offset)
                seen.pointer_offset = find_pointer(world.pools[kind]);
            provoke(world);
            return !seen.overcrowded && !seen.too_slow && meter.total_fuel < fuel_for_a_trial;
        };
        provoke(world);
        host::run_ticks(world, rules, {random_inputs(seed, ticks), ticks}, after_tick);
        seen.nanoseconds = meter.total.count() / std::max(meter.bodies, 1.0);
        seen.fuel = {meter.fuel_for_updates / std::max<std::int64_t>(std::llround(meter.bodies), 1),
                     meter.most_fuel};
        return seen;
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(kind, seed, ticks, from, draws);
    }
};

} // namespace

KindTrial::KindTrial(Setup setup, const host::Plugins& plugins)
    : setup_{std::move(setup)}, game_{game_for(setup_, plugins)},
      kind_{plugins.catalog.index_of(setup_.enemy.kind).value()} {}

Observations KindTrial::run_and_draw() const {
    return host::run_job(game_, TrialJob{kind_, setup_.seed, setup_.ticks, std::nullopt, true});
}

Observations KindTrial::run(const std::optional<sim::World>& from) const {
    return host::run_job(game_, TrialJob{kind_, setup_.seed, setup_.ticks, from});
}

} // namespace ledgehop::check
