// The host functions that ask about terrain and move through it.
#include "base/messages.hpp"
#include "physics/mover.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/validation.hpp"

#include <ledgehop/detail/cast.hpp>

namespace ledgehop::sim {
namespace {

using detail::from_c;

bool accept_query(HookCall& call, bool in_range) {
    if (!in_range)
        call.fail(tr_later("asked the stage about an empty box to move, or a place beyond {} px",
                           int{LH_MAX_COORDINATE}));
    return in_range;
}

[[gnu::noinline]] void refuse_body(HookCall& call, const LhBody& body) {
    call.fail(find_flaw(body).value());
}

/// Null, and a fault, unless the mover can work on it.
Body* accept_body(HookCall& call, LhBody* body) {
    if (is_movable(*body)) [[likely]]
        return reinterpret_cast<Body*>(body);
    refuse_body(call, *body);
    return nullptr;
}

// Every enemy asks and moves on every tick. So those two functions have all that they call inlined,
// apart from what few calls need.

template <QueryType Type>
bool answer_about(const physics::Terrain& terrain, Rect area) {
    return Type == QueryType::is_solid ? terrain.is_solid(area) : terrain.is_ground(area);
}

template <QueryType Type>
[[gnu::noinline]] bool ask_with_care(HookCall& call, LhRect area) {
    if (!accept_query(call, in_bounds(area)))
        return false;
    const bool answer = answer_about<Type>(call.terrain, from_c(area));
    call.record(Type, from_c(area), answer);
    return answer;
}

template <QueryType Type>
[[gnu::flatten]] bool ask_about(LhCall* raw, LhRect area) {
    HookCall& call = HookCall::of(raw);
    const bool is_probe =
        area.w == 1 && area.h == 1 && call.terrain.contains(level::cell_of({area.x, area.y}));
    if (!is_probe || call.wants_queries) [[unlikely]]
        return ask_with_care<Type>(call, area);
    return answer_about<Type>(call.terrain, {area.x, area.y, 1, 1});
}

[[gnu::noinline]] void report_hit(HookCall& call, const Body* body, Event event,
                                  physics::Sweep sweep) {
    // A move of a copy of the body is only a look ahead.
    if (const std::optional<Slot> slot = call.slot(); slot && &call.context->body(*slot) == body)
        call.context->report.events.push_back(
            {call.context->tag(*slot).id, event, body->box, sweep});
}

[[gnu::flatten]] std::uint32_t move_with_terrain(LhCall* raw, LhBody* raw_body) {
    HookCall& call = HookCall::of(raw);
    Body* body = accept_body(call, raw_body);
    if (body == nullptr)
        return 0;
    std::uint32_t hits = 0;
    physics::for_each_hit(physics::move_body(call.terrain, *body),
                          [&](Event event, physics::Sweep sweep) {
                              report_hit(call, body, event, sweep);
                              hits |= event == Event::wall      ? LH_HIT_WALL
                                      : event == Event::ceiling ? LH_HIT_CEILING
                                                                : LH_HIT_LANDED;
                          });
    return hits;
}

void move_without_terrain(LhCall* raw, LhBody* raw_body) {
    if (Body* body = accept_body(HookCall::of(raw), raw_body))
        physics::drift_body(*body);
}

template <QueryType Axis>
bool move_box(LhCall* raw, LhRect* box, std::int32_t pixels) {
    HookCall& call = HookCall::of(raw);
    const bool movable = in_bounds(*box) && box->w > 0 && box->h > 0;
    if (!accept_query(call, movable && in_bounds(LhPoint{pixels, 0})))
        return true;
    constexpr bool sideways = Axis == QueryType::move_x;
    const Rect from = from_c(*box);
    const physics::Sweep sweep =
        sideways ? call.terrain.sweep_x(from, pixels) : call.terrain.sweep_y(from, pixels);
    (sideways ? box->x : box->y) += sweep.moved;
    call.record(Axis, physics::SweptBox{from, from_c(*box)}.bounds(), sweep.stopped());
    return sweep.stopped();
}

std::int32_t ask_for_tile(LhCall* raw, LhPoint pixel) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(pixel)))
        return LH_TILE_AIR;
    const auto tile = static_cast<int>(call.terrain.tile_at(from_c(pixel)));
    call.record(QueryType::tile_at, {pixel.x, pixel.y, 1, 1}, tile);
    return tile;
}

bool cast_ray(LhCall* raw, LhPoint from, LhPoint to, LhPoint* hit) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(from) && in_bounds(to)))
        return false;
    const std::optional<Point> solid = call.terrain.raycast(from_c(from), from_c(to));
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
