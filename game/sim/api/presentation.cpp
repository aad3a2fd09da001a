// The host functions through which an enemy directs what is shown and heard.
#include "base/messages.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/sized_struct.hpp"
#include "sim/api/validation.hpp"

#include <climits>

namespace ledgehop::sim {
namespace {

template <class Value, class Source>
void claim(HookCall& call, ExclusiveRequest<Value> Presentation::*what, const Source& wanted) {
    if (const std::optional<Slot> slot = call.spend_effect())
        (call.context->world.presentation.*what).submit(call.context->meta(*slot).id, wanted);
}

LhRect tell_view(LhCall* raw) {
    const TickContext& context = *HookCall::of(raw).context;
    const Rect room = context.last_arena ? context.last_arena.value : context.terrain.bounds();
    const Point player = context.world.player.body.box.center();
    return {keep_inside(player.x - view_size.w / 2, view_size.w, room.x, room.w),
            keep_inside(player.y - view_size.h / 2, view_size.h, room.y, room.h), view_size.w,
            view_size.h};
}

void set_arena(LhCall* raw, LhRect arena) {
    if (HookCall& call = HookCall::of(raw); call.accepts(arena))
        claim(call, &Presentation::arena, detail::from_c(arena));
}

void set_health_bar(LhCall* raw, std::int32_t health, std::int32_t full) {
    if (HookCall& call = HookCall::of(raw); call.accepts("full health", full, 1, INT_MAX))
        claim(call, &Presentation::health, HealthBar{std::clamp(health, 0, full), full});
}

void add_drawing(LhCall* raw, const LhDrawing* theirs) {
    HookCall& call = HookCall::of(raw);
    const std::optional<LhDrawing> drawing = read_sized(theirs);
    if (!drawing)
        return call.fail(tr_later("drew a frame whose size field is not sizeof(LhDrawing)"));
    std::vector<Drawing>& drawings = call.context->world.presentation.drawings;
    if (const std::optional<Slot> slot = call.spend_effect();
        slot && call.accepts(drawing->center) && call.accepts("frame", drawing->frame, 0, 4096) &&
        call.accepts("quarter_turns", drawing->quarter_turns, 0, 3) &&
        drawings.size() < Presentation::most_drawings)
        drawings.push_back({call.context->meta(*slot).id, static_cast<std::uint32_t>(slot->kind),
                            drawing->frame, detail::from_c(drawing->center), drawing->flip_x != 0,
                            drawing->quarter_turns});
}

void add_tint(LhCall* raw, std::uint32_t rgba) {
    HookCall& call = HookCall::of(raw);
    std::vector<Tint>& tints = call.context->world.presentation.tints;
    if (const std::optional<Slot> slot = call.spend_effect();
        slot && tints.size() < Presentation::most_drawings)
        tints.push_back({call.context->meta(*slot).id, rgba});
}

} // namespace

void add_presentation_calls(LhHost& host) {
    host.view = tell_view;
    host.lock_view = set_arena;
    host.show_health = set_health_bar;
    host.say = [](LhCall* call, const char* text) {
        claim(HookCall::of(call), &Presentation::line, plugin_text(text));
    };
    host.play_music = [](LhCall* call, const char* name) {
        claim(HookCall::of(call), &Presentation::music, plugin_text(name));
    };
    host.draw = add_drawing;
    host.tint = add_tint;
}

} // namespace ledgehop::sim
