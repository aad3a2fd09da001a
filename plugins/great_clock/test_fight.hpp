// For the tests: the clock in a room of one screen, with short cuts to each moment of the fight.
#pragma once

#include "act.hpp"

#include <ledgehop/testkit.hpp>

#include <algorithm>

namespace ledgehop {

using great_clock::Act;

struct ClockFight : Scene {
    static constexpr int floor_row = 16, floor = floor_row * tile_size, middle = 15 * tile_size;
    static constexpr Id clock_id = 1;

    static std::vector<std::string> room() {
        std::vector<std::string> rows(floor_row - 1, "#............................#");
        rows.insert(rows.end(), {"#.......P......X...........T.#", std::string(30, '#')});
        return rows;
    }

    explicit ClockFight(int phase, const std::string& params = "",
                        const std::vector<std::string>& rows = room())
        : Scene{
              rows,
              {.legend = {{'X', "great_clock first_phase=" + std::to_string(phase) + " " + params},
                          {'T', "tongue given=true"}},
               .tuning = "[player]\nhearts = 2"}} {}

    [[nodiscard]] SceneEnemy clock() const { return enemy(clock_id); }
    [[nodiscard]] Act act() const { return static_cast<Act>(static_cast<int>(watched("act"))); }
    [[nodiscard]] int hits() const { return static_cast<int>(watched("hits")); }

    /// Of a pair of parts, the left one.
    [[nodiscard]] SceneEnemy part(const std::string& name) const {
        return enemies("great_clock_" + name).at(0);
    }

    /// Puts the player `across` px from the arena's middle, with its feet `height` px up.
    void stand_at(int across, int height = 0) {
        Rect& box = player().box;
        box = Rect{middle + across, floor - height, 0, 0}.resized({box.w, box.h});
        player().velocity = {};
    }

    /// Keeps the player out of harm's way, above the arena, until `done`.
    [[nodiscard]] bool hide_until(const std::function<bool()>& done) {
        run(1); // The clock wakes only for a player on its floor.
        return run_until(
            [&] {
                stand_at(0, 560);
                return done();
            },
            {}, 1500);
    }

    void hide_for(int ticks) {
        const int end = tick() + ticks;
        static_cast<void>(hide_until([&] { return tick() >= end; }));
    }

    [[nodiscard]] bool reaches(Act wanted) {
        return hide_until([&] { return act() == wanted; });
    }

    void stomp(Id id) {
        drop_player_on(id);
        run(2);
    }

    [[nodiscard]] bool dazes_cuckoo() {
        if (!reaches(Act::taunt))
            return false;
        hide_for(20);
        stand_at(-120, 80);
        run(10, {.action = true});
        hide_for(10);
        return act() == Act::dazed;
    }

    [[nodiscard]] bool pulls_plug() {
        if (!hide_until([&] { return !enemies("great_clock_plug").empty(); }))
            return false;
        stand_at(part("plug").box.center().x - middle, 200);
        return run_until([&] { return act() == Act::stunned; }, {.action = true}, 40);
    }

    /// Wins the next round, whichever phase it is in.
    [[nodiscard]] bool scores() {
        run(1);
        const int before = hits();
        if (before < 2 && dazes_cuckoo()) {
            stomp(part("cuckoo").id);
        } else if (before >= 2 && before < 4 && reaches(Act::jam)) {
            hide_for(2);
            stomp(enemies("great_clock_bell").at(before == 2 ? 0 : 1).id);
        } else if (before >= 4 && pulls_plug()) {
            hide_for(60);
            stomp(clock_id);
        }
        return hits() == before + 1;
    }
};

} // namespace ledgehop
