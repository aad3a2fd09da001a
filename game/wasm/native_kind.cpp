#include "wasm/native_kind.hpp"

#include <algorithm>

namespace ledgehop::wasm {
namespace {

/// Reads at most 256 entries: one more than the limit, so that describe_kinds still refuses them.
template <class Entry>
std::vector<Entry> read_entries(GuestMemory memory, std::uint64_t place, std::uint32_t count) {
    std::vector<Entry> entries;
    for (; entries.size() < std::min(count, 256U); place += entries.back().size)
        entries.push_back(memory.read_sized<Entry>(place));
    return entries;
}

template <class Ours>
std::uint32_t size_for(const auto& theirs) {
    return theirs.size != 0 ? sizeof(Ours) : 0;
}

/// The size shows which SDK the kind was built with, and so which of its traits count.
std::uint32_t size_of_kind(const GuestKind& theirs) {
    const bool is_older = theirs.size != 0 && theirs.size <= offsetof(GuestKind, on_action);
    return is_older ? offsetof(LhKind, on_action) : size_for<LhKind>(theirs);
}

LhHook stand_in(std::uint32_t hook) {
    return hook != 0 ? +[](LhCall* /*call*/) {} : nullptr;
}

} // namespace

NativeKind::NativeKind(GuestMemory memory, const GuestKind& theirs) : memory_{memory} {
    if (theirs.default_state != 0) {
        const std::span<char> state = memory.bytes(theirs.default_state, theirs.state_size);
        state_.assign(state.begin(), state.end());
    }
    for (const GuestParam& each :
         read_entries<GuestParam>(memory, theirs.params, theirs.param_count))
        params_.push_back({size_for<LhParam>(each), text(each.name), each.type, each.offset,
                           each.min, each.max, text(each.label), text(each.unit), each.choice,
                           text(each.words)});
    for (const GuestAnimation& each :
         read_entries<GuestAnimation>(memory, theirs.animations, theirs.animation_count))
        animations_.push_back({size_for<LhAnimation>(each), text(each.name), each.first, each.count,
                               each.ticks, each.once});

    kind_ = {size_of_kind(theirs),
             text(theirs.name),
             text(theirs.summary),
             theirs.hitbox,
             theirs.health,
             theirs.traits,
             theirs.state_size,
             theirs.state_align,
             state_.empty() ? nullptr : state_.data(),
             theirs.param_count,
             params_.data(),
             text(theirs.sheet),
             theirs.frame,
             theirs.sprite_scale,
             theirs.sprite_offset,
             theirs.animation_count,
             animations_.data(),
             stand_in(theirs.update),
             stand_in(theirs.on_spawn),
             stand_in(theirs.on_stomp),
             stand_in(theirs.on_hit),
             stand_in(theirs.on_touch),
             stand_in(theirs.on_defeat),
             theirs.layer,
             nullptr,
             stand_in(theirs.on_action),
             stand_in(theirs.draw),
             text(theirs.label),
             text(theirs.group)};
}

const char* NativeKind::text(Address place) {
    return place != 0 ? texts_.emplace_back(memory_.text(place)).c_str() : nullptr;
}

} // namespace ledgehop::wasm
