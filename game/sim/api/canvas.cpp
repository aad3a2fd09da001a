// The host functions of the `draw` hook.
#include "base/messages.hpp"
#include "base/wording.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/sized_struct.hpp"
#include "sim/api/validation.hpp"
#include "sim/picture_builder.hpp"

#include <ledgehop/detail/cast.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehop::sim {
namespace {

constexpr int largest_radius = 1 << 16; // px
constexpr Size in_one_piece{LH_MAX_COORDINATE * 4, LH_MAX_COORDINATE * 4};
/// Lines, circles and lights are painted row by row.
constexpr Size in_rows{in_one_piece.w, 2};

/// The start of a drawing by the current body. Nothing, and a fault, in any other hook.
std::optional<Drawing> begin_drawing(HookCall& call, Shape shape, LhPoint from, bool on_screen) {
    if (call.context->picture_builder == nullptr)
        call.fail(tr_later("used the canvas outside its draw hook"));
    const std::optional<Slot> slot = call.slot();
    if (!slot || !call.accepts(from) || call.failure)
        return std::nullopt;
    return Drawing{.id = call.context->meta(*slot).id,
                   .kind = static_cast<std::uint32_t>(slot->kind),
                   .shape = shape,
                   .on_screen = on_screen,
                   .from = detail::from_c(from)};
}

Size frame_size_of(const level::KindInfo& kind) {
    return {kind.sprite.frame.w * kind.sprite.scale, kind.sprite.frame.h * kind.sprite.scale};
}

/// The box around a drawing's two points, with a margin.
Rect bounds_of(const Drawing& drawing, int margin) {
    const auto [left, right] = std::minmax(drawing.from.x, drawing.to.x);
    const auto [top, bottom] = std::minmax(drawing.from.y, drawing.to.y);
    return Rect{left, top, right - left, bottom - top}.grown(margin, margin);
}

void draw_frame(LhCall* raw, const LhFrame* theirs, bool on_screen) {
    HookCall& call = HookCall::of(raw);
    const std::optional<LhFrame> frame = read_sized(theirs);
    if (!frame)
        return call.fail(
            tr_later("gave the game a struct whose size field is not sizeof({})", "LhFrame"));
    std::optional<Drawing> drawing = begin_drawing(call, Shape::frame, frame->center, on_screen);
    if (!drawing || !call.accepts("frame", frame->frame, 0, 4096) ||
        !call.accepts_real("turns", frame->turns, -1'000'000, 1'000'000) ||
        !call.accepts_real("scale", frame->scale, 0, 64))
        return;
    drawing->frame = frame->frame;
    drawing->turns = frame->turns - std::floor(frame->turns);
    drawing->scale = frame->scale;
    drawing->color = frame->tint;
    drawing->flip_x = frame->flip_x != 0;
    drawing->flip_y = frame->flip_y != 0;
    const Size size = frame_size_of(call.kind());
    const float reach = static_cast<float>(std::max(size.w, size.h)) * frame->scale * 0.75F;
    call.context->picture_builder->add(*drawing, bounds_of(*drawing, static_cast<int>(reach) + 1),
                                       in_one_piece);
}

void draw_area(HookCall& call, Shape shape, LhRect area, int frame, std::uint32_t color,
               bool on_screen) {
    std::optional<Drawing> drawing = begin_drawing(call, shape, {area.x, area.y}, on_screen);
    if (!drawing || !call.accepts(area) || !call.accepts("frame", frame, 0, 4096))
        return;
    drawing->to = drawing->from + Point{area.w, area.h};
    drawing->frame = frame;
    drawing->color = color;
    call.context->picture_builder->add(*drawing, drawing->area(),
                                       shape == Shape::tiled ? frame_size_of(call.kind())
                                                             : in_one_piece);
}

void draw_line(LhCall* raw, LhPoint from, LhPoint to, std::int32_t width, std::uint32_t color,
               bool on_screen) {
    HookCall& call = HookCall::of(raw);
    std::optional<Drawing> drawing = begin_drawing(call, Shape::line, from, on_screen);
    if (!drawing || !call.accepts(to) || width <= 0 ||
        !call.accepts("width", width, 0, largest_radius))
        return;
    drawing->to = detail::from_c(to);
    drawing->size = width;
    drawing->color = color;
    call.context->picture_builder->add(*drawing, bounds_of(*drawing, width / 2 + 2), in_rows);
}

void draw_round(HookCall& call, Shape shape, LhPoint center, int radius, std::uint32_t color,
                bool on_screen) {
    std::optional<Drawing> drawing = begin_drawing(call, shape, center, on_screen);
    if (!drawing || radius <= 0 || !call.accepts("radius", radius, 0, largest_radius))
        return;
    drawing->size = radius;
    drawing->color = color;
    call.context->picture_builder->add(*drawing, bounds_of(*drawing, radius), in_rows);
}

void draw_text(LhCall* raw, LhPoint center, const char* text, const char* format,
               std::int32_t scale, std::uint32_t color, bool on_screen) {
    HookCall& call = HookCall::of(raw);
    std::optional<Drawing> drawing = begin_drawing(call, Shape::text, center, on_screen);
    if (!drawing || !call.accepts("scale", scale, 1, 8))
        return;
    drawing->size = scale;
    drawing->color = color;
    call.context->picture_builder->add(*drawing, plugin_text(text), plugin_text(format));
}

void draw_bubble(LhCall* raw, LhPoint anchor, const char* text, const char* format,
                 bool on_screen) {
    HookCall& call = HookCall::of(raw);
    if (const std::optional<Drawing> drawing =
            begin_drawing(call, Shape::bubble, anchor, on_screen))
        call.context->picture_builder->add(*drawing, plugin_text(text), plugin_text(format));
}

void darken(LhCall* raw, float amount) {
    HookCall& call = HookCall::of(raw);
    if (!begin_drawing(call, Shape::fill, {}, true) || !call.accepts_real("darkness", amount, 0, 1))
        return;
    float& darkness = call.context->picture_builder->picture.darkness;
    darkness = std::max(darkness, amount);
}

} // namespace

void add_canvas_calls(LhHost& host) {
    host.draw_frame = draw_frame;
    host.draw_tiled = [](LhCall* call, std::int32_t frame, LhRect area, bool on_screen) {
        draw_area(HookCall::of(call), Shape::tiled, area, frame, LH_WHITE, on_screen);
    };
    host.draw_fill = [](LhCall* call, LhRect area, std::uint32_t color, bool on_screen) {
        draw_area(HookCall::of(call), Shape::fill, area, 0, color, on_screen);
    };
    host.draw_line = draw_line;
    host.draw_circle = [](LhCall* call, LhPoint center, std::int32_t radius, std::uint32_t color,
                          bool on_screen) {
        draw_round(HookCall::of(call), Shape::circle, center, radius, color, on_screen);
    };
    host.light = [](LhCall* call, LhPoint center, std::int32_t radius, bool on_screen) {
        draw_round(HookCall::of(call), Shape::light, center, radius, LH_WHITE, on_screen);
    };
    host.draw_text = draw_text;
    host.draw_bubble = draw_bubble;
    host.darken = darken;
    host.is_preview = [](LhCall* call) {
        const PictureBuilder* builder = HookCall::of(call).context->picture_builder;
        return builder != nullptr && builder->is_preview();
    };
}

} // namespace ledgehop::sim
