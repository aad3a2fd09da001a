// What an enemy can know and do during one tick.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/detail/cast.hpp>
#include <ledgehop/geometry.hpp>
#include <ledgehop/others.hpp>
#include <ledgehop/stage.hpp>

#include <cstdarg>
#include <cstdio>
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
class Tick {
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

    explicit Tick(LhCall& call)
        : stage{call}, player{call}, number{static_cast<int>(call.tick)}, call_{&call} {}
    Tick(const Tick&) = delete;
    Tick& operator=(const Tick&) = delete;

    const Stage stage;
    const detail::LivePlayer player;
    const int number; ///< From 1; 0 while the stage is being set up.

    [[nodiscard]] Id id() const { return host().id(call_); }
    /// The enemy that spawned this one, or 0 for an enemy from the map.
    [[nodiscard]] Id parent() const { return host().parent(call_); }
    /// In `on_hit`, the enemy that hit this one.
    [[nodiscard]] Id hit_by() const { return call_->hit_by; }

    /// In `on_hit`, whether the hit has that reason. A brick that breaks underfoot gives "brick".
    [[nodiscard]] bool hit_for(const char* reason) const {
        return std::strcmp(host().hit_reason(call_), reason) == 0;
    }

    /// The body's first centre: where the map placed it, or where it was spawned.
    [[nodiscard]] Point home() const { return detail::from_c(host().home(call_)); }

    /// One enemy by id. The result tests false if that enemy was not alive at the tick's start.
    [[nodiscard]] Other enemy(Id which) const {
        const LhEnemy* found = host().enemy(call_, which);
        return found != nullptr ? Other{*found} : Other{};
    }

    /// The other enemies that overlapped `area` at the tick's start.
    [[nodiscard]] Others enemies_in(Rect area) const {
        uint32_t count = 0;
        const LhEnemy* const* first = host().enemies_in(call_, detail::to_c(area), &count);
        return {first, count};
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

    /// The sine of an angle in whole turns. Unlike `std::sin`, the result has the same bits
    /// everywhere.
    [[nodiscard]] float sine(float turns) const { return host().sine(turns); }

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
    /// Removes this body without a defeat.
    void vanish() { host().vanish(call_); }
    /// Wins the stage. The kind must declare `.clears_stage = true`.
    void clear_stage() { host().clear_stage(call_); }

    /// Starts one of the kind's `animations`, unless it is playing already.
    void animate(const char* name) { host().animate(call_, name); }
    /// Plays an embedded sound, or else one of the game's own. "pop" plays pop.ogg.
    void play_sound(const char* name) { host().play_sound(call_, name); }

    /// Adds text to this body's record in the physics log, formatted as by printf.
#ifdef __GNUC__
    __attribute__((format(printf, 2, 3)))
#endif
    void
    note(const char* format, ...) {
        char text[LH_MAX_NOTE + 1]; // NOLINT(*-avoid-c-arrays): <array> would slow every rebuild
        std::va_list arguments;
        va_start(arguments, format);
        std::vsnprintf(text, sizeof text, format, arguments);
        va_end(arguments);
        host().note(call_, text);
    }

    /// Shown by the debug overlay (F1) for this tick.
    void debug_box(Rect box) { host().debug_box(call_, detail::to_c(box)); }
    void debug_line(Point from, Point to) {
        host().debug_line(call_, detail::to_c(from), detail::to_c(to));
    }

    /// Shows a number in the log, the inspector, `plot` and the test kit.
    void watch(const char* name, double value) { host().watch(call_, name, value); }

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

    /// A signal is one of 64 flags, numbered from 0, that all enemies share. This reads the flag as
    /// it was at the tick's start.
    [[nodiscard]] bool signal(int channel) const { return host().signal(call_, channel); }

    /// If enemies set a signal both on and off in one tick, the signal ends up on.
    void set_signal(int channel, bool on) { host().set_signal(call_, channel, on); }

    /// Stores a number at once. Checkpoints save the number, so `on_spawn` can read it after a
    /// death. The number starts as 0. An enemy from the map shares its number with all that it
    /// spawns.
    void remember(int value) { host().remember(call_, value); }
    [[nodiscard]] int remembered() const { return host().remembered(call_); }

    // Display and music. Each call lasts for one tick, so repeat it on every tick that it is
    // wanted.

    /// About what the screen shows: 960 x 540 px around the player, within the map or the arena.
    [[nodiscard]] Rect view() const { return detail::from_c(host().view(call_)); }
    /// Keeps the camera within `arena`.
    void lock_view(Rect arena) { host().lock_view(call_, detail::to_c(arena)); }

    /// Shows a boss's health bar.
    void show_health(int health, int full) { host().show_health(call_, health, full); }

    /// Shows a line of text.
    void say(const char* text) { host().say(call_, text); }

    /// Plays an embedded tune, or else one of the game's own, named without its extension. "" is
    /// silence.
    void play_music(const char* name) { host().play_music(call_, name); }

    /// Draws an extra sprite from the kind's sheet, even if the body is hidden.
    void draw(int frame, Point center, Pose pose = {}) {
        const LhDrawing drawing{sizeof(LhDrawing), frame, detail::to_c(center), pose.flip_x,
                                pose.quarter_turns};
        host().draw(call_, &drawing);
    }

    /// Multiplies the colours of this body's sprites by 0xRRGGBBAA.
    void tint(uint32_t rgba) { host().tint(call_, rgba); }

    /// A table of extra functions, or null if this game has no extension of that name.
    [[nodiscard]] const void* extension(const char* name) const { return host().extension(name); }

private:
    [[nodiscard]] const LhHost& host() const { return *call_->host; }

    static Sides sides(uint32_t bits) {
        return {(bits & LH_FROM_LEFT) != 0, (bits & LH_FROM_RIGHT) != 0,
                (bits & LH_FROM_ABOVE) != 0, (bits & LH_FROM_BELOW) != 0};
    }

    LhCall* call_;
};

} // namespace ledgehop
