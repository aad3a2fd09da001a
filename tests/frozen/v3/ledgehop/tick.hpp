// What an enemy can do during one tick. senses.hpp has what it can know.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/detail/cast.hpp>
#include <ledgehop/detail/format.hpp>
#include <ledgehop/geometry.hpp>
#include <ledgehop/others.hpp>
#include <ledgehop/senses.hpp>

#include <cstring>
#include <initializer_list>

namespace ledgehop {

/// How a spawned enemy starts.
struct Spawn {
    Point center{};
    Vec2 velocity{};
    Facing facing = Facing::left;
};

/// A value for one of a spawned enemy's parameters: `{"speed", 90}`.
struct Setting : LhSetting {
    template <class Number>
    constexpr Setting(const char* parameter, Number number)
        : LhSetting{parameter, static_cast<double>(number)} {}
};

/// Given to every hook, and valid only during it. Its functions act for the hook's body.
class Tick : public detail::Senses {
public:
    /// Where a push came from.
    struct Sides {
        bool left = false;
        bool right = false;
        bool above = false;
        bool below = false;
    };

    /// The player's abilities, named as in a tuning file's [player] table.
    struct Options {
        bool wall_jump = false;
        int air_jumps = 0;
        int hearts = 0;
    };

    /// How a frame is drawn: mirrored, and then turned clockwise.
    struct Pose {
        bool flip_x;
        uint8_t quarter_turns;
    };

    /// What a body is like while `hold` holds it.
    struct Hold {
        bool platform = false; ///< Others can stand on the body, which cannot be stomped.
        bool harmless = false; ///< The player does not touch the body, nor bump into it.
        uint32_t tint = LH_WHITE;
    };

    /// For `tune_player`. Each is from 0 to 16.
    struct Factors {
        float speed = 1;   ///< The top speeds of running, swimming and climbing.
        float jump = 1;    ///< The speeds of a jump and of a stroke.
        float gravity = 1; ///< In the air, both rising and falling.
        float grip = 1;    ///< Acceleration and friction.
    };

    /// For `dress_player`.
    struct Dress {
        /// "idle", "run", "jump", "fall", "climb", "swim", "slide", "gape", "hang", "dash",
        /// "carry", "throw", "cheer" or "ride". With none, the player looks as it moves.
        const char* pose = nullptr;
        uint32_t tint = LH_WHITE;
        bool flip_y = false;
    };

    explicit Tick(LhCall& call) : Senses{call} {}

    /// In `on_hit`, the enemy that hit this one.
    [[nodiscard]] Id hit_by() const { return call_->hit_by; }

    /// In `on_hit`, whether the hit has that reason. A brick that breaks underfoot gives "brick".
    [[nodiscard]] bool hit_for(const char* reason) const {
        return std::strcmp(host().hit_reason(call_), reason) == 0;
    }

    /// From 0 up to but not including 1. Each body has its own sequence, the same on every run.
    [[nodiscard]] float random() {
        return static_cast<float>(host().random(call_) >> 8U) / 0x1p24F;
    }

    /// From `low` to `high`, both included.
    [[nodiscard]] int random(int low, int high) {
        const int64_t choices = high >= low ? int64_t{high} - low + 1 : 1;
        return static_cast<int>(low + host().random(call_) % choices);
    }

    /// Adds an enemy of any loaded kind at the tick's end. The new enemy first moves on the next
    /// tick.
    ///
    ///     tick.spawn("shot", {.center = muzzle, .facing = body.facing}, {{"speed", 240}});
    void spawn(const char* kind, Spawn start, std::initializer_list<Setting> settings = {}) {
        const LhSpawn request{sizeof(LhSpawn),
                              kind,
                              detail::to_c(start.center),
                              detail::to_c(start.velocity),
                              static_cast<int>(start.facing),
                              static_cast<uint32_t>(settings.size()),
                              settings.begin()};
        host().spawn(call_, &request);
    }

    /// Faults at once if this body could not spawn that kind. Call it in `on_spawn`, and `ledgehop
    /// check` will find a wrong kind name in a map.
    void will_spawn(const char* kind) { host().will_spawn(call_, kind); }

    /// Runs that enemy's `on_hit` later in this tick. An enemy takes at most one hit a tick.
    void hit(Id target) { host().hit(call_, target); }

    /// A hit with a reason, which the target can test with `hit_for`.
    void hit(Id target, const char* reason) { host().hit_for(call_, target, reason); }
    /// Costs the player a heart, wherever the player is.
    void hurt_player() { host().hurt_player(call_); }
    /// Costs the player a life, whatever its hearts and shields. The assist "invincible" stops it.
    void kill_player() { host().kill_player(call_); }
    /// Removes this body without a defeat.
    void vanish() { host().vanish(call_); }
    /// Wins the stage. The kind must declare `.clears_stage = true`.
    void clear_stage() { host().clear_stage(call_); }
    /// Wins the stage by a named exit, for which a pack can open another stage. The name follows
    /// the rule for a kind's name; "" is the ordinary exit.
    void clear_stage(const char* exit) { host().take_exit(call_, exit); }

    /// Starts one of the kind's `animations`, unless it is playing already.
    void animate(const char* name) { host().animate(call_, name); }
    /// Plays an embedded sound, or else one of the game's own. "pop" plays pop.ogg.
    void play_sound(const char* name) { host().play_sound(call_, name); }
    /// A sound is heard only if its place is on the screen. That is the body's place, unless given.
    void play_sound(const char* name, Point place) {
        host().play_sound_at(call_, name, detail::to_c(place));
    }

    /// Adds text to this body's record in the physics log, formatted as by printf.
    LEDGEHOP_DETAIL_PRINTF(2) void note(const char* format, ...) {
        LEDGEHOP_DETAIL_FORMAT(text, format);
        host().note(call_, text);
    }

    /// Shown by the debug overlay (F1) for this tick.
    void debug_box(Rect box) { host().debug_box(call_, detail::to_c(box)); }
    void debug_line(Point from, Point to) {
        host().debug_line(call_, detail::to_c(from), detail::to_c(to));
    }

    /// Shows a number in the log, the inspector, `plot` and the test kit.
    void watch(const char* name, double value) { host().watch(call_, name, value); }

    /// Shows a number to other bodies' `number_of`, from the next tick until it is published again.
    /// The number is watched too. A body can have 16 names, which follow the rule for a kind's
    /// name.
    void publish(const char* name, double value) { host().publish(call_, name, value); }

    /// Asks for the action key, and shows `label` beside that key. Call this on every tick that the
    /// offer stands. A press runs `on_action` for the nearest body that is offering, and no other
    /// body sees that press.
    void offer_action(const char* label) { host().offer_action(call_, label); }

    // Moving other bodies, once all enemies have had their turn. The kind must declare
    // `.moves_bodies`. Each returns false, and does nothing, for a body that is gone, that can
    // clear the stage, or that is sturdy and does not use `move`.

    /// Teleports a body, which keeps its velocity. Also returns false if that place is solid.
    bool place(Id target, Point center) {
        return host().place(call_, target, detail::to_c(center));
    }

    /// Throws a body. It flies under a gravity of 1800 px/s², with no `update`, until it lands.
    bool launch(Id target, Vec2 velocity) {
        return host().launch(call_, target, detail::to_c(velocity));
    }

    /// Pulls a body to `center`, as far as walls allow, and skips its next `update`. Call this on
    /// every tick; once let go, the body goes on with the velocity that it had.
    bool hold(Id target, Point center, Hold how) {
        const LhHold request{sizeof(LhHold), how.tint, how.platform, how.harmless};
        return host().hold(call_, target, detail::to_c(center), &request);
    }
    bool hold(Id target, Point center) { return hold(target, center, {}); }

    /// Like `hold`, but the body stays wherever this tick leaves it.
    bool hold_still(Id target, Hold how) {
        const LhHold request{sizeof(LhHold), how.tint, how.platform, how.harmless};
        return host().hold_still(call_, target, &request);
    }
    bool hold_still(Id target) { return hold_still(target, {}); }

    // Platforms and solids. The kind must declare `.platform` or `.solid`.

    /// Switches the body's collision on or off. Switching on waits until nobody is in the way.
    void set_solid(bool on) { host().set_solid(call_, on); }
    [[nodiscard]] bool solid_now() const { return host().solid_now(call_); }

    /// Whether the player or another body stands on this body.
    [[nodiscard]] bool ridden() const { return host().ridden(call_); }

    /// The sides on which the player has run, jumped or landed against this body since the body's
    /// last update.
    [[nodiscard]] Sides pushed() const { return sides(host().pushed(call_)); }
    /// Like `pushed`, for the other enemies.
    [[nodiscard]] Sides bumped() const { return sides(host().bumped(call_)); }

    /// Acts as a conveyor belt for this tick: moves what stands on this body to the right, at
    /// `speed` px/s.
    void carry_riders(float speed) { host().carry_riders(call_, speed); }

    // Moving the player, once all enemies have had their turn. The kind must declare
    // `.moves_player`.

    /// Replaces the player's velocity. Letting go of jump does not weaken the launch.
    void launch_player(Vec2 velocity) { host().launch_player(call_, detail::to_c(velocity)); }

    /// Moves the player by one tick of `velocity`, on top of the player's own move. An upward push
    /// also ends a fall.
    void push_player(Vec2 velocity) { host().push_player(call_, detail::to_c(velocity)); }

    /// Teleports the player, who arrives at rest. Returns false, and does nothing, if that place is
    /// solid.
    bool place_player(Point center) { return host().place_player(call_, detail::to_c(center)); }

    /// Pulls the player to `center`, as far as walls allow, with steering and gravity suspended.
    /// Call this on every tick; once let go, the player flies on at the speed of the last pull.
    void hold_player(Point center) { host().hold_player(call_, detail::to_c(center)); }

    /// Multiplies parts of the player's tuning on the next tick. The factors of several calls
    /// multiply: `tick.tune_player({.jump = 1.2F})`.
    void tune_player(Factors by) {
        const LhFactors factors{sizeof(LhFactors), by.speed, by.jump, by.gravity, by.grip};
        host().tune_player(call_, &factors);
    }

    // Two players. A kind that calls none of these works with two as well.

    /// Calls `visit` with a Tick for each player in play. That Tick's `player` and its requests
    /// concern that player:
    ///
    ///     tick.for_each_player([&](Tick& each) {
    ///         if (blast.overlaps(each.player.box))
    ///             each.hurt_player();
    ///     });
    template <class Visit>
    void for_each_player(Visit visit) {
        visit_players(*this, visit);
    }

    /// Like `for_each_player`, for only the player whom the camera follows.
    template <class Visit>
    void for_leader(Visit visit) {
        for_each_player([&](Tick& each) {
            if (each.player.leads)
                visit(each);
        });
    }

    /// From its next hook on, this body sees the player of that number, while that one is in play.
    /// So does all that it spawns from now on. With 0, it belongs to nobody again.
    void belong_to(int player_number) { host().belong_to(call_, player_number); }

    /// For something that each player should have, such as a move. Call it in every `update`. With
    /// one player it returns false, and the body should act itself. Once a second has joined it
    /// returns true, and each player in play owns a copy of this body, spawned with the same
    /// parameters. The copies vanish when the calls stop. For a copy it returns false.
    [[nodiscard]] bool copy_for_each_player() { return host().copy_for_each_player(call_); }

    // Rewards.

    /// Nothing hurts the player in this tick. A fall or a crush still costs a life.
    void shield_player() { host().shield_player(call_); }

    /// For `on_spawn`: adds the coins that this body will give to the stage's total from the start.
    void offer_coins(int count) { host().offer_coins(call_, count); }

    /// Coins and lives cannot be collected twice. If an enemy gave 3 coins before the player died,
    /// its first 3 after the death give nothing. An enemy shares this count with all that it
    /// spawns.
    void give_coins(int count) { host().give_coins(call_, count); }
    void give_life() { host().give_life(call_); }

    /// Takes coins from the player's hand at once, or returns false if there are too few. They
    /// still count as found. A death gives back the coins that were taken since the last
    /// checkpoint.
    bool take_coins(int count) { return host().take_coins(call_, count); }
    /// Gives back coins that were taken, and no more than that. They do not count as found again.
    void return_coins(int count) { host().return_coins(call_, count); }

    /// Restores one heart, up to the player's maximum.
    void give_heart() { host().give_heart(call_); }

    /// Gives the player at least these abilities: `tick.grant({.air_jumps = 1})`.
    void grant(Options options) {
        const LhOptions granted{sizeof(LhOptions), options.air_jumps, options.hearts,
                                options.wall_jump};
        host().grant(call_, &granted);
    }

    /// Removes this body, and a death does not bring it back.
    void take_for_good() { host().take_for_good(call_); }

    /// Gives the player the coins and pickups in `area`. Returns whether there were any.
    bool fetch(Rect area) { return host().fetch(call_, detail::to_c(area)); }

    // Changing the stage, at the tick's end. A death undoes the changes since the last checkpoint.

    /// Replaces the terrain of the cell under a pixel with any tile but a slope. A solid tile waits
    /// until nobody is in the way. The kind must declare `.changes_tiles`.
    void set_tile(Point pixel, Tile tile) {
        host().set_tile(call_, detail::to_c(pixel), static_cast<int>(tile));
    }

    /// Breaks the bricks in `area`, and returns their number. The kind must declare
    /// `.breaks_bricks`.
    int break_bricks(Rect area) { return host().break_bricks(call_, detail::to_c(area)); }

    /// If enemies set a signal both on and off in one tick, the signal ends up on.
    void set_signal(int channel, bool on) { host().set_signal(call_, channel, on); }

    /// Makes the player's cell the checkpoint, as a flag there would. Returns false, and does
    /// nothing, unless the player stands over level ground of the map, with no spike beside it.
    bool save_checkpoint() { return host().save_checkpoint(call_); }

    /// Stores a number at once. Checkpoints save the number, so `on_spawn` can read it after a
    /// death. The number starts as 0. An enemy from the map shares its number with all that it
    /// spawns.
    void remember(int value) { host().remember(call_, value); }
    [[nodiscard]] int remembered() const { return host().remembered(call_); }

    // Display and music. Each call lasts for one tick, so repeat it on every tick that it is
    // wanted.

    /// Keeps the camera within `arena`.
    void lock_view(Rect arena) { host().lock_view(call_, detail::to_c(arena)); }
    /// Keeps the camera within `room`, unless some body calls `lock_view`.
    void limit_view(Rect room) { host().limit_view(call_, detail::to_c(room)); }

    /// Shows a boss's health bar.
    void show_health(int health, int full) { host().show_health(call_, health, full); }

    /// Shows a line of text.
    void say(const char* text) { host().say(call_, text); }

    /// Plays an embedded tune, or else one of the game's own, named without its extension. "" is
    /// silence.
    void play_music(const char* name) { host().play_music(call_, name); }

    /// Draws an extra sprite from the kind's sheet, even if the body is hidden. A `draw` hook can
    /// do more, and costs the solver nothing: see <ledgehop/canvas.hpp>.
    void draw(int frame, Point center, Pose pose = {}) {
        const LhDrawing drawing{sizeof(LhDrawing), frame, detail::to_c(center), pose.flip_x,
                                pose.quarter_turns};
        host().draw(call_, &drawing);
    }

    /// Multiplies the colours of this body's sprites by 0xRRGGBBAA.
    void tint(uint32_t rgba) { host().tint(call_, rgba); }

    /// Sets how the player looks: `tick.dress_player({.pose = "hang"})`.
    void dress_player(Dress dress) {
        host().dress_player(call_, dress.pose, dress.tint, dress.flip_y);
    }

    // Effects, which play to their end by themselves.

    /// Throws out particles: "sparks", "dust", "smoke", "splash" or "stars".
    void burst(Point center, const char* name) { host().burst(call_, detail::to_c(center), name); }

    /// Shakes the screen for up to 600 ticks, unless the player has switched shaking off.
    void shake(int ticks) { host().shake(call_, ticks); }

    /// A table of extra functions, or null if this game has no extension of that name.
    [[nodiscard]] const void* extension(const char* name) const { return host().extension(name); }

private:
    static Sides sides(uint32_t bits) {
        return {(bits & LH_FROM_LEFT) != 0, (bits & LH_FROM_RIGHT) != 0,
                (bits & LH_FROM_ABOVE) != 0, (bits & LH_FROM_BELOW) != 0};
    }
};

} // namespace ledgehop
