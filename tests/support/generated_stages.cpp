#include "support/generated_stages.hpp"

#include "base/numbers.hpp"
#include "support/scripted_player.hpp"
#include "testkit/sketch.hpp"

#include <fmt/format.h>

#include <array>

namespace ledgehop::test {
namespace {

constexpr int map_rows = 20;
constexpr int walk_row = 16; ///< The row above the ground.
constexpr Input go_left{.left = true};
constexpr Input go_right{.right = true};

using Script = std::function<void(ScriptedPlayer&)>;

/// Draws a stage from left to right.
class StageDrawer {
public:
    explicit StageDrawer(std::uint32_t& random) : random_{random} {}

    GeneratedStage stage{std::vector<std::string>(map_rows), {}, {}, {}};

    int between(int least, int most) {
        return least + static_cast<int>(base::next_random(random_) %
                                        static_cast<std::uint32_t>(most - least + 1));
    }
    bool by_chance() { return between(0, 1) == 1; }
    int new_signal() { return ++signals_; }

    /// Adds columns whose ground is that much higher than usual, and returns the first.
    int ground(int columns, int rise = 0) {
        for (int row = 0; row < map_rows; ++row)
            line(row).append(static_cast<std::size_t>(columns), row > walk_row - rise ? '#' : '.');
        return static_cast<int>(line(0).size()) - columns;
    }
    int pit(int columns) { return ground(columns, -map_rows); }
    /// Solid from the top of the map, but for that many rows above the ground.
    int wall(int columns, int opening = 0) {
        const int first = ground(columns);
        for (int row = 0; row <= walk_row - opening; ++row)
            put(first, walk_row - row, '#', columns);
        return first;
    }

    /// `rise` counts rows up from the one above the ground.
    void put(int column, int rise, char tile, int columns = 1) {
        const auto count = static_cast<std::size_t>(columns);
        line(walk_row - rise).replace(static_cast<std::size_t>(column), count, count, tile);
    }
    void body(int column, int rise, const std::string& words) {
        const char letter =
            std::string_view{"abcdefghijklmnpqrstuvxyz0123456789"}.at(stage.legend.size());
        stage.legend[letter] = words;
        put(column, rise, letter);
    }

private:
    std::string& line(int row) { return stage.rows.at(static_cast<std::size_t>(row)); }

    std::uint32_t& random_;
    int signals_ = 0;
};

/// A lift that goes between two places, by up to two random points. It may start at either end.
void draw_lift(StageDrawer& map, level::Cell near, level::Cell far) {
    std::vector<level::Cell> stops{near};
    for (int extra = map.between(0, 2); extra > 0; --extra)
        stops.push_back({map.between(near.column, far.column), map.between(0, 9)});
    stops.push_back(far);
    if (map.by_chance())
        std::ranges::reverse(stops);
    if (map.between(0, 3) == 0)
        stops.push_back(stops.front());
    std::string path;
    for (const level::Cell stop : std::span{stops}.subspan(1))
        path += fmt::format(" {},{}", stop.column - stops[0].column, stops[0].row - stop.row);
    constexpr std::array speeds{12, 20, 35, 60, 60, 90, 140, 220, 400};
    const int speed = speeds.at(static_cast<std::size_t>(map.between(0, speeds.size() - 1)));
    const int width = map.between(1, 3);
    const int pause = map.by_chance() ? map.between(0, 40) : map.between(0, 400);
    map.body(stops[0].column, stops[0].row,
             fmt::format("lift path=\"{}\" speed={} width={} pause={}", path.substr(1), speed,
                         width, pause));
}

Script riding_from(int edge, int landing) {
    return [=](ScriptedPlayer& player) {
        player.walk_to(edge);
        player.when_possible([](ScriptedPlayer& it) {
            it.jump(go_right, 16);
            return it.state().on != 0;
        });
        player.when_possible([&](ScriptedPlayer& it) {
            it.jump(go_right, 24);
            return it.state().on == 0 && it.cell().column >= landing;
        });
    };
}

Script lift_over_a_pit(StageDrawer& map) {
    const int width = map.between(10, 34);
    const int pit = map.pit(width);
    draw_lift(map, {pit + 1, 0}, {pit + width - 2, 0});
    return riding_from(pit - 1, map.ground(3));
}

Script lift_up_a_cliff(StageDrawer& map) {
    const int width = map.between(5, 12);
    const int rise = map.between(6, 11);
    const int pit = map.pit(width);
    draw_lift(map, {pit + 1, 0}, {pit + width - 2, rise});
    return riding_from(pit - 1, map.ground(5, rise));
}

/// Draws a stretch of ground with a body on it, or on a ledge above it. The script touches the
/// body.
Script fetching(StageDrawer& map, const std::string& words, int* column = nullptr) {
    const int first = map.ground(map.between(10, 26));
    const int ledges = map.between(0, 3);
    if (column != nullptr)
        *column = first + 3;
    for (int ledge = 1; ledge <= ledges; ++ledge)
        map.put(first + 2, 3 * ledge - 1, '=', 3);
    map.body(first + 3, 3 * ledges, words);
    return [=](ScriptedPlayer& player) {
        player.walk_to(first + 3);
        for (int ledge = 0; ledge < ledges; ++ledge)
            player.jump({});
    };
}

Script followed_by(const Script& first, const Script& second) {
    return [=](ScriptedPlayer& player) {
        first(player);
        second(player);
    };
}

Script door_through_a_wall(StageDrawer& map) {
    int door = 0;
    const Script fetch = fetching(map, "", &door);
    const int wall = map.wall(map.between(1, 4));
    const int exit = map.ground(3) + 1;
    const bool is_portal = map.by_chance();
    const std::string portal = fmt::format("portal pair={}", wall);
    map.stage.legend.rbegin()->second = is_portal ? portal : fmt::format("door dx={}", exit - door);
    if (is_portal)
        map.body(exit, 0, portal);
    return [=](ScriptedPlayer& player) {
        ScriptedPlayer walker = player;
        walker.hold_until(go_right, [&](const auto& it) { return it.cell().column > wall; });
        if (walker.is_well())
            return player = walker, void();
        fetch(player);
        player.hold({.up = true}, 2);
        player.land({});
    };
}

Script key_and_lock(StageDrawer& map) {
    const int signal = map.new_signal();
    const bool is_key = map.by_chance();
    Script fetch = fetching(map, fmt::format("{} signal={}", is_key ? "key" : "lever", signal));
    map.body(map.wall(1, 2), 0, fmt::format("{} signal={}", is_key ? "lock" : "gate", signal));
    return fetch;
}

Script timed_gate(StageDrawer& map) {
    const int signal = map.new_signal();
    Script fetch =
        fetching(map, fmt::format("plate signal={} hold={}", signal, map.between(200, 300)));
    map.body(map.wall(1, 2), 0, fmt::format("gate signal={}", signal));
    return fetch;
}

Script crate_as_a_step(StageDrawer& map) {
    map.body(map.ground(map.between(4, 12)) + 1, 0, "crate");
    const int cliff = map.ground(4, 5);
    return [=](ScriptedPlayer& player) {
        player.hold_until(go_right, [&](const auto& it) { return it.cell().column == cliff - 2; });
        player.hold(go_right, 40);
        player.jump(go_right);
        player.jump(go_right, 40);
    };
}

/// The crate must be pushed back toward the start.
Script crate_on_a_plate(StageDrawer& map) {
    const int signal = map.new_signal();
    const int stop = map.ground(1, 1);
    const int crate = stop + map.between(3, 7);
    map.ground(crate - stop + map.between(6, 14));
    map.body(stop + 1, 0, fmt::format("plate signal={}", signal));
    map.body(crate, 0, "crate");
    map.body(map.wall(1, 2), 0, fmt::format("gate signal={}", signal));
    return [=](ScriptedPlayer& player) {
        player.walk_to(stop - 1);
        player.jump(go_right, 12);
        player.walk_to(crate - 1);
        player.jump(go_right, 30);
        player.hold(go_left, 320);
    };
}

/// Draws a tunnel with something in it that can be run past only now and then.
Script timed_tunnel(StageDrawer& map, int height, int rise, const std::string& words) {
    const int tunnel = map.wall(7, height);
    map.body(tunnel + 3, rise, words);
    return [=](ScriptedPlayer& player) {
        player.walk_to(tunnel - 1);
        player.when_possible([&](ScriptedPlayer& it) { return it.run_to(tunnel + 7), true; });
    };
}

Script laser_in_a_tunnel(StageDrawer& map) {
    const int on = map.between(60, 1500);
    const int off = map.between(25, 90);
    return timed_tunnel(map, 2, 2, fmt::format("laser angle=0.25 on={} off={}", on, off));
}

Script chain_in_a_tunnel(StageDrawer& map) {
    return timed_tunnel(map, 2, 2, fmt::format("chain links=7 period={}", map.between(90, 1200)));
}

/// A spiny patrols a tunnel that is too low to jump in, and can be jumped only at its mouth.
Script patrol_in_a_tunnel(StageDrawer& map) {
    const int step = map.ground(1, 1);
    map.ground(5);
    const int length = map.between(6, 14);
    map.body(map.wall(length, 1) + length - 1, 0,
             fmt::format("spiny speed={}", map.between(20, 90)));
    const int end = map.ground(1, -1);
    return [=](ScriptedPlayer& player) {
        player.walk_to(step - 1);
        player.jump(go_right, 10);
        player.when_possible([&](ScriptedPlayer& it) {
            it.jump(go_right, 24);
            it.run_to(end);
            return true;
        });
        player.land({});
        player.jump(go_right, 14);
    };
}

Script dash_over_a_pit(StageDrawer& map) {
    const Script fetch = fetching(map, "dash");
    const int pit = map.pit(9);
    const int landing = map.ground(3);
    return followed_by(fetch, [=](ScriptedPlayer& player) {
        player.walk_to(pit - 4);
        player.run_to(pit);
        player.when_possible(
            [&](ScriptedPlayer& it) {
                it.hold({.right = true, .jump = true, .action = true}, 2);
                it.land(go_right);
                return it.cell().column >= landing - 1;
            },
            {.right = true, .jump = true});
    });
}

Script feather_up_a_cliff(StageDrawer& map) {
    const Script fetch = fetching(map, "feather");
    const int cliff = map.ground(4, map.between(6, 7));
    return followed_by(fetch, [=](ScriptedPlayer& player) {
        player.walk_to(cliff - 1);
        player.hold({.jump = true}, 22);
        player.hold({}, 1);
        player.jump(go_right, 40);
    });
}

Script vine_over_a_pit(StageDrawer& map) {
    const int width = map.between(9, 12);
    const int length = map.between(6, 8);
    const int pit = map.pit(width);
    map.body(pit + 4, length + 1, fmt::format("vine length={}", length));
    const int landing = map.ground(4);
    return [=](ScriptedPlayer& player) {
        player.walk_to(pit - 4);
        player.run_to(pit - 1);
        player.hold_until({.right = true, .jump = true},
                          [](const auto& it) { return it.state().is_held(); });
        player.when_possible(
            [&](ScriptedPlayer& it) {
                it.hold(go_right, 1);
                it.jump(go_right);
                return it.cell().column >= landing;
            },
            go_right);
    };
}

Script catapult_over_a_pit(StageDrawer& map) {
    const int width = map.between(9, 18);
    const int catapult = map.ground(4) + 2;
    map.body(catapult, 0,
             fmt::format("catapult facing=right height=7 distance={} wind_up={}", width + 4,
                         map.between(10, 240)));
    map.pit(width);
    const int landing = map.ground(7);
    return [=](ScriptedPlayer& player) {
        player.walk_to(catapult - 2);
        player.jump(go_right, 14);
        player.hold_until({}, [&](const auto& it) { return it.cell().column >= landing; });
        player.land({});
    };
}

/// A ghost that is frozen makes a stepping stone.
Script frost_over_a_pit(StageDrawer& map) {
    const Script fetch = fetching(map, "frost");
    const int pit = map.pit(10);
    map.body(pit + 4, 0, "ghost speed=0");
    const int landing = map.ground(3);
    return followed_by(fetch, [=](ScriptedPlayer& player) {
        player.walk_to(pit - 1);
        player.hold({.action = true}, 2);
        player.hold({}, 40);
        player.jump(go_right, 36);
        player.jump(go_right);
        player.walk_to(landing + 1);
    });
}

struct Obstacle {
    const char* name;
    Script (*draw)(StageDrawer&);
};

constexpr std::array<Obstacle, 18> obstacles{{{"lift over a pit", lift_over_a_pit},
                                              {"lift over a pit", lift_over_a_pit},
                                              {"lift over a pit", lift_over_a_pit},
                                              {"lift up a cliff", lift_up_a_cliff},
                                              {"door", door_through_a_wall},
                                              {"key", key_and_lock},
                                              {"key", key_and_lock},
                                              {"timed gate", timed_gate},
                                              {"crate as a step", crate_as_a_step},
                                              {"crate on a plate", crate_on_a_plate},
                                              {"laser", laser_in_a_tunnel},
                                              {"chain", chain_in_a_tunnel},
                                              {"patrol", patrol_in_a_tunnel},
                                              {"dash", dash_over_a_pit},
                                              {"feather", feather_up_a_cliff},
                                              {"vine", vine_over_a_pit},
                                              {"catapult", catapult_over_a_pit},
                                              {"frost", frost_over_a_pit}}};

} // namespace

GeneratedStage winnable_stage(std::uint32_t seed) {
    // Only the numbers are drawn again if the script loses, so that no obstacle becomes rarer.
    constexpr int most_tries = 200;
    std::vector<Obstacle> chosen(1 + base::next_random(seed) % 4);
    for (Obstacle& obstacle : chosen)
        obstacle = obstacles.at(base::next_random(seed) % obstacles.size());
    for (int tries = 0;; ++tries) {
        StageDrawer map{seed};
        map.put(map.ground(5) + 1, 0, 'P');
        std::vector<std::pair<Script, int>> scripts;
        for (const Obstacle& obstacle : chosen) {
            Script script = obstacle.draw(map);
            scripts.emplace_back(std::move(script), map.ground(map.between(7, 10)) + 4);
            map.stage.obstacles += std::string{obstacle.name} + "; ";
        }
        map.put(map.ground(3) + 1, 0, 'G');
        map.stage.game = testkit::game_from_sketch(map.stage.rows, {map.stage.legend});

        host::Activity activity;
        const sim::Rules rules = host::make_rules(map.stage.game, activity);
        ScriptedPlayer player{rules};
        for (const auto& [script, rest] : scripts) {
            script(player);
            player.run_to(rest);
            player.land({});
        }
        player.hold(go_right, 120);
        if (player.is_well() && player.world().outcome == sim::Outcome::cleared)
            return std::move(map.stage);
        if (tries == most_tries)
            throw std::logic_error{"the script cannot win " + map.stage.obstacles};
    }
}

} // namespace ledgehop::test
