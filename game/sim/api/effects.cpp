// The host functions through which an enemy acts on the world.
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/sized_struct.hpp"
#include "sim/api/validation.hpp"

#include <ledgehop/detail/cast.hpp>

#include <cstring>

namespace ledgehop::sim {
namespace {

/// Bounded, in case the plugin forgot the final zero.
std::string_view plugin_text(const char* text) {
    if (text == nullptr)
        return {};
    return base::cut_text({text, strnlen(text, LH_MAX_NOTE + 1)}, LH_MAX_NOTE);
}

/// The current body, if it is still within its budget of effects.
std::optional<Slot> spend_effect(HookCall& call) {
    if (call.failure)
        return std::nullopt;
    if (++call.usage().effects <= LH_MAX_EFFECTS)
        return call.slot();
    call.fail(tr_later("asked for more than {} hits, sounds, notes and debug shapes at once",
                       int{LH_MAX_EFFECTS}));
    return std::nullopt;
}

/// Adds the request's parameters to the context, or fails the call.
void queue_settings(HookCall& call, const LhSpawn& request, const level::KindInfo& kind) {
    for (const LhSetting& setting : std::span{request.settings, request.setting_count}) {
        const std::string_view name = plugin_text(setting.name);
        const level::ParamInfo* param = base::find_named(kind.params, name);
        if (param == nullptr)
            return call.fail(tr_later("spawned a {} with the unknown parameter {}{}", kind.name,
                                      base::quote(name),
                                      base::suggest(name, base::names_of(kind.params))));
        if (!param->accepts(setting.value))
            return call.fail(tr_later("spawned a {} with {}={}, which must be {}", kind.name,
                                      param->name, base::to_text(setting.value),
                                      param->describe_range()));
        call.context->spawn_settings.push_back({0, kind.index_of(*param), setting.value});
    }
}

bool is_valid_request(const LhSpawn& request) {
    return in_bounds(request.center) && at_most(request.velocity, LH_MAX_SPEED) &&
           is_facing(request.facing);
}

void queue_spawn(LhCall* raw, const LhSpawn* theirs) {
    HookCall& call = HookCall::of(raw);
    TickContext& context = *call.context;
    const std::optional<Slot> slot = call.slot();
    if (!slot || call.failure)
        return;
    if (++call.usage().spawns > LH_MAX_SPAWNS)
        return call.fail(tr_later("spawned more than {} enemies at once", int{LH_MAX_SPAWNS}));
    const std::optional<LhSpawn> request = read_sized(theirs);
    if (!request)
        return call.fail(
            tr_later("spawned an enemy with a request whose size field is not sizeof(LhSpawn)"));
    if (!is_valid_request(*request))
        return call.fail(
            tr_later("spawned an enemy with a position, velocity or facing out of bounds"));

    const level::Catalog& catalog = context.level.catalog;
    const std::string_view name = plugin_text(request->kind);
    const std::optional<std::size_t> kind = catalog.index_of(name);
    if (!kind)
        return call.fail(tr_later("spawned the unknown kind {}{}", base::quote(name),
                                  base::suggest(name, base::names_of(catalog.kinds))));
    // So that a map's own enemies tell whether its stage can be cleared without a goal.
    if (catalog.kinds[*kind].clears_stage && !call.kind().clears_stage)
        return call.fail(tr_later(
            "spawned a {}, which can clear the stage, without declaring clears_stage itself",
            catalog.kinds[*kind].name));
    if (context.population >= level::max_enemies)
        return;

    ++context.population;
    const Spawn start{detail::from_c(request->center), detail::from_c(request->velocity),
                      static_cast<Facing>(request->facing)};
    context.spawns.push_back({context.tag(*slot).id, slot->kind, *kind, start,
                              context.spawn_settings.size(), request->setting_count});
    queue_settings(call, *request, catalog.kinds[*kind]);
}

void queue_hit(LhCall* raw, Id target) {
    HookCall& call = HookCall::of(raw);
    if (const std::optional<Slot> slot = spend_effect(call))
        call.context->hits.push_back({target, call.context->tag(*slot).id});
}

void remove_self(LhCall* raw) {
    HookCall& call = HookCall::of(raw);
    if (const std::optional<Slot> slot = call.slot())
        call.context->end(*slot, Event::vanish);
}

void win_stage(LhCall* raw) {
    HookCall& call = HookCall::of(raw);
    if (call.kind().clears_stage)
        call.context->stage_cleared = true;
    else
        call.fail(tr_later("cleared the stage without declaring clears_stage in its kind"));
}

void start_animation(LhCall* raw, const char* raw_name) {
    HookCall& call = HookCall::of(raw);
    const std::vector<level::AnimationInfo>& animations = call.kind().sprite.animations;
    const std::string_view name = plugin_text(raw_name);
    const level::AnimationInfo* animation = base::find_named(animations, name);
    if (animation == nullptr)
        return call.fail(tr_later("asked for the unknown animation {}{}", base::quote(name),
                                  base::suggest(name, base::names_of(animations))));

    const auto index = static_cast<std::uint8_t>(animation - animations.data());
    const std::optional<Slot> slot = call.slot();
    if (slot && call.context->tag(*slot).animation != index) {
        call.context->tag(*slot).animation = index;
        call.context->tag(*slot).animation_start = call.context->world.tick;
    }
}

void add_sound(LhCall* raw, const char* name) {
    HookCall& call = HookCall::of(raw);
    TickReport& report = call.context->report;
    if (const std::optional<Slot> slot = spend_effect(call))
        report.sounds.push_back(
            {slot->kind, call.context->tag(*slot).start, report.store(plugin_text(name))});
}

void add_note(LhCall* raw, const char* text) {
    HookCall& call = HookCall::of(raw);
    TickReport& report = call.context->report;
    if (const std::optional<Slot> slot = spend_effect(call))
        report.notes.push_back({call.context->tag(*slot).id, report.store(plugin_text(text))});
}

void add_debug_box(LhCall* raw, LhRect box) {
    HookCall& call = HookCall::of(raw);
    if (spend_effect(call) && in_bounds(box))
        call.record(QueryType::debug_box, detail::from_c(box), 0);
}

void add_debug_line(LhCall* raw, LhPoint from, LhPoint to) {
    HookCall& call = HookCall::of(raw);
    if (spend_effect(call) && in_bounds(from) && in_bounds(to))
        call.record(QueryType::debug_line, {from.x, from.y, to.x - from.x, to.y - from.y}, 0);
}

} // namespace

void offer_effects(LhHost& host) {
    host.spawn = queue_spawn;
    host.hit = queue_hit;
    host.hurt_player = [](LhCall* call) { HookCall::of(call).context->player_hurt = true; };
    host.vanish = remove_self;
    host.clear_stage = win_stage;
    host.animate = start_animation;
    host.play_sound = add_sound;
    host.note = add_note;
    host.debug_box = add_debug_box;
    host.debug_line = add_debug_line;
    host.fail = [](LhCall* call, const char* cause) {
        HookCall::of(call).fail(base::Message::verbatim(std::string{plugin_text(cause)}));
    };
}

} // namespace ledgehop::sim
