// The structs of abi.h that a plugin makes may be longer or shorter than ours, if it was built with
// another version of the SDK.
#pragma once

#include <ledgehop/abi.h>

#include <algorithm>
#include <cstring>
#include <optional>

namespace ledgehop::sim {

// The least `size` that each struct may state: where the struct ended in 1.0.0. These never change.
constexpr std::size_t first_size(const LhSpawn* /*type*/) {
    return offsetof(LhSpawn, settings) + sizeof(void*);
}
constexpr std::size_t first_size(const LhParam* /*type*/) {
    return offsetof(LhParam, max) + sizeof(double);
}
constexpr std::size_t first_size(const LhAnimation* /*type*/) {
    return offsetof(LhAnimation, once) + sizeof(std::uint8_t);
}
constexpr std::size_t first_size(const LhKind* /*type*/) {
    return offsetof(LhKind, on_touch) + sizeof(LhHook);
}
constexpr std::size_t first_size(const LhPlugin* /*type*/) {
    return offsetof(LhPlugin, extension) + sizeof(void*);
}

// These structs came with 2.0.0.
constexpr std::size_t first_size(const LhDrawing* /*type*/) {
    return offsetof(LhDrawing, quarter_turns) + sizeof(std::uint8_t);
}
constexpr std::size_t first_size(const LhOptions* /*type*/) {
    return offsetof(LhOptions, wall_jump) + sizeof(std::uint8_t);
}

// These came with interface version 3.
constexpr std::size_t first_size(const LhHold* /*type*/) {
    return offsetof(LhHold, harmless) + sizeof(std::uint8_t);
}
constexpr std::size_t first_size(const LhFactors* /*type*/) {
    return offsetof(LhFactors, grip) + sizeof(float);
}
constexpr std::size_t first_size(const LhFrame* /*type*/) {
    return offsetof(LhFrame, flip_y) + sizeof(std::uint8_t);
}

/// A copy in which the fields that the plugin's version lacks are zero. Nothing if the struct's
/// `size` is too small for any version.
template <class Sized>
std::optional<Sized> read_sized(const Sized* theirs) {
    if (theirs == nullptr || theirs->size < first_size(theirs))
        return std::nullopt;
    Sized ours{};
    std::memcpy(&ours, theirs, std::min<std::size_t>(theirs->size, sizeof ours));
    return ours;
}

} // namespace ledgehop::sim
