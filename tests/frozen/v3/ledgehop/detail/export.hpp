// Turns enemy structs into the C tables of abi.h.
#pragma once

#include <ledgehop/abi.h>
#include <ledgehop/concept.hpp>
#include <ledgehop/detail/cast.hpp>

#include <cstdio>
#include <exception>
#include <new>

// NOLINTBEGIN(*-avoid-c-arrays): <array> would slow every rebuild
#ifndef _WIN32
#pragma GCC visibility push(hidden)
#endif
namespace ledgehop::detail {

struct Draw {
    using Context = Canvas;

    template <class T>
    static constexpr bool callable = CanDraw<const T>;

    template <class T>
    static void call(const T& enemy, const Body& body, Canvas& canvas) {
        enemy.draw(body, canvas);
    }
};

template <class Hook, class T>
void run_for_each_body(LhCall& call) {
    typename Hook::Context context{call};
    // The loop of lh_next(), on local copies that the compiler can keep in registers.
    const LhCall batch = call;
    auto* body = static_cast<char*>(batch.bodies);
    auto* state = static_cast<char*>(batch.states);
    for (int index = 0; index < batch.count;
         ++index, body += batch.body_stride, state += batch.state_stride) {
        call.current = index;
        Hook::call(*reinterpret_cast<T*>(state), *reinterpret_cast<Body*>(body), context);
    }
}

template <class Hook, class T>
void run_hook(LhCall* call) noexcept {
#ifdef __cpp_exceptions
    try {
        run_for_each_body<Hook, T>(*call);
    } catch (const std::bad_alloc&) {
        call->host->fail(call, "ran out of memory");
    } catch (const std::exception& error) {
        char cause[LH_MAX_NOTE];
        std::snprintf(cause, sizeof cause, "threw an exception: %s", error.what());
        call->host->fail(call, cause);
    } catch (...) {
        call->host->fail(call, "threw an exception");
    }
#else
    run_for_each_body<Hook, T>(*call);
#endif
}

template <class Hook, class T>
constexpr LhHook hook_of() {
    if constexpr (Hook::template callable<T>)
        return &run_hook<Hook, T>;
    else
        return nullptr;
}

template <class Value>
constexpr uint32_t param_type_of() {
    if constexpr (requires { Value::param_type; })
        return Value::param_type;
    else if constexpr (std::is_same_v<Value, bool>)
        return LH_PARAM_FLAG;
    else
        return std::is_same_v<Value, int> ? LH_PARAM_WHOLE : LH_PARAM_NUMBER;
}

template <class T, class Owner, class Value>
LhParam describe_param(const T& defaults, Param<Owner, Value> param) {
    constexpr uint32_t type = param_type_of<Value>();
    const auto offset = reinterpret_cast<const char*>(&(defaults.*param.field)) -
                        reinterpret_cast<const char*>(&defaults);
    return {sizeof(LhParam),
            param.name,
            type,
            static_cast<uint32_t>(offset),
            param.min,
            param.max,
            param.display.label,
            param.display.unit,
            static_cast<uint32_t>(param.display.choice),
            param.display.words};
}

template <class T>
void describe_state(LhKind& kind) {
    // Built in zeroed bytes, so that padding is the same on every run.
    alignas(T) static unsigned char bytes[sizeof(T)]{};
    const T* defaults = new (bytes) T();
    kind.state_size = sizeof(T);
    kind.state_align = alignof(T);
    kind.default_state = defaults;

    if constexpr (requires { T::params; }) {
        constexpr auto params = T::params;
        static LhParam table[params.count + 1];
        params.for_each(
            [&](auto param) { table[kind.param_count++] = describe_param(*defaults, param); });
        kind.params = table;
    }
}

template <class T>
void describe_looks(LhKind& kind) {
    if constexpr (requires { T::sprite; }) {
        constexpr Sprite sprite = T::sprite;
        kind.sheet = sprite.sheet;
        kind.frame = to_c(sprite.frame);
        kind.sprite_scale = sprite.scale;
        kind.sprite_offset = to_c(sprite.offset);
        kind.layer = static_cast<int>(sprite.layer);
    }
    if constexpr (requires { T::animations; }) {
        constexpr auto animations = T::animations;
        static LhAnimation table[sizeof animations.list / sizeof(Animation)];
        for (const Animation& each : animations.list)
            table[kind.animation_count++] = {sizeof(LhAnimation), each.name,  each.first,
                                             each.count,          each.ticks, each.once};
        kind.animations = table;
    }
}

constexpr uint32_t traits_of(Kind kind) {
    const auto bit = [](bool has, uint32_t trait) { return has ? trait : 0; };
    return bit(kind.stompable, LH_STOMPABLE) | bit(kind.harmful, LH_HARMFUL) |
           bit(kind.counted, LH_COUNTED) | bit(kind.clears_stage, LH_CLEARS_STAGE) |
           bit(kind.platform, LH_PLATFORM) | bit(kind.solid, LH_SOLID) |
           bit(kind.moves_player, LH_MOVES_PLAYER) | bit(kind.changes_tiles, LH_CHANGES_TILES) |
           bit(kind.reads_keys, LH_READS_KEYS) | bit(kind.breaks_bricks, LH_BREAKS_BRICKS) |
           bit(kind.sturdy, LH_STURDY) | bit(kind.pickup, LH_PICKUP) | bit(kind.prize, LH_PRIZE) |
           bit(kind.moves_bodies, LH_MOVES_BODIES) | bit(kind.spawned_only, LH_SPAWNED_ONLY);
}

template <Enemy T>
LhKind describe() {
    constexpr Kind declared = T::kind;
    LhKind kind{};
    kind.size = sizeof(LhKind);
    kind.name = declared.name;
    kind.summary = declared.summary;
    kind.label = declared.label;
    kind.group = declared.group;
    kind.hitbox = to_c(declared.hitbox);
    kind.health = declared.health;
    kind.traits = traits_of(declared);
    describe_state<T>(kind);
    describe_looks<T>(kind);
    kind.update = hook_of<Update, T>();
    kind.on_spawn = hook_of<OnSpawn, T>();
    kind.on_stomp = hook_of<OnStomp, T>();
    kind.on_hit = hook_of<OnHit, T>();
    kind.on_touch = hook_of<OnTouch, T>();
    kind.on_defeat = hook_of<OnDefeat, T>();
    kind.on_action = hook_of<OnAction, T>();
    kind.draw = hook_of<Draw, T>();
    return kind;
}

template <class... Each>
const LhKind* kind_at(uint32_t index) noexcept {
    if constexpr ((Enemy<Each> && ...)) {
        static const LhKind kinds[]{describe<Each>()...};
        return index < sizeof...(Each) ? &kinds[index] : nullptr;
    } else {
        (explain_requirements<Each>(), ...);
        return nullptr;
    }
}

} // namespace ledgehop::detail
#ifndef _WIN32
#pragma GCC visibility pop
#endif
// NOLINTEND(*-avoid-c-arrays)
