#include "host/loading/description.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "level/names.hpp"
#include "sim/api/sized_struct.hpp"
#include "sim/api/validation.hpp"

#include <ledgehop/detail/cast.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <string>

namespace ledgehop::host {
namespace {

using base::quote;
using sim::within;

constexpr std::uint32_t most_entries = 255; // kinds, parameters, animations or assets
constexpr std::size_t most_asset_bytes = std::size_t{64} << 20U;

void require(bool holds, const base::Message& otherwise) {
    if (!holds)
        throw LoadError{otherwise};
}

std::string copy_text(const char* text) {
    return text != nullptr ? std::string{text, strnlen(text, LH_MAX_NOTE)} : "";
}

std::string checked_name(const char* text, const base::Message& of_what) {
    std::string name = copy_text(text);
    require(level::is_valid_name(name),
            tr_later("{} is named {}, but {}", of_what, quote(name), level::name_rule));
    return name;
}

/// The array's stride is the `size` field of its entries.
template <class Entry>
std::vector<Entry> copy_entries(const Entry* first, std::uint32_t count,
                                const base::Message& what) {
    require(count <= most_entries, tr_later("it has more than 255 {}", what));
    std::vector<Entry> entries;
    for (const Entry* next = first; entries.size() < count;) {
        const std::optional<Entry> entry = sim::read_sized(next);
        require(entry && entry->size == first->size && entry->size % alignof(Entry) == 0,
                tr_later("its {} are missing or have the wrong size field", what));
        entries.push_back(*entry);
        next = reinterpret_cast<const Entry*>(reinterpret_cast<const char*>(next) + entry->size);
    }
    return entries;
}

std::vector<std::byte> read_default_state(const LhKind& kind) {
    const std::uint32_t align = std::max(kind.state_align, 1U);
    require(kind.state_size <= LH_MAX_STATE_SIZE, tr_later("its state is larger than 256 bytes"));
    require(std::has_single_bit(align) && align <= LH_MAX_STATE_ALIGN,
            tr_later("its state's alignment must be a power of two up to 64"));
    std::vector<std::byte> state(std::size_t{(kind.state_size + align - 1) / align} * align);
    if (kind.default_state != nullptr)
        std::copy_n(static_cast<const std::byte*>(kind.default_state), kind.state_size,
                    state.begin());
    return state;
}

level::ParamDisplay read_display(const LhParam& raw, const std::string& name) {
    // The type that each choice needs, from LH_CHOICE_KIND on.
    constexpr std::array<std::uint32_t, 5> types{LH_PARAM_TEXT, LH_PARAM_WHOLE, LH_PARAM_WHOLE,
                                                 LH_PARAM_TEXT, LH_PARAM_PATH};
    require(raw.choice == LH_CHOICE_ANY ||
                (raw.choice <= types.size() && types.at(raw.choice - 1) == raw.type),
            tr_later("the parameter {} has a choice that does not suit its type", quote(name)));
    level::ParamDisplay display{copy_text(raw.label), copy_text(raw.unit),
                                static_cast<level::ParamChoice>(raw.choice)};
    if (raw.choice == LH_CHOICE_ANY && raw.type == LH_PARAM_WHOLE && name == "signal")
        display.choice = level::ParamChoice::signal;

    const std::string words = copy_text(raw.words);
    require(words.empty() || raw.type == LH_PARAM_TEXT,
            tr_later("the parameter {} has words to choose from, but is no text", quote(name)));
    for (std::string_view rest = words; !rest.empty();)
        if (const std::string_view word = base::take_until(rest, ' '); !word.empty())
            display.words.emplace_back(word);
    return display;
}

level::ParamInfo read_param(const LhParam& raw, std::span<const std::byte> default_state) {
    const std::string name = checked_name(raw.name, tr_later("a parameter"));
    const base::Message it = tr_later("the parameter {}", quote(name));
    require(name != "facing", tr_later("{} is one that every kind has already", it));
    require(raw.type <= LH_PARAM_PATH, tr_later("{} has a type that this game does not know", it));
    const bool flag = raw.type == LH_PARAM_FLAG;
    require(std::size_t{raw.offset} + (flag ? 1 : 4) <= default_state.size(),
            tr_later("{} lies outside the state", it));

    level::ParamInfo param{name,
                           static_cast<level::ParamType>(raw.type),
                           raw.offset,
                           flag ? 0 : raw.min,
                           flag ? 1 : raw.max,
                           read_display(raw, name)};
    if (!param.is_numeric()) {
        require(param.read(default_state) == 0,
                tr_later("{} must be left empty for a map to set", it));
        param.min = param.max = 0;
        return param;
    }
    const double widest =
        raw.type == LH_PARAM_WHOLE ? std::numeric_limits<std::int32_t>::max() : 1e15;
    require(param.min <= param.max && std::abs(param.min) <= widest &&
                std::abs(param.max) <= widest,
            tr_later("{} has a range that is empty or too wide", it));
    require(param.accepts(param.read(default_state)),
            tr_later("{} has the default {}, which is not {}", it,
                     base::to_text(param.read(default_state)), param.describe_range()));
    return param;
}

level::SpriteInfo read_sprite(const LhKind& kind, const std::string& name) {
    level::SpriteInfo sprite;
    sprite.sheet = kind.sheet != nullptr ? copy_text(kind.sheet) : name + ".png";
    if (kind.frame.w != 0 || kind.frame.h != 0)
        sprite.frame = detail::from_c(kind.frame);
    if (kind.sprite_scale != 0)
        sprite.scale = kind.sprite_scale;
    sprite.offset = detail::from_c(kind.sprite_offset);
    sprite.layer = std::clamp<int>(kind.layer, LH_LAYER_BEHIND, LH_LAYER_FRONT);
    require(sim::is_hitbox(detail::to_c(sprite.frame)) && within(sprite.scale, 1, 16) &&
                within(sprite.offset.x, -LH_MAX_HITBOX, LH_MAX_HITBOX) &&
                within(sprite.offset.y, -LH_MAX_HITBOX, LH_MAX_HITBOX),
            tr_later(
                "its sprite needs a frame and an offset within 1024 px, and a scale from 1 to 16"));

    for (const LhAnimation& raw :
         copy_entries(kind.animations, kind.animation_count, tr_later("animations"))) {
        const std::string animation = checked_name(raw.name, tr_later("an animation"));
        require(
            within(raw.first, 0, 4096) && within(raw.count, 1, 4096) && within(raw.ticks, 1, 65536),
            tr_later("the animation {} needs a first frame from 0, and a count and ticks from 1",
                     quote(animation)));
        sprite.animations.push_back({animation, raw.first, raw.count, raw.ticks, raw.once != 0});
    }
    return sprite;
}

Body read_starting_body(const LhKind& kind) {
    require(sim::is_hitbox(kind.hitbox),
            tr_later("each side of its hitbox must be from 1 to 1024 px"));
    require(kind.health >= 0, tr_later("its health is negative"));
    Body body;
    body.box = {0, 0, kind.hitbox.w, kind.hitbox.h};
    body.health = std::max(kind.health, 1);
    body.stompable = (kind.traits & LH_STOMPABLE) != 0;
    body.harmful = (kind.traits & LH_HARMFUL) != 0;
    body.counted = (kind.traits & LH_COUNTED) != 0;
    return body;
}

/// A kind that was built with an older SDK may have set bits that meant nothing then.
std::uint32_t read_traits(const LhKind& kind) {
    if (kind.size <= sim::first_size(&kind))
        return kind.traits % LH_PLATFORM;
    return kind.size <= offsetof(LhKind, on_action) ? kind.traits % LH_MOVES_BODIES : kind.traits;
}

void read_details(const LhKind& raw, level::KindInfo& kind) {
    require(!level::tiles_of_word(kind.name),
            tr_later("its name is a word that maps use for something else"));
    require(raw.update != nullptr, tr_later("it has no update hook"));
    kind.summary = copy_text(raw.summary);
    kind.label = copy_text(raw.label);
    kind.group = copy_text(raw.group);
    kind.body = read_starting_body(raw);
    kind.traits = read_traits(raw);
    kind.default_state = read_default_state(raw);
    for (const LhParam& each : copy_entries(raw.params, raw.param_count, tr_later("parameters"))) {
        const level::ParamInfo param = read_param(each, kind.default_state);
        require(base::find_named(kind.params, param.name) == nullptr,
                tr_later("it has two parameters named {}", quote(param.name)));
        kind.params.push_back(param);
    }
    kind.sprite = read_sprite(raw, kind.name);
    std::ranges::transform(hooks_of(raw), kind.hooks.begin(),
                           [](LhHook hook) { return hook != nullptr; });
}

level::KindInfo read_kind_info(const LhKind* theirs) {
    const std::optional<LhKind> raw = sim::read_sized(theirs);
    require(raw.has_value(), tr_later("has a kind whose size field is not sizeof(LhKind)"));
    level::KindInfo kind;
    kind.name = copy_text(raw->name);
    require(level::is_valid_name(kind.name),
            tr_later("has a kind that is named {}, but {}", quote(kind.name), level::name_rule));
    try {
        read_details(*raw, kind);
    } catch (const LoadError& error) {
        throw LoadError{
            tr_later("declares the kind {} wrongly: {}", quote(kind.name), error.reason)};
    }
    return kind;
}

std::vector<level::Asset> read_assets(const LhAsset* list) {
    std::vector<level::Asset> assets;
    std::size_t bytes = 0;
    for (; list != nullptr && list->name != nullptr; ++list) {
        require(list->bytes != nullptr, tr_later("embeds a null file"));
        bytes += std::min(list->byte_count, most_asset_bytes + 1);
        require_asset_room(assets.size() + 1, bytes);
        assets.push_back({copy_text(list->name),
                          {reinterpret_cast<const char*>(list->bytes), list->byte_count}});
    }
    return assets;
}

} // namespace

std::array<LhHook, level::hook_count> hooks_of(const LhKind& kind) {
    return {kind.update,   kind.on_spawn,  kind.on_stomp,  kind.on_hit,
            kind.on_touch, kind.on_defeat, kind.on_action, kind.draw};
}

void require_asset_room(std::size_t count, std::size_t bytes) {
    require(count <= most_entries && bytes <= most_asset_bytes,
            tr_later("embeds more than 255 files or more than 64 MiB"));
}

void require_interface(std::uint32_t version) {
    if (version >= 1 && version <= LH_ABI_VERSION)
        return;
    const base::Message mismatch =
        tr_later("was built for interface version {}, but this game has version {}", version,
                 int{LH_ABI_VERSION});
    throw LoadError{version == 0 ? mismatch
                                 : tr_later("needs a newer version of Ledgehop: it {}", mismatch)};
}

Description describe_kinds(const std::function<const LhKind*(std::uint32_t)>& kind_at) {
    Description description;
    for (std::uint32_t index = 0; const LhKind* raw = kind_at(index); ++index) {
        level::KindInfo kind = read_kind_info(raw);
        require(base::find_named(description.kinds, kind.name) == nullptr,
                tr_later("offers the kind {} twice", quote(kind.name)));
        require(index < most_entries, tr_later("offers more than 255 kinds"));
        description.kinds.push_back(std::move(kind));
    }
    require(!description.kinds.empty(), tr_later("offers no kinds"));
    return description;
}

Description describe(const LhPlugin& theirs) {
    require_interface(theirs.abi_version);
    const LhPlugin plugin = sim::read_sized(&theirs).value_or(LhPlugin{});
    require(
        plugin.kind != nullptr,
        tr_later("has a ledgehop_plugin whose size field is wrong or whose kind function is null"));
    Description description = describe_kinds(plugin.kind);
    description.assets = read_assets(plugin.assets);
    return description;
}

} // namespace ledgehop::host
