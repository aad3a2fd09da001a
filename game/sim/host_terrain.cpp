// The host functions that ask about terrain and move through it.
#include "sim/bounds.hpp"
#include "sim/hook_call.hpp"
#include "sim/host_api.hpp"
#include "sim/mover.hpp"
#include "sim/stride.hpp"

#include <ledgehop/detail/cast.hpp>

namespace ledgehop::sim {
namespace {

using detail::from_c;

bool accept_query(HookCall& call, bool in_range) {
    if (!in_range)
        call.fail("asked the stage about an empty box to move, or a place beyond " +
                  std::to_string(LH_MAX_COORDINATE) + " px");
    return in_range;
}

/// Null, and a fault, unless the mover can work on it.
Body* accept_body(HookCall& call, LhBody* body) {
    if (is_movable(*body))
        return reinterpret_cast<Body*>(body);
    call.fail(find_flaw(*body).value());
    return nullptr;
}

template <QueryType Type>
bool ask_about(LhCall* raw, LhRect raw_area) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(raw_area)))
        return false;
    const Rect area = from_c(raw_area);
    const bool answer =
        Type == QueryType::is_solid ? call.terrain->is_solid(area) : call.terrain->is_ground(area);
    call.record(Type, area, answer);
    return answer;
}

[[gnu::noinline, gnu::flatten]] std::uint32_t run_mover(HookCall& call, LhBody* raw_body) {
    Body* body = accept_body(call, raw_body);
    if (body == nullptr)
        return 0;
    const Move move = move_body(*call.terrain, *body);
    const int hit = (move.hit.wall ? LH_HIT_WALL : 0) | (move.hit.ceiling ? LH_HIT_CEILING : 0) |
                    (move.hit.landed ? LH_HIT_LANDED : 0);
    // A move of a copy of the body is only a look ahead.
    if (const std::optional<Slot> slot = hit != 0 ? call.slot() : std::nullopt;
        slot && &call.context->body(*slot) == body)
        call.context->report.add(call.context->tag(*slot).id, move, body->box);
    return static_cast<std::uint32_t>(hit);
}

std::uint32_t move_with_terrain(LhCall* raw, LhBody* body) {
    HookCall& call = HookCall::of(raw);
    if (try_stride(*call.terrain, *body)) [[likely]]
        return 0;
    return run_mover(call, body);
}

void move_without_terrain(LhCall* raw, LhBody* raw_body) {
    if (Body* body = accept_body(HookCall::of(raw), raw_body))
        drift_body(*body);
}

template <QueryType Axis>
bool move_box(LhCall* raw, LhRect* box, std::int32_t pixels) {
    HookCall& call = HookCall::of(raw);
    const bool movable = in_bounds(*box) && box->w > 0 && box->h > 0;
    if (!accept_query(call, movable && in_bounds(LhPoint{pixels, 0})))
        return true;
    constexpr bool sideways = Axis == QueryType::move_x;
    const Rect from = from_c(*box);
    const Sweep sweep =
        sideways ? call.terrain->sweep_x(from, pixels) : call.terrain->sweep_y(from, pixels);
    (sideways ? box->x : box->y) += sweep.moved;
    call.record(Axis, Motion{from, from_c(*box)}.bounds(), sweep.stopped());
    return sweep.stopped();
}

std::int32_t ask_for_tile(LhCall* raw, LhPoint pixel) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(pixel)))
        return LH_TILE_AIR;
    const auto tile = static_cast<int>(call.terrain->tile_at(from_c(pixel)));
    call.record(QueryType::tile_at, {pixel.x, pixel.y, 1, 1}, tile);
    return tile;
}

bool cast_ray(LhCall* raw, LhPoint from, LhPoint to, LhPoint* hit) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(from) && in_bounds(to)))
        return false;
    const std::optional<Point> solid = call.terrain->raycast(from_c(from), from_c(to));
    const Point end = solid.value_or(from_c(to));
    if (solid && hit != nullptr)
        *hit = detail::to_c(end);
    call.record(QueryType::raycast, {from.x, from.y, end.x - from.x, end.y - from.y},
                solid.has_value());
    return solid.has_value();
}

} // namespace

void offer_terrain(LhHost& host) {
    host.is_solid = ask_about<QueryType::is_solid>;
    host.is_ground = ask_about<QueryType::is_ground>;
    host.move_x = move_box<QueryType::move_x>;
    host.move_y = move_box<QueryType::move_y>;
    host.tile_at = ask_for_tile;
    host.raycast = cast_ray;
    host.move_body = move_with_terrain;
    host.drift_body = move_without_terrain;
}

} // namespace ledgehop::sim
