// The host functions that ask about terrain and move through it.
#include "base/messages.hpp"
#include "physics/mover.hpp"
#include "sim/api/hook_call.hpp"
#include "sim/api/host_api.hpp"
#include "sim/api/validation.hpp"
#include "sim/tick/solids.hpp"

#include <ledgehop/detail/cast.hpp>

#include <bit>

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

/// Raises a fault and returns null if the body is not safe to move.
Body* accept_body(HookCall& call, LhBody* body) {
    if (is_safe_to_move(*body)) [[likely]]
        return reinterpret_cast<Body*>(body);
    refuse_body(call, *body);
    return nullptr;
}

// Every enemy asks and moves on every tick. So `ask_about` and `move_with_terrain` inline
// everything that they call, except the rare paths.

template <QueryType Type>
bool answer_about(const physics::Terrain& terrain, Rect area) {
    return Type == QueryType::is_solid ? terrain.is_solid(area) : terrain.is_ground(area);
}

template <QueryType Type>
[[gnu::noinline]] bool ask_slow_path(HookCall& call, LhRect area) {
    if (!accept_query(call, in_bounds(area)))
        return false;
    const bool has_body = call.current >= 0 && call.current < call.body_count &&
                          is_safe_to_move(std::bit_cast<LhBody>(call.own_bodies[call.current]));
    const bool answer =
        Type == QueryType::is_ground && has_body
            ? physics::finds_ground(call.terrain, from_c(area), call.own_bodies[call.current].box)
            : answer_about<Type>(call.terrain, from_c(area));
    call.record(Type, from_c(area), answer);
    return answer;
}

bool may_be_at_a_slope(const HookCall& call) {
    if (!call.has_slopes)
        return false;
    if (static_cast<unsigned>(call.current) >= static_cast<unsigned>(call.body_count))
        return true;
    // In 64 bits, since the body has not been checked.
    const Rect box = call.own_bodies[call.current].box;
    const Rect shaped = call.terrain.stage().shaped_bounds();
    return box.x <= shaped.right() && std::int64_t{box.x} + box.w >= shaped.x;
}

/// Apart from `ask_about`, which would otherwise need a stack frame even on a plain map.
template <QueryType Type>
[[gnu::noinline, gnu::flatten]] bool probe_among_shapes(HookCall& call, Point pixel) {
    if (may_be_at_a_slope(call)) [[unlikely]]
        return ask_slow_path<Type>(call, {pixel.x, pixel.y, 1, 1});
    return answer_about<Type>(call.terrain, {pixel.x, pixel.y, 1, 1});
}

template <QueryType Type>
[[gnu::flatten]] bool ask_about(LhCall* raw, LhRect area) {
    HookCall& call = HookCall::of(raw);
    const bool is_probe =
        area.w == 1 && area.h == 1 && call.terrain.contains(level::cell_of({area.x, area.y}));
    if (!is_probe || call.wants_queries) [[unlikely]]
        return ask_slow_path<Type>(call, area);
    if (!call.terrain.is_plain())
        return probe_among_shapes<Type>(call, {area.x, area.y});
    return answer_about<Type>(call.terrain, {area.x, area.y, 1, 1});
}

[[gnu::noinline]] void report_hit(HookCall& call, const Body* body, Event event,
                                  physics::Sweep sweep) {
    // A move of a copy of the body is only a look ahead.
    if (const std::optional<Slot> slot = call.slot(); slot && &call.context->body(*slot) == body)
        note_bump(*call.context, call.context->report.events.emplace_back(BodyEvent{
                                     call.context->meta(*slot).id, event, body->box, sweep}));
}

std::uint32_t move_and_report(HookCall& call, const auto& terrain, Body* body) {
    const physics::MoveResult move = physics::move_body(terrain, *body);
    if (EnemyMeta* meta = call.meta_if_own(body)) [[likely]] {
        meta->on = move.on;
        meta->moved_lately = 2;
    }
    std::uint32_t hits = 0;
    physics::for_each_hit(move, [&](Event event, physics::Sweep sweep) {
        report_hit(call, body, event, sweep);
        hits |= event == Event::wall      ? LH_HIT_WALL
                : event == Event::ceiling ? LH_HIT_CEILING
                                          : LH_HIT_LANDED;
    });
    return hits;
}

[[gnu::noinline]] std::uint32_t move_among_shapes(HookCall& call, Body* body) {
    return move_and_report(call, call.terrain, body);
}

[[gnu::flatten]] std::uint32_t move_with_terrain(LhCall* raw, LhBody* raw_body) {
    HookCall& call = HookCall::of(raw);
    Body* body = accept_body(call, raw_body);
    if (body == nullptr)
        return 0;
    return call.terrain.is_plain() || call.terrain.is_plain_in(physics::reach_of_move(*body))
               ? move_and_report(call, call.terrain.squares(), body)
               : move_among_shapes(call, body);
}

void move_without_terrain(LhCall* raw, LhBody* raw_body) {
    HookCall& call = HookCall::of(raw);
    Body* body = accept_body(call, raw_body);
    if (body == nullptr)
        return;
    physics::drift_body(*body);
    if (EnemyMeta* meta = call.meta_if_own(body))
        meta->on = meta->moved_lately = 0;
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

template <Tile (physics::Terrain::*Look)(Point) const>
std::int32_t tell_tile(LhCall* raw, LhPoint pixel) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(pixel)))
        return LH_TILE_AIR;
    const auto tile = static_cast<int>((call.terrain.*Look)(from_c(pixel)));
    call.record(QueryType::tile_at, {pixel.x, pixel.y, 1, 1}, tile);
    return tile;
}

bool tell_water(LhCall* raw, LhPoint pixel) {
    HookCall& call = HookCall::of(raw);
    if (!accept_query(call, in_bounds(pixel)))
        return false;
    const bool is_water = call.terrain.has(level::cell_of(from_c(pixel)), level::tile::water);
    call.record(QueryType::tile_at, {pixel.x, pixel.y, 1, 1},
                is_water ? LH_TILE_WATER : LH_TILE_AIR);
    return is_water;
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

void add_terrain_calls(LhHost& host) {
    host.is_solid = ask_about<QueryType::is_solid>;
    host.is_ground = ask_about<QueryType::is_ground>;
    host.move_x = move_box<QueryType::move_x>;
    host.move_y = move_box<QueryType::move_y>;
    host.tile_at = tell_tile<&physics::Terrain::tile_at>;
    host.exact_tile_at = tell_tile<&physics::Terrain::exact_tile_at>;
    host.is_water = tell_water;
    host.raycast = cast_ray;
    host.move_body = move_with_terrain;
    host.drift_body = move_without_terrain;
}

} // namespace ledgehop::sim
