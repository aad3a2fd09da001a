// The player and the other enemies, as a hook sees them.
#pragma once

#include <ledgehop/detail/cast.hpp>

#include <cstring>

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

/// Another enemy, as it was at the tick's start. To remember an enemy, keep its id.
struct Other {
    Id id = 0;
    Id parent = 0; ///< The enemy that spawned this one, or 0 for an enemy from the map.
    Rect box;
    const char* kind = "";
    Vec2 velocity;
    Facing facing = Facing::left;
    int health = 0;
    // As in Body and Kind.
    bool stompable = false, harmful = false, counted = false;
    bool platform = false, solid = false, sturdy = false, pickup = false;
    Id held_by = 0;   ///< The body that holds this one, or 0.
    Id thrown_by = 0; ///< While this body flies, the body that launched it; otherwise 0.

    Other() = default;
    explicit Other(const LhEnemy& enemy)
        : id{enemy.id}, parent{enemy.parent}, box{detail::from_c(enemy.box)}, kind{enemy.kind} {
        const auto has = [&](uint32_t trait) { return (enemy.traits & trait) != 0; };
        velocity = detail::from_c(enemy.velocity);
        facing = static_cast<Facing>(enemy.facing);
        health = enemy.health;
        stompable = has(LH_STOMPABLE);
        harmful = has(LH_HARMFUL);
        counted = has(LH_COUNTED);
        platform = has(LH_PLATFORM);
        solid = has(LH_SOLID);
        sturdy = has(LH_STURDY);
        pickup = has(LH_PICKUP);
        held_by = enemy.held_by;
        thrown_by = enemy.thrown_by;
    }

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

namespace detail {

/// One key, which converts to bool. It asks the game only when read, since that needs `reads_keys`.
class Key {
public:
    using Source = uint32_t (*LhHost::*)(LhCall*);

    Key(LhCall& call, Source source, uint32_t bit) : call_{&call}, source_{source}, bit_{bit} {}

    // NOLINTNEXTLINE(*-explicit-*): it stands for a bool
    operator bool() const { return ((call_->host->*source_)(call_)&bit_) != 0; }

private:
    LhCall* call_;
    Source source_;
    uint32_t bit_;
};

struct Keys {
    Keys(LhCall& call, Key::Source source)
        : left{call, source, LH_KEY_LEFT}, right{call, source, LH_KEY_RIGHT},
          jump{call, source, LH_KEY_JUMP}, up{call, source, LH_KEY_UP},
          down{call, source, LH_KEY_DOWN}, action{call, source, LH_KEY_ACTION} {}

    Key left, right, jump, up, down, action;
};

/// The type of `tick.player`. To keep a copy in a field, declare the field as a Player.
struct LivePlayer : Player {
    explicit LivePlayer(LhCall& call)
        : hearts{call.player->hearts}, on{call.player->on}, coins{call.player->coins},
          held_by{call.player->held_by}, number{call.player->number}, count{call.player->count},
          leads{call.player->leads != 0}, keys{call, &LhHost::keys},
          pressed{call, &LhHost::pressed} {
        // Assigned, since clang's analyzer takes a base that is initialized with braces for
        // garbage.
        box = from_c(call.player->box);
        velocity = from_c(call.player->velocity);
        facing = static_cast<Facing>(call.player->facing);
        on_ground = call.player->on_ground != 0;
    }

    int hearts;
    Id on;      ///< The body that the player stands on, or 0.
    int coins;  ///< In hand: those found, less those that `take_coins` has taken.
    Id held_by; ///< The body that held the player on the last tick, or 0.
    int number; ///< 1 or 2.
    int count;  ///< How many players are in play. One who is down or in a bubble is not.
    bool leads; ///< The camera follows this player when the two are apart. One alone leads.
    // To read these, the kind must declare `.reads_keys = true`.
    Keys keys;    ///< Held in this tick.
    Keys pressed; ///< Held in this tick, and not in the last.
};

} // namespace detail
} // namespace ledgehop
