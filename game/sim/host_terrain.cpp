// The host functions that ask about terrain and move through it.
#include "sim/bounds.hpp"
#include "sim/hook_call.hpp"
#include "sim/host_api.hpp"
#include "sim/mover.hpp"

#include <ledgehop/detail/cast.hpp>

namespace ledgehop::sim {
namespace {

using detail::from_c;

// Every enemy asks and moves on every tick, so all that is rare in those two functions is kept
// out of line.

[[gnu::cold, gnu::noinline]] void refuse_query(HookCall& call) {
    call.fail("asked the stage about an empty box to move, or a place beyond " +
              std::to_string(LH_MAX_COORDINATE) + " px");
}

[[gnu::cold, gnu::noinline]] void refuse_body(HookCall& call, const Body& body) {
    call.fail(explain_invalid(body));
}

/// A move of a copy of the body is only a look ahead.
[[gnu::noinline]] void report_move(HookCall& call, const Body& body, Move move) {
    const std::optional<Slot> slot = call.slot();
    if (slot && &call.context->body(*slot) == &body)
        call.context->report.add(call.context->tag(*slot).id, move, body.box);
}

bool accept_query(HookCall& call, bool in_range) {
    if (!in_range)
        refuse_query(call);
    return in_range;
}

bool accept_body(HookCall& call, const Body& body) {
    const bool movable = is_movable(body);
    if (!movable)
        refuse_body(call, body);
    return movable;
}

template <Things Blockers, QueryType Type>
[[gnu::noinline]] bool ask_about_area(HookCall& call, LhRect area) {
    if (!accept_query(call, in_bounds(area)))
        return false;
    const bool answer = covers_any(*call.terrain, from_c(area), Blockers);
    call.record(Type, from_c(area), answer);
    return answer;
}

/// Most questions are probes of one pixel, which need only one cell.
template <Things Blockers, QueryType Type>
bool ask_about(LhCall* raw, LhRect area) {
    HookCall& call = HookCall::of(raw);
    if (area.w == 1 && area.h == 1 && in_bounds(LhPoint{area.x, area.y}) &&
        !call.context->report.wants_queries)
        return call.terrain->has(cell_of({area.x, area.y}), Blockers);
    return ask_about_area<Blockers, Type>(call, area);
}

template <QueryType Axis>
bool move_box(LhCall* raw, LhRect* box, std::int32_t pixels) {
    HookCall& call = HookCall::of(raw);
    const bool movable = in_bounds(*box) && box->w > 0 && box->h > 0;
    if (!accept_query(call, movable && in_bounds(LhPoint{pixels, 0})))
        return true;
    constexpr bool sideways = Axis == QueryType::move_x;
    const Rect from = from_c(*box);
    const Sweep sweep = (sideways ? sweep_x : sweep_y)(*call.terrain, from, pixels);
    (sideways ? box->x : box->y) += sweep.moved;
    call.record(Axis, Motion{from, from_c(*box)}.bounds(), sweep.stopped());
    return sweep.stopped();
}

std::int32_t ask_for_tile(LhCall* raw, LhPoint pixel) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(pixel)))
        return LH_TILE_AIR;
    const auto tile = static_cast<int>(tile_at(*call.terrain, from_c(pixel)));
    call.record(QueryType::tile_at, {pixel.x, pixel.y, 1, 1}, tile);
    return tile;
}

bool cast_ray(LhCall* raw, LhPoint from, LhPoint to, LhPoint* hit) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(from) && in_bounds(to)))
        return false;
    const std::optional<Point> solid = raycast(*call.terrain, from_c(from), from_c(to));
    const Point end = solid.value_or(from_c(to));
    if (solid && hit != nullptr)
        *hit = detail::to_c(end);
    call.record(QueryType::raycast, {from.x, from.y, end.x - from.x, end.y - from.y},
                solid.has_value());
    return solid.has_value();
}

[[gnu::flatten]] std::uint32_t move_with_terrain(LhCall* raw, LhBody* raw_body) {
    HookCall& call = HookCall::of(raw);
    Body& body = *reinterpret_cast<Body*>(raw_body);
    if (!accept_body(call, body))
        return 0;
    const Move move = move_body(*call.terrain, body);
    const int hit = (move.hit.wall ? LH_HIT_WALL : 0) | (move.hit.ceiling ? LH_HIT_CEILING : 0) |
                    (move.hit.landed ? LH_HIT_LANDED : 0);
    if (hit != 0)
        report_move(call, body, move);
    return static_cast<std::uint32_t>(hit);
}

void move_without_terrain(LhCall* raw, LhBody* raw_body) {
    Body& body = *reinterpret_cast<Body*>(raw_body);
    if (accept_body(HookCall::of(raw), body))
        drift_body(body);
}

} // namespace

void offer_terrain(LhHost& host) {
    host.is_solid = ask_about<thing::solid, QueryType::is_solid>;
    host.is_ground = ask_about<thing::ground, QueryType::is_ground>;
    host.move_x = move_box<QueryType::move_x>;
    host.move_y = move_box<QueryType::move_y>;
    host.tile_at = ask_for_tile;
    host.raycast = cast_ray;
    host.move_body = move_with_terrain;
    host.drift_body = move_without_terrain;
}

} // namespace ledgehop::sim
