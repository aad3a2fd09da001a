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
        params_.push_back(
            {size_for<LhParam>(each), text(each.name), each.type, each.offset, each.min, each.max});
    for (const GuestAnimation& each :
         read_entries<GuestAnimation>(memory, theirs.animations, theirs.animation_count))
        animations_.push_back({size_for<LhAnimation>(each), text(each.name), each.first, each.count,
                               each.ticks, each.once});

    const auto& [update, on_spawn, on_stomp, on_hit, on_touch, on_defeat] = theirs.hooks;
    kind_ = {size_for<LhKind>(theirs),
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
             stand_in(update),
             stand_in(on_spawn),
             stand_in(on_stomp),
             stand_in(on_hit),
             stand_in(on_touch),
             stand_in(on_defeat),
             theirs.layer,
             nullptr};
}

const char* NativeKind::text(Address place) {
    return place != 0 ? texts_.emplace_back(memory_.text(place)).c_str() : nullptr;
}

} // namespace ledgehop::wasm
