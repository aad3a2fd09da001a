// Finds and follows a route over platforms, for a chaser or a companion. <ledgehop/enemy.hpp> does
// not include it.
//
// This hound runs, jumps and drops its way to the player:
//
//     #include <ledgehop/enemy.hpp>
//     #include <ledgehop/pathfinding.hpp>
//
//     using namespace ledgehop;
//
//     struct Hound {
//         static constexpr Kind kind{.name = "hound"};
//
//         Pathfinder pathfinder;
//
//         void update(Body& body, Tick& tick) {
//             pathfinder.follow(tick.player.box, {.speed = 160}, body, tick);
//         }
//     };
//
//     LEDGEHOP_EXPORT(Hound)
//
// The search moves copies of the body, so a route suits any hitbox, and takes account of slopes and
// solid bodies. It keeps off spikes. It knows nothing of ladders, springs or water, and sees a lift
// as standing still. The bundled buddy is a full example.
#pragma once

#include <ledgehop/body.hpp>
#include <ledgehop/tick.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ledgehop {

/// How a body gets about.
struct Gait {
    float speed = 200;      ///< px/s, from 30 to 900.
    float jump_speed = 720; ///< px/s. The default climbs 4 tiles, and 0 never jumps.
    float gravity = 1800;   ///< px/s², above 0.
    int stop_within = 4;    ///< px to either side of the target's centre.
    /// The most ticks of movement that one search tries out. A slow body sees less far with them. A
    /// module has fuel for about 5,000.
    int effort = 4000;
};

namespace detail {

constexpr Point feet_of(Rect box) {
    return {box.center().x, box.bottom()};
}

/// Whether only flat ground or a ramp need lie between two places.
inline bool is_level(Point a, Point b) {
    return std::abs(a.y - b.y) < std::min(std::abs(a.x - b.x) + 8, tile_size);
}

inline bool is_on_spikes(const Body& body, const Stage& stage) {
    return stage.tile_at(feet_of(body.box) - Point{0, 1}) == Tile::spike;
}

/// One tick of running: to the left if `way` is -1, to the right if 1, and nowhere if 0.
inline void run(int way, const Gait& gait, Body& body, const Stage& stage) {
    body.velocity.x = gait.speed * static_cast<float>(way);
    body.fall(gait.gravity, 720);
    body.move(stage);
}

/// A way from one standing place to the next.
struct Move {
    enum class Type : uint8_t {
        walk,      ///< About a tile, and onward through the air if the ground ends.
        step_down, ///< A walk that falls straight down.
        hop,       ///< A low jump.
        leap,      ///< A full jump.
        climb,     ///< A full jump that steers only near its top, onto a ledge.
        drop,      ///< Through a platform.
    };

    Type type = Type::walk;
    int8_t way = 0; ///< As for `run`.
};

/// A move with its timing worked out. The search and the real body both play it with `step`.
class TimedMove {
public:
    TimedMove(Move move, const Gait& gait)
        : gait_{gait}, type_{move.type}, way_{move.way},
          stride_{static_cast<int>(tile_size / (std::clamp(gait.speed, 30.0F, 900.0F) * dt))} {
        if (type_ == Move::Type::step_down) {
            steer_until_ = stride_;
        } else if (type_ == Move::Type::hop) {
            lift_ = 0.6F * gait.jump_speed;
        } else if (type_ == Move::Type::leap) {
            lift_ = gait.jump_speed;
        } else if (type_ == Move::Type::climb) {
            lift_ = gait.jump_speed;
            steer_from_ = static_cast<int>(0.65F * lift_ / (std::max(gait.gravity, 1.0F) * dt));
            steer_until_ = steer_from_ + 2 * stride_;
        }
    }

    /// The ticks of a walk that stays on the ground.
    [[nodiscard]] int stride() const { return stride_; }

    /// Plays the move's tick `age`, from 0. Returns whether the move has ended.
    bool step(int age, Body& body, const Stage& stage) const {
        if (age == 0) {
            if (type_ == Move::Type::drop && !stage.is_solid(body.box.moved(0, 1)))
                ++body.box.y;
            body.velocity.y = -lift_;
            body.remainder = {};
        }
        run(age >= steer_from_ && age < steer_until_ ? way_ : 0, gait_, body, stage);
        return body.on_ground && (lift_ > 0 || age + 1 >= stride_);
    }

    /// Plays the whole move, and adds its length to `ticks`. Returns whether it ends safely.
    bool play(Body& body, int& ticks, const Stage& stage) const {
        const int bottom = stage.size().h;
        for (int age = 0; age < longest && body.box.y < bottom; ++age) {
            ++ticks;
            if (step(age, body, stage))
                return !is_on_spikes(body, stage);
        }
        return false;
    }

private:
    static constexpr int longest = 120; // ticks

    Gait gait_;
    Move::Type type_;
    int way_, stride_;
    int steer_from_ = 0, steer_until_ = longest;
    float lift_ = 0;
};

struct Route {
    std::array<Move, 48> moves{}; ///< The next move is the last. A longer route is cut short.
    uint8_t size = 0;
    bool is_dead_end = false; ///< The route leads only to the nearest place that was found.
};

/// A best-first search over the places where the body can stand.
class RouteSearch {
public:
    RouteSearch(const Body& body, Point goal, const Gait& gait, const Stage& stage)
        : body_{body}, goal_{goal}, gait_{gait}, stage_{stage} {
        add(body.box, {}, false);
    }

    Route find() {
        while (!has_arrived() && ticks_ < gait_.effort && open_count_ > 0) {
            from_ = open_[--open_count_];
            explore();
        }
        Route route{.is_dead_end = !has_arrived()};
        for (const Place* at = nearest_; at->depth > 0; at = at->parent)
            if (at->depth <= static_cast<int>(route.moves.size()))
                route.moves[route.size++] = at->move;
        return route;
    }

private:
    using Type = Move::Type;

    struct Place {
        Rect box;
        const Place* parent = nullptr;
        const Place* earlier_in_row = nullptr;
        Move move; ///< From the parent.
        bool came_by_stride = false;
        int depth = 0;
        int gap = 0; ///< To the goal. Height counts double, because it is harder to gain.

        [[nodiscard]] int rank() const { return gap + depth * tile_size / 2; }
    };

    static constexpr size_t most_places = 160, rows = 64;
    static constexpr int same_place = 20; // px

    [[nodiscard]] bool has_arrived() const {
        const Point feet = feet_of(nearest_->box);
        return is_level(feet, goal_) && std::abs(feet.x - goal_.x) <= tile_size + body_.box.w / 2;
    }

    /// A jump costs many ticks, so it is tried only where it may lead somewhere new.
    void explore() {
        ticks_ += 8; // About the cost of the questions that are asked here.
        const float height = gait_.jump_speed * gait_.jump_speed / (2 * gait_.gravity + 1);
        const Rect top = stage_.move_y(from_->box, -static_cast<int>(height)).box;
        for (const int8_t way : {int8_t{-1}, int8_t{1}}) {
            const bool is_way_back = from_->came_by_stride && way != from_->move.way;
            if (!is_way_back && !try_move({Type::walk, way}) && !is_sheer_wall(way, top))
                for (const Type type : {Type::step_down, Type::hop, Type::leap, Type::climb})
                    try_move({type, way});
            else if (has_new_ledge_under(stage_.move_x(top, 3 * tile_size / 2 * way).box))
                try_move({Type::climb, way});
        }
        if (has_new_ledge_under(top))
            try_move({Type::leap, 0});
        const Rect sunk = from_->box.moved(0, 1);
        if (!stage_.is_solid(sunk) && !is_known(stage_.move_y(sunk, 32 * tile_size).box))
            try_move({Type::drop, 0});
    }

    /// Whether the next tile is a wall with no opening, up to the `top` of a jump.
    [[nodiscard]] bool is_sheer_wall(int way, Rect top) const {
        for (Rect box = from_->box; box.y >= top.y; box.y -= tile_size)
            if (!stage_.move_x(box, tile_size * way).stopped)
                return false;
        return true;
    }

    [[nodiscard]] bool has_new_ledge_under(Rect box) const {
        const int lowest = from_->box.y - tile_size / 2;
        const Moved landing = stage_.move_y(box, std::max(lowest - box.y, 0));
        return landing.stopped && !is_known(landing.box);
    }

    /// Returns whether the move was a plain stride, with no fall, wall or spike.
    bool try_move(Move move) {
        const TimedMove timed{move, gait_};
        Body copy = body_;
        copy.box = from_->box;
        const int before = ticks_;
        if (!timed.play(copy, ticks_, stage_))
            return false;
        const bool is_stride =
            move.type == Type::walk && ticks_ - before == timed.stride() && copy.velocity.x != 0;
        if (count_ < most_places && !is_known(copy.box))
            add(copy.box, move, is_stride);
        return is_stride;
    }

    /// Places are filed by their height, so that few need comparing.
    static size_t row_of(Rect box) { return static_cast<size_t>(box.y / same_place) % rows; }

    [[nodiscard]] bool is_known(Rect box) const {
        for (const Place* at = last_in_row_[row_of(box)]; at != nullptr; at = at->earlier_in_row)
            if (std::abs(at->box.x - box.x) < same_place &&
                std::abs(at->box.y - box.y) < same_place)
                return true;
        return false;
    }

    void add(Rect box, Move move, bool is_stride) {
        const Point way = goal_ - feet_of(box);
        const int gap = std::abs(way.x) + 2 * std::abs(way.y);
        const int depth = from_ != nullptr ? from_->depth + 1 : 0;
        Place& place = places_[count_++];
        place = {box, from_, last_in_row_[row_of(box)], move, is_stride, depth, gap};
        last_in_row_[row_of(box)] = &place;
        if (nearest_ == nullptr || place.gap < nearest_->gap)
            nearest_ = &place;
        size_t at = open_count_++;
        for (; at > 0 && open_[at - 1]->rank() < place.rank(); --at)
            open_[at] = open_[at - 1];
        open_[at] = &place;
    }

    const Body& body_;
    Point goal_;
    const Gait& gait_;
    const Stage& stage_;
    std::array<Place, most_places> places_{};
    std::array<const Place*, most_places> open_{}; ///< Yet to explore, with the best last.
    std::array<const Place*, rows> last_in_row_{};
    size_t count_ = 0, open_count_ = 0;
    const Place* from_ = nullptr;
    const Place* nearest_ = nullptr;
    int ticks_ = 0;
};

} // namespace detail

/// Keep one in a field, where it takes 108 bytes. Assign `{}` to make it forget its route, as after
/// moving the body in some other way.
class Pathfinder {
public:
    enum class Status {
        arrived,
        on_the_way,
        lost, ///< No route was found. The body goes as near as it can, and keeps searching.
    };

    /// Moves the body for one tick, gravity included, toward the ground under `target`, and turns
    /// it the way that it goes. To stand still, follow `body.box`.
    Status follow(Rect target, const Gait& gait, Body& body, const Tick& tick) {
        const Moved landing = tick.stage.move_y(target, 6 * tile_size);
        const Point goal = detail::feet_of(landing.box);
        const Point feet = detail::feet_of(body.box);
        const bool is_in_sight =
            detail::is_level(feet, goal) &&
            !tick.stage.raycast(body.box.center(), landing.box.center()).blocked;
        const int to_go = std::abs(goal.x - feet.x) - gait.stop_within;
        const bool has_arrived = is_in_sight && to_go <= 0;
        const int way = goal.x < feet.x ? -1 : 1;
        const bool may_walk = is_in_sight && !has_arrived && can_step(way, gait, body, tick.stage);

        if (has_arrived && body.on_ground)
            forget_route();
        else if (body.on_ground && landing.stopped && needs_route(goal, may_walk) && has_turn(tick))
            search(goal, gait, body, tick.stage);

        if (!continue_route(gait, body, tick.stage)) {
            // The last step is short, so that the body keeps pace with a slower target.
            Gait eased = gait;
            eased.speed = std::min(gait.speed, static_cast<float>(to_go) / dt);
            detail::run(may_walk ? way : 0, eased, body, tick.stage);
        }
        if (body.velocity.x != 0)
            body.facing = body.velocity.x < 0 ? Facing::left : Facing::right;
        return has_arrived          ? Status::arrived
               : route_.is_dead_end ? Status::lost
                                    : Status::on_the_way;
    }

private:
    static bool can_step(int way, const Gait& gait, Body copy, const Stage& stage) {
        detail::run(way, gait, copy, stage);
        return copy.on_ground && copy.velocity.x != 0 && !detail::is_on_spikes(copy, stage);
    }

    [[nodiscard]] bool needs_route(Point goal, bool may_walk) const {
        if (route_.size == 0)
            return route_.is_dead_end || !may_walk;
        return std::abs(goal.x - goal_.x) + std::abs(goal.y - goal_.y) > tile_size;
    }

    /// The bodies of a kind share a module's fuel, so only one of them may search in a tick. Each
    /// has every eighth tick, by its id, and takes turns with any others that have the same ticks.
    [[nodiscard]] bool has_turn(const Tick& tick) const {
        constexpr Id slots = 8;
        const Id self = tick.id();
        const auto now = static_cast<Id>(tick.number);
        if (now % slots != self % slots)
            return false;
        Id sharers = 1;
        Id earlier = 0;
        for (const Other other : tick.enemies_of(tick.enemy(self).kind))
            if (other.id % slots == self % slots) {
                ++sharers;
                earlier += other.id < self ? 1 : 0;
            }
        // A search that has just failed will most likely fail again, so it waits longer.
        return now / slots % (route_.is_dead_end ? 4 * sharers : sharers) == earlier;
    }

    void search(Point goal, const Gait& gait, const Body& body, const Stage& stage) {
        route_ = detail::RouteSearch{body, goal, gait, stage}.find();
        goal_ = goal;
        age_ = 0;
    }

    /// Returns false, and leaves the body alone, if there is no route to continue.
    bool continue_route(const Gait& gait, Body& body, const Stage& stage) {
        if (route_.size == 0)
            return false;
        const detail::TimedMove move{route_.moves[route_.size - 1U], gait};
        // The body may have been pushed since the search, or the ground may have gone.
        int ticks = 0;
        if (Body copy = body; age_ == 0 && !(body.on_ground && move.play(copy, ticks, stage))) {
            forget_route();
            return false;
        }
        if (move.step(age_++, body, stage)) {
            --route_.size;
            age_ = 0;
        }
        return true;
    }

    void forget_route() { *this = {}; }

    detail::Route route_;
    uint16_t age_ = 0; ///< Of the route's next move, in ticks.
    Point goal_;       ///< Of the route.
};

} // namespace ledgehop
