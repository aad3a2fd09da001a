// A base for a pickup that the player then carries, such as a new move. It provides the taking, a
// `given` field, and the rules for deaths and for other power-ups, so that the kind needs only its
// move. <ledgehop/enemy.hpp> does not include it.
//
// This power-up makes the action key a rocket jump, once a second:
//
//     #include <ledgehop/power_up.hpp>
//
//     using namespace ledgehop;
//
//     struct Rocket : PowerUp {
//         static constexpr Kind kind =
//             Kind::device({.name = "rocket", .moves_player = true, .reads_keys = true});
//         static constexpr Params params{Param{"given", &Rocket::given}};
//
//         void update(Body& body, Tick& tick) {
//             if (carry(body, tick) && use(60, tick))
//                 tick.launch_player({tick.player.velocity.x, -900});
//         }
//     };
//
//     LEDGEHOP_EXPORT(Rocket)
//
// The bundled ember, frost, dash, glove and tongue are full examples.
#pragma once

#include <ledgehop/canvas.hpp>
#include <ledgehop/enemy.hpp>

namespace ledgehop {

/// After a death, the player has the power-up that it had at the last checkpoint, unless that one
/// was spawned. The base uses `tick.remember` and `body.hidden` for itself. A kind with an
/// `on_spawn` of its own calls `PowerUp::on_spawn` from there.
///
/// What one of two players takes, both have. Each then carries a copy of the body, with fields of
/// its own.
struct PowerUp {
    /// For `carry`. The player has one power-up in each slot, even among different plugins: taking
    /// another sends the first back to its place.
    struct Slot {
        const char* name = "action"; ///< Follows the rule for a kind's name.
        bool stacks = false;         ///< Several of this kind can be carried at once.
    };

    /// How long `use` keeps a press that comes too early.
    static constexpr int press_buffer_ticks = 6;

    bool given = false; ///< The player starts with it. List this in the kind's `params`.
    int rest = 0;       ///< Ticks until `use` can succeed again.

    [[nodiscard]] bool is_carried() const { return taken_at_ != 0 && !has_copies_; }

    void on_spawn(Body& body, Tick& tick) {
        if (tick.is_copy()) {
            body.hidden = true;
            taken_at_ = 1;
            return;
        }
        place_ = body.box;
        body.hidden = tick.remembered() == 0 ? given : tick.remembered() > 0;
        // After a death, what the player took counts as newer than what the map gave.
        taken_at_ = body.hidden ? 1 + tick.remembered() : 0;
    }

    void on_touch(Body& body, Tick& tick) { take("secret", body, tick); }

    /// For an `on_touch` of your own: takes the pickup with that sound, unless it is taken already.
    void take(const char* sound, Body& body, Tick& tick) {
        if (body.hidden)
            return;
        body.hidden = true;
        taken_at_ = 2 + tick.number;
        remember(1, tick);
        tick.play_sound(sound);
        tick.burst(body.box.center(), "stars");
    }

    /// Call it once in every `update`. Returns whether the player carries the power-up. If so, the
    /// body has the player's box, so that its sounds come from there.
    bool carry(Body& body, Tick& tick, Slot slot) {
        rest -= rest > 0 ? 1 : 0;
        press_ -= press_ > 0 ? 1 : 0;
        if (tick.player.box.x < 0) // A preview has no player.
            return false;
        if (taken_at_ == 0) {
            // Back in its place, the pickup waits for the player to leave, or two would swap
            // forever.
            body.hidden = body.hidden && tick.any_player_in(body.box.grown(16, 16));
            return false;
        }
        if (!tick.is_copy() && meets_newer(body, tick, slot)) {
            taken_at_ = 0;
            remember(-1, tick);
        }
        has_copies_ = taken_at_ != 0 && tick.copy_for_each_player();
        body.box = taken_at_ != 0 ? tick.player.box : place_;
        if (has_copies_) // The originals keep together, for `meets_newer`.
            tick.for_leader([&](const Tick& leader) { body.box = leader.player.box; });
        return is_carried();
    }
    bool carry(Body& body, Tick& tick) { return carry(body, tick, {}); }

    /// Call it on every tick that `carry` is true. Returns true once for a press of the action key,
    /// if `is_ready` and the last use's `rest_ticks` are over. The kind needs `.reads_keys`.
    [[nodiscard]] bool use(int rest_ticks, const Tick& tick, bool is_ready = true) {
        if (tick.player.pressed.action)
            press_ = press_buffer_ticks;
        if (press_ == 0 || rest > 0 || !is_ready)
            return false;
        press_ = 0;
        rest = rest_ticks;
        return true;
    }

    /// For `draw`: floats a frame behind the player's head, to show what the player carries.
    void draw_badge(int frame, Canvas& canvas) const {
        const Point offset{22 * canvas.player.facing, 22 + canvas.number / 20 % 2 * 2};
        if (is_carried())
            canvas.frame(frame, canvas.player.box.center() - offset);
    }

private:
    /// A death removes a spawned pickup, so its spawner must not count it as taken.
    static void remember(int number, Tick& tick) {
        if (tick.parent() == 0)
            tick.remember(number);
    }

    /// Carried power-ups have the same box, and tell each other when they were taken. One that is
    /// alone publishes nothing, which keeps it out of the log's watches and of `plot`.
    bool meets_newer(const Body& body, Tick& tick, Slot slot) const {
        const auto mine = static_cast<float>(taken_at_);
        for (const Other other : tick.enemies_in(body.box)) {
            if (other.box != body.box || (slot.stacks && other.is(tick.enemy(tick.id()).kind)))
                continue;
            tick.publish(slot.name, mine);
            const float theirs = tick.number_of(other.id, slot.name);
            if (theirs > mine || (theirs == mine && other.id > tick.id()))
                return true;
        }
        return false;
    }

    Rect place_;
    bool has_copies_ = false;
    int taken_at_ = 0; // Higher for a later taking; 0 unless carried.
    int press_ = 0;    // Ticks left of a press that has not been used.
};

} // namespace ledgehop
