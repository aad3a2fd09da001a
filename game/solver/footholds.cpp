#include "solver/footholds.hpp"

#include "physics/keys.hpp"
#include "sim/step.hpp"
#include "solver/search/stepper.hpp"

#include <tuple>
#include <utility>

namespace ledgehop::solver {
namespace {

/// Some keys for a time, and then others until the player has come to rest somewhere new.
struct Manoeuvre {
    Input first;
    int ticks = 0;
    Input then;
};

std::vector<Manoeuvre> plain_manoeuvres() {
    constexpr Input jump{.jump = true};
    constexpr Input up{.up = true};
    constexpr Input down{.down = true};
    using physics::either;
    std::vector<Manoeuvre> all{
        {up, 4, up}, {down, 4, down}, {either(down, jump), 2, {}}, {jump, 10, either(jump, up)}};
    for (const bool right : {true, false}) {
        const Input way{.left = !right, .right = right};
        const Input leap = either(way, jump);
        all.insert(all.end(), {{way, 4, way},
                               {way, 8, {}},
                               {leap, 8, leap},
                               {leap, 6, way},
                               {leap, 10, jump},
                               {leap, 22, jump},
                               {leap, 10, either(leap, up)},
                               {leap, 12, {.left = right, .right = !right, .jump = true}},
                               {jump, 10, leap},
                               {jump, 20, leap}});
    }
    return all;
}

level::Cell cell_of_player(const sim::World& world) {
    const Rect box = world.player.body.box;
    return level::cell_of({box.center().x, box.bottom() - 2});
}

/// Returns whether the player is alive and settled at its end.
template <class Observe>
bool perform(Manoeuvre move, sim::World& world, const sim::Rules& rules, sim::TickReport& report,
             Observe observe) {
    constexpr int longest_fall = 600;
    constexpr int longest_wait = 40;
    const level::Cell from = cell_of_player(world);
    physics::PlayerState& player = world.player;
    player.last_keys = {};
    for (int tick = 0; tick < longest_fall && world.deaths == 0; ++tick) {
        if (tick >= move.ticks && is_settled(player) &&
            (cell_of_player(world) != from || tick >= longest_wait))
            return true;
        Input keys = tick < move.ticks ? move.first : move.then;
        if (player.last_keys.jump && player.body.velocity.y > 0 &&
            player.air_jumps_used < rules.level->tuning.player.options.air_jumps)
            keys.jump = false; // So as to press it again.
        sim::step(world, keys, rules, report);
        observe(world);
    }
    return false;
}

} // namespace

FootholdFinder::FootholdFinder(const level::StageMap& stage, const level::Tuning& tuning,
                               const std::set<level::Cell>& platform_cells) {
    constexpr level::Tiles notable = level::tiles::pickups | level::tiles::goals;
    std::vector<level::Tiles> cells;
    level::for_each_cell(stage, stage.bounds(), [&](level::Cell cell) {
        const level::Tiles here = stage.at(cell);
        cells.push_back(here.without(notable | level::tile::player));
        is_notable_.push_back(here.has(notable));
    });
    const auto index_of = [&](level::Cell cell) {
        return static_cast<std::size_t>(std::int64_t{cell.row} * stage.columns() + cell.column);
    };
    for (const level::Cell deck : platform_cells)
        if (stage.contains(deck) && !stage.has(deck, level::tiles::terrain))
            cells[index_of(deck)] |= level::tiles::platforms;
    for (const level::Placement& enemy : stage.enemies())
        is_notable_[index_of(enemy.cell)] = true;
    cells.front() |= level::tile::player; // A world with none is not played.
    bare_ = std::make_shared<const level::Level>(
        level::Level{{stage.columns(), std::move(cells), {}}, tuning, {}});
}

Footholds FootholdFinder::from(level::Cell start) {
    const level::StageMap& stage = bare_->stage;
    const sim::Rules rules{bare_, {}};
    const std::vector<Manoeuvre> moves = plain_manoeuvres();
    Footholds found;
    sim::TickReport report;
    using Place = std::tuple<level::Cell, physics::Mode, int>;
    std::map<Place, int> earliest; // tick
    std::map<std::pair<int, Place>, sim::World> open;
    const auto observe = [&](const sim::World& world) {
        --ticks_left_;
        if (const level::Cell cell = level::cell_of(world.player.body.box.center());
            stage.contains(cell) && is_notable_[static_cast<std::size_t>(
                                        std::int64_t{cell.row} * stage.columns() + cell.column)])
            found.touched.insert(cell);
    };
    const auto attempt = [&](Manoeuvre move, sim::World world) {
        if (!perform(move, world, rules, report, observe))
            return;
        const level::Cell cell = cell_of_player(world);
        const float speed = world.player.body.velocity.x;
        const int run = speed > 150 ? 1 : speed < -150 ? -1 : 0;
        if (world.player.body.on_ground && stage.contains(cell)) {
            int& ticks = found.ticks_to.try_emplace(cell, world.tick).first->second;
            ticks = std::min(ticks, world.tick);
        }
        const Place place{cell, world.player.mode, run};
        const auto [known, is_new] = earliest.try_emplace(place, world.tick);
        if (!is_new && known->second <= world.tick)
            return;
        open.erase({std::exchange(known->second, world.tick), place});
        open.emplace(std::pair{world.tick, place}, std::move(world));
    };

    sim::World first = sim::empty_world(*bare_);
    first.player = physics::player_at(start);
    first.player.body.health = 1;
    attempt({}, first);
    while (!open.empty() && !is_spent()) {
        const sim::World from = std::move(open.extract(open.begin()).mapped());
        for (const Manoeuvre move : moves)
            attempt(move, from);
    }
    found.is_whole = open.empty();
    return found;
}

} // namespace ledgehop::solver
