// The structs of abi.h that hold pointers, as a module lays them out. The rest are the same on both
// sides. When a struct grows in abi.h, add the same field at the end of its counterpart here.
#pragma once

#include <ledgehop/abi.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace ledgehop::wasm {

/// An address in a module's memory. 0 is null.
using Address = std::uint32_t;

struct GuestModule {
    std::uint32_t abi_version;
    Address host;
    Address room;
    std::uint32_t room_size;
};

struct GuestCall {
    std::uint32_t size;
    std::int32_t current, count;
    std::uint32_t body_stride, state_stride, tick, hit_by;
    LhSize stage;
    Address bodies, states, player, host;
};

struct GuestEnemy {
    std::uint32_t size, id, parent;
    LhRect box;
    Address kind;
    LhVec2 velocity;
    std::int32_t facing, health;
    std::uint32_t traits, held_by, thrown_by;
};

struct GuestSetting {
    Address name;
    alignas(8) double value;
};

struct GuestSpawn {
    std::uint32_t size;
    Address kind;
    LhPoint center;
    LhVec2 velocity;
    std::int32_t facing;
    std::uint32_t setting_count;
    Address settings;
};

struct GuestParam {
    std::uint32_t size;
    Address name;
    std::uint32_t type, offset;
    double min, max;
    Address label, unit;
    std::uint32_t choice;
    Address words;
};

struct GuestAnimation {
    std::uint32_t size;
    Address name;
    std::int32_t first, count, ticks;
    std::uint8_t once;
};

struct GuestKind {
    std::uint32_t size;
    Address name, summary;
    LhSize hitbox;
    std::int32_t health;
    std::uint32_t traits, state_size, state_align;
    Address default_state;
    std::uint32_t param_count;
    Address params, sheet;
    LhSize frame;
    std::int32_t sprite_scale;
    LhPoint sprite_offset;
    std::uint32_t animation_count;
    Address animations;
    // Hooks are indices into the function table.
    std::uint32_t update, on_spawn, on_stomp, on_hit, on_touch, on_defeat;
    std::int32_t layer;
    Address stray_hook;
    std::uint32_t on_action, draw;
    Address label, group;

    /// In the order of level::Hook.
    [[nodiscard]] std::array<std::uint32_t, 8> hooks() const {
        return {update, on_spawn, on_stomp, on_hit, on_touch, on_defeat, on_action, draw};
    }
};

// The least `size` that each struct may state, as in sim/api/sized_struct.hpp. These never change.
constexpr std::size_t first_size(const GuestSpawn* /*type*/) {
    return offsetof(GuestSpawn, settings) + sizeof(Address);
}
constexpr std::size_t first_size(const GuestParam* /*type*/) {
    return offsetof(GuestParam, max) + sizeof(double);
}
constexpr std::size_t first_size(const GuestAnimation* /*type*/) {
    return offsetof(GuestAnimation, once) + sizeof(std::uint8_t);
}
constexpr std::size_t first_size(const GuestKind* /*type*/) {
    return offsetof(GuestKind, on_touch) + sizeof(std::uint32_t);
}

} // namespace ledgehop::wasm
