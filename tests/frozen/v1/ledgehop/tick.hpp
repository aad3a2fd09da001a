// What an enemy can know and do during one tick.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/detail/cast.hpp>
#include <ledgehop/geometry.hpp>
#include <ledgehop/stage.hpp>

#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <initializer_list>

namespace ledgehop {

/// Names an enemy for as long as the stage lasts. No enemy has id 0.
using Id = uint32_t;

/// The player, after this tick's move.
struct Player {
    Rect box;
    Vec2 velocity;
    Facing facing = Facing::right;
    bool on_ground = false;
};

/// Another enemy, as it was at the tick's start. To remember one, keep its id.
struct Other {
    Id id = 0;
    Id parent = 0; ///< The enemy that spawned it, or 0 if the map placed it.
    Rect box;
    const char* kind = "";

    Other() = default;
    explicit Other(const LhEnemy& enemy)
        : id{enemy.id}, parent{enemy.parent}, box{detail::from_c(enemy.box)}, kind{enemy.kind} {}

    /// False if there is no such enemy.
    explicit operator bool() const { return id != 0; }
    [[nodiscard]] bool is(const char* name) const { return std::strcmp(kind, name) == 0; }
};

/// Enemies by rising id, for a range-based `for`. Valid until the hook returns.
class Others {
public:
    struct Iterator {
        const LhEnemy* const* at;

        Other operator*() const { return Other{**at}; }
        void operator++() { ++at; }
        friend bool operator==(Iterator, Iterator) = default;
    };

    Others(const LhEnemy* const* first, uint32_t count) : first_{first}, count_{count} {}

    [[nodiscard]] Iterator begin() const { return {first_}; }
    [[nodiscard]] Iterator end() const { return {first_ + count_}; }
    [[nodiscard]] int size() const { return static_cast<int>(count_); }
    [[nodiscard]] bool empty() const { return count_ == 0; }

private:
    const LhEnemy* const* first_;
    uint32_t count_;
};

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
    explicit Tick(LhCall& call)
        : stage{call},
          player{detail::from_c(call.player->box), detail::from_c(call.player->velocity),
                 static_cast<Facing>(call.player->facing), call.player->on_ground != 0},
          number{static_cast<int>(call.tick)}, call_{&call} {}
    Tick(const Tick&) = delete;
    Tick& operator=(const Tick&) = delete;

    const Stage stage;
    const Player player;
    const int number; ///< From 1; 0 while the stage is being set up.

    [[nodiscard]] Id id() const { return host().id(call_); }
    /// The enemy that spawned this one, or 0 if the map placed it.
    [[nodiscard]] Id parent() const { return host().parent(call_); }
    /// In `on_hit`, the enemy that hit this one.
    [[nodiscard]] Id hit_by() const { return call_->hit_by; }

    /// One enemy by id. The result tests false if it was not alive at the tick's start.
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

    /// The sine of an angle in whole turns. Unlike `std::sin`, it has the same bits everywhere.
    [[nodiscard]] float sine(float turns) const { return host().sine(turns); }

    /// Adds an enemy of any loaded kind at the tick's end. It first moves on the next tick.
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

    /// Runs that enemy's `on_hit` later in this tick. An enemy takes at most one hit a tick.
    void hit(Id target) { host().hit(call_, target); }
    /// Costs the player a life, wherever the player is.
    void hurt_player() { host().hurt_player(call_); }
    /// Removes this body without a defeat.
    void vanish() { host().vanish(call_); }
    /// Wins the stage. The kind must declare `.clears_stage = true`.
    void clear_stage() { host().clear_stage(call_); }

    /// Starts one of the kind's `animations`, unless it is playing already.
    void animate(const char* name) { host().animate(call_, name); }
    /// Plays an embedded sound by its file's stem, or else one of the game's own.
    void play_sound(const char* name) { host().play_sound(call_, name); }

    /// Adds text to this body's record in the physics log, formatted as by printf.
    __attribute__((format(printf, 2, 3))) void note(const char* format, ...) {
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

    /// A table of further functions, or null if this game has none by that name.
    [[nodiscard]] const void* extension(const char* name) const { return host().extension(name); }

private:
    [[nodiscard]] const LhHost& host() const { return *call_->host; }

    LhCall* call_;
};

} // namespace ledgehop
