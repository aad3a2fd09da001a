// The host functions through which enemies share numbers.
#include "base/messages.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/validation.hpp"
#include "sim/tick/publishing.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::sim {
namespace {

void publish(LhCall* raw, const char* raw_name, double number) {
    HookCall& call = HookCall::of(raw);
    const std::string_view name = plugin_text(raw_name);
    const std::optional<Slot> slot = call.spend_effect();
    if (!slot || !call.accepts_name("name", name))
        return;
    if (!std::isfinite(number))
        return call.fail(tr_later("published {} as NaN or infinity", name));
    call.context->meter.add(128); // The work of sorting and merging at the tick's end.
    call.context->publications.push_back(
        {PublishedNumber::named(call.context->meta(*slot).id, name, number),
         call.context->publications.size(), call.hook});
}

/// What the body was given, and not what its field holds now: that would depend on whose hook ran
/// first.
double given_value(const TickContext& context, Slot slot, const level::ParamInfo& param) {
    const level::KindInfo& kind = context.kind(slot);
    const EnemyMeta& meta = context.world.pools[slot.kind].metas[slot.index];
    double value = param.read(kind.default_state);
    const auto take_from = [&](std::span<const level::ParamValue> settings) {
        context.meter.add(2 * settings.size());
        if (const level::ParamValue* setting = base::find_named(settings, param.name))
            value = setting->value;
    };
    take_from(context.level.tuning.of(kind.name));
    if (meta.parent == 0)
        take_from(context.level.stage.enemies().at(meta.id - 1).settings);
    for (const SpawnSetting& setting :
         std::ranges::equal_range(context.world.spawn_settings, meta.id, {}, &SpawnSetting::id))
        if (setting.param == kind.index_of(param))
            value = setting.value;
    return param.as_stored(value);
}

double tell_number_of(LhCall* raw, Id id, const char* raw_name) {
    const TickContext& context = *HookCall::of(raw).context;
    const std::string_view name = plugin_text(raw_name);
    context.count_search_by_id();
    const std::optional<Slot> slot = find_enemy(context.world, id);
    if (!slot || context.world.pools[slot->kind].dormant)
        return 0;
    for (const PublishedNumber& number : published_by(context.world, id))
        if (number.name() == name)
            return number.value;
    context.meter.add(2 * context.kind(*slot).params.size());
    const level::ParamInfo* param = base::find_named(context.kind(*slot).params, name);
    return param != nullptr && param->is_numeric() ? given_value(context, *slot, *param) : 0;
}

} // namespace

void add_number_calls(LhHost& host) {
    host.publish = publish;
    host.number_of = tell_number_of;
}

} // namespace ledgehop::sim
