#include "solver/search/search.hpp"

#include "base/numbers.hpp"
#include "solver/search/schedule.hpp"
#include "solver/search/world_cache.hpp"

#include <tsl/robin_set.h>

#include <algorithm>
#include <bit>

namespace ledgehop::solver {
namespace {

/// Chosen to keep a search within 1 GB, with the cached worlds and the largest map's heuristic.
constexpr std::size_t most_nodes = 2'500'000;
constexpr std::size_t most_regions = 500'000;
/// Opening or moving something counts as getting nearer, up to this many times.
constexpr std::size_t most_gainful_layouts = 64;
constexpr int longest_jump = 150; // ticks

class Search {
public:
    Search(const SearchContext& context, const sim::World& start, const SearchGoal& goal)
        : context_{context}, level_{*context.rules.level}, heuristic_{context.heuristic},
          goal_{goal}, status_{context.status}, stepper_{context.rules, context.deadline},
          worlds_{tree_, stepper_, level_, start}, has_bodies_{sim::enemy_count(start) > 0},
          random_{context.seed} {
        // At the default of a half, the largest search would pass its limit of memory.
        moments_.max_load_factor(0.8F);
        sights_.max_load_factor(0.8F);
        const std::int64_t estimate =
            goal.is_breadth_first ? 0 : heuristic_.estimate(start, heuristic_.guardians_in(start));
        frontier_.add(Tree::root,
                      {.estimate = estimate + goal.tiles_afterward, .has_footing = true}, 0);
        if (goal.avoided != nullptr)
            press_cost_.emplace(start, *goal.avoided);
    }

    [[nodiscard]] std::int64_t work() const { return stepper_.work(); }

    std::optional<sim::InputTrack> run() {
        status_.stop_reason = StopReason::limits;
        follow(goal_.opening);
        for (Clock::time_point next_report = Clock::now(); !is_over();) {
            const std::optional<Frontier::Choice> choice = frontier_.take(next_order());
            if (!choice || schedule_.work_since_gain() > goal_.stall_limit) {
                status_.stop_reason = choice ? StopReason::stuck : StopReason::exhausted;
                break;
            }

            const std::size_t cells_before = context_.reached.count();
            expand(*choice);
            if (goal_.explores && context_.reached.count() > cells_before)
                schedule_.note_gain();
            if (const Clock::time_point now = Clock::now(); now >= next_report) {
                next_report = now + progress_interval;
                context_.on_progress(status_);
            }
        }
        return winner_ ? std::optional{tree_.path_to(winner_->node)} : std::nullopt;
    }

private:
    struct Winner {
        NodeId node = Tree::root;
        std::int64_t estimate = 0;
    };

    /// The first path found may be costly, so a search for few presses goes on for a while.
    [[nodiscard]] bool is_over() const {
        return (winner_ && (!press_cost_ || !frontier_.has_nearer_than(winner_->estimate))) ||
               stepper_.is_out_of_time() || tree_.size() >= most_nodes ||
               frontier_.region_count() >= most_regions;
    }

    [[nodiscard]] Frontier::Order next_order() {
        if (goal_.is_breadth_first)
            return {};
        return press_cost_ ? schedule_.next_plain_order() : schedule_.next_order();
    }

    /// Makes one move that has not been made from that node.
    void expand(const Frontier::Choice& choice) {
        const WorldCache::Local& from = worlds_.local_at(choice.node);
        if (!is_playing(from.world))
            return;
        moves_.list(from.world, level_, way_from(from.world));
        const std::optional<Move> move =
            moves_.choose(tree_[choice.node].tried, choice.earlier_tries, random_);
        if (!move)
            return;
        if (moves_.has_more_likely() || (moves_.has_more() && !choice.is_variant))
            frontier_.put_back(choice, late_rank());

        if (move->keys == Input{} && has_bodies_ && has_footing(from.world) && !press_cost_ &&
            schedule_.long_wait() > 0)
            return wait_long(choice.node);
        next_ = from.world;
        anchor_ = from.is_whole ? std::nullopt : std::optional{from.anchor};
        play(choice.node, *move, from.zone);
    }

    /// Plays a move on `next_`, with a node every few ticks. The move ends at a landing. It goes on
    /// past its length while the player is in the air, or is getting to new regions.
    void play(NodeId node, Move move, Rect zone) {
        if (const std::optional<Input> released = release_before(move.keys, next_, level_))
            node = hold(node, {*released, 1});
        const bool may_go_on = !move.keys.jump && !move.keys.action && !press_cost_;
        const bool is_walk = (move.keys.left || move.keys.right) && !move.keys.action;
        const int first_tick = next_.tick;
        int end = first_tick + move.ticks;
        Rect last_place = next_.player.body.box;
        int known_in_a_row = 0;
        for (int since_node = 1; is_playing(next_) && !is_over(); ++since_node) {
            const bool was_in_air = !has_footing(next_);
            step(move.keys);
            const Rect place = next_.player.body.box;
            const bool is_in_air = !has_footing(next_);
            const bool is_last = (was_in_air && !is_in_air) || stepper_.has_bounced() ||
                                 next_.tick >= end + (is_in_air ? longest_jump : 0) ||
                                 !zone.overlaps(place) || !is_playing(next_);
            if (!is_last && since_node < context_.resolution.ticks)
                continue;

            const std::size_t regions_before = plain_regions_;
            const std::int64_t states_before = status_.states;
            node = arrive(node, {move.keys, std::exchange(since_node, 0)});
            known_in_a_row = status_.states > states_before ? 0 : known_in_a_row + 1;
            // Without bodies, the rest of such a move has been made from a like state.
            const bool is_repeat = known_in_a_row >= 3 && !has_bodies_ && schedule_.is_stalled();
            const bool is_blocked =
                std::exchange(last_place, place) == place && is_walk && next_.tick > first_tick + 8;
            if (is_last || is_blocked || is_repeat || node == last_at_goal_)
                return;
            if (may_go_on && plain_regions_ > regions_before)
                end = next_.tick + move.ticks;
            if (!move.keys.jump || !can_jump_anew(next_, level_))
                tree_[node].tried = bit_for(move.keys);
        }
    }

    /// Waits in the whole world, since what the player waits for may come from far away. Every
    /// other wait also tries to go on at each moment, which finds a brief gap in a hazard that
    /// looks the same throughout.
    void wait_long(NodeId node) {
        const std::int64_t work_before = work();
        start_in_whole_world(node);
        const std::uint32_t dice = base::next_random(random_);
        const bool is_right = way_from(next_) == Facing::right;
        const Move onward{{.left = !is_right, .right = is_right, .jump = dice % 3 == 0}, 24};
        const bool tries_onward = dice % 2 == 0;
        for (const int end = next_.tick + schedule_.long_wait();
             next_.tick < end && is_playing(next_) && !is_over();) {
            node = hold_in_whole_world(node, {{}, 2 * context_.resolution.ticks});
            if (!tries_onward || !is_playing(next_))
                continue;
            waiting_ = next_;
            play(node, onward, WorldCache::zone_round(next_));
            std::swap(next_, waiting_);
            if (!schedule_.is_stalled())
                break;
        }
        schedule_.note_long_wait(work_before, next_.deaths == 0);
    }

    /// Adds the states along a known route, so that the search goes on from where that breaks.
    void follow(const sim::InputTrack& route) {
        NodeId node = Tree::root;
        start_in_whole_world(node);
        int tick = 0;
        for (const auto [last_tick, keys] : route.spans()) {
            while (tick < last_tick && is_playing(next_) && !is_over()) {
                const int ticks = std::min(last_tick - tick, context_.resolution.ticks);
                node = hold_in_whole_world(node, {keys, ticks});
                tick += ticks;
            }
        }
    }

    void start_in_whole_world(NodeId node) {
        next_ = worlds_.whole_at(node);
        anchor_.reset();
        last_anchor_tick_ = next_.tick;
    }

    NodeId hold_in_whole_world(NodeId parent, Move move) {
        constexpr int ticks_between_anchors = 64;
        const NodeId node = hold(parent, move);
        if (next_.tick >= last_anchor_tick_ + ticks_between_anchors) {
            worlds_.anchor_at(node, next_);
            last_anchor_tick_ = next_.tick;
        }
        return node;
    }

    /// Plays a move on `next_` as it stands, with one node at its end.
    NodeId hold(NodeId parent, Move move) {
        int ticks = 0;
        for (; ticks < move.ticks && is_playing(next_); ++ticks)
            step(move.keys);
        return arrive(parent, {move.keys, ticks});
    }

    void step(Input keys) {
        stepper_.step(next_, keys);
        context_.reached.add(level::cell_of(place_of(next_)));
    }

    [[nodiscard]] static bool is_playing(const sim::World& world) {
        return world.deaths == 0 && world.outcome == sim::Outcome::playing;
    }

    /// Adds a node for `next_`, unless the player has died.
    NodeId arrive(NodeId parent, Move move) {
        if (next_.deaths > 0)
            return parent;
        const NodeId node = tree_.add(parent, move);
        const std::int64_t price = press_cost_ ? press_cost_->add(parent, next_, move) : 0;
        if (has_met_goal(next_))
            weigh_winner(node, price);
        else if (is_playing(next_))
            consider(node, price);
        return node;
    }

    [[nodiscard]] bool has_met_goal(const sim::World& world) const {
        return goal_.is_met ? is_playing(world) && goal_.is_met(world)
                            : world.deaths == 0 && context_.target.is_won(world);
    }

    void weigh_winner(NodeId node, std::int64_t price) {
        last_at_goal_ = node;
        const std::int64_t estimate = price + (goal_.is_met ? tiles_to_go({}, 0) : 0);
        if (winner_ && winner_->estimate <= estimate)
            return;
        if (anchor_ && !has_met_goal(worlds_.whole_at(node)))
            worlds_.widen(*anchor_);
        else
            winner_ = {node, estimate};
    }

    /// Puts the node in the frontier, unless a similar state is known.
    void consider(NodeId node, std::int64_t price) {
        const Guardians guardians = heuristic_.guardians_in(next_);
        const int things_left = goal_.things_left ? goal_.things_left(next_) : 0;
        const Achievements achieved = achievements_of(next_, level_);
        const int milestones = std::popcount(tree_[node].milestones |= achieved.milestones);
        look_around(next_, level_.catalog, surroundings_);
        const std::uint64_t layout = achieved.rough ^ surroundings_.arrangement;
        const std::uint64_t pose =
            mix(player_key(next_.player, context_.resolution), guardians.health + things_left) ^
            achieved.exact ^ layout << 1U;
        // With bodies about, the same pose at another time is another state.
        const std::uint64_t moment =
            has_bodies_ ? mix(pose, next_.tick / (2 * context_.resolution.ticks)) : pose;
        if (press_cost_ ? !press_cost_->is_cheapest_way_to(moment)
                        : !moments_.insert(moment).second)
            return;

        ++status_.states;
        const level::Cell cell = heuristic_.cell_of(next_);
        note_gains(cell, guardians.health + things_left, layout);
        Frontier::Prospect prospect{.estimate = price + tiles_to_go(guardians, things_left),
                                    .milestones = milestones,
                                    .has_footing = has_footing(next_) || stepper_.has_bounced()};
        prospect.key = mix(mix(mix(layout, cell.column), cell.row), prospect.estimate);
        prospect.key = mix(mix(prospect.key, milestones),
                           prospect.has_footing ? -1 : next_.player.air_jumps_used);
        prospect.key = mix(prospect.key, next_.player.held_by);
        // A fight follows the guardian's timers, so in a fight time divides regions too.
        if (is_fighting(next_, guardians))
            prospect.key = mix(mix(prospect.key, next_.tick / 32 % 32),
                               256 * guardians.helpers_to_meet + guardians.animation);
        if (prospect.has_footing)
            schedule_.note_footing(prospect.estimate, milestones);
        add_to_frontier(node, pose, prospect);
    }

    /// New poses and sights go first, earliest first, which makes routes quick.
    void add_to_frontier(NodeId node, std::uint64_t pose, Frontier::Prospect prospect) {
        const bool is_new_pose = see(pose);
        bool is_new_sight = false;
        for (const std::uint64_t body : surroundings_.bodies)
            is_new_sight = see(prospect.key ^ body) || is_new_sight;
        if (!frontier_.has(prospect.key)) {
            ++plain_regions_;
        } else if (is_new_sight && prospect.has_footing && !press_cost_) {
            prospect.key = mix(prospect.key, node);
            prospect.is_variant = true;
        }
        frontier_.add(node, prospect,
                      is_new_pose || is_new_sight ? static_cast<std::uint32_t>(next_.tick)
                                                  : late_rank());
    }

    bool see(std::uint64_t sight) {
        return sights_.size() < most_nodes && sights_.insert(sight).second;
    }

    /// After all new states, in random order, so that every moment gets its turn.
    std::uint32_t late_rank() {
        constexpr std::uint32_t first = 1U << 30U;
        return first + base::next_random(random_) % first;
    }

    [[nodiscard]] std::int64_t tiles_to_go(const Guardians& guardians, int things_left) const {
        constexpr std::int64_t tiles_for_a_thing = 8;
        if (goal_.is_breadth_first)
            return next_.tick;
        if (!goal_.things_left)
            return heuristic_.estimate(next_, guardians);
        if (things_left == 0)
            return goal_.afterward != nullptr ? goal_.afterward->estimate(next_, {}) : 0;
        // A thing can be touched in passing, so the landing does not matter.
        return std::min(heuristic_.estimate(next_, {}),
                        heuristic_.distance(heuristic_.cell_of(next_))) +
               things_left * tiles_for_a_thing + goal_.tiles_afterward;
    }

    [[nodiscard]] Facing way_from(const sim::World& world) const {
        const bool is_afterward = goal_.afterward != nullptr && goal_.things_left(world) == 0;
        return (is_afterward ? *goal_.afterward : heuristic_).way_from(world);
    }

    void note_gains(level::Cell cell, std::int64_t left, std::uint64_t layout) {
        if (cell.row >= 0 && heuristic_.distance(cell) < heuristic_.distance(status_.furthest)) {
            status_.furthest = cell;
            schedule_.note_gain();
        }
        if (left < least_left_) {
            least_left_ = left;
            schedule_.note_gain();
        }
        if (layouts_.size() < most_gainful_layouts && layouts_.insert(layout).second)
            schedule_.note_gain();
    }

    const SearchContext& context_;
    const level::Level& level_;
    const Heuristic& heuristic_;
    const SearchGoal& goal_;
    Status& status_;
    Stepper stepper_;
    Tree tree_;
    WorldCache worlds_;
    Frontier frontier_;
    Schedule schedule_{stepper_.work()};
    std::optional<PressCost> press_cost_;
    std::optional<Winner> winner_;
    NodeId last_at_goal_ = Tree::root;
    tsl::robin_set<std::uint64_t> moments_;
    /// The poses, and for each region the ways in which each body near it has looked.
    tsl::robin_set<std::uint64_t> sights_;
    tsl::robin_set<std::uint64_t> layouts_;
    std::size_t plain_regions_ = 0; ///< Those that are not variants.
    /// The lowest sum so far of the guardians' health and the things left to do.
    std::int64_t least_left_ = std::numeric_limits<std::int64_t>::max();
    bool has_bodies_;
    std::uint32_t random_;

    // The move in progress.
    MoveList moves_;
    Surroundings surroundings_;
    sim::World next_;
    sim::World waiting_;
    std::optional<NodeId> anchor_; ///< Of `next_`, unless that world is whole.
    int last_anchor_tick_ = 0;
};

} // namespace

std::optional<sim::InputTrack> search(const SearchContext& context, const sim::World& start,
                                      const SearchGoal& goal) {
    Search search{context, start, goal};
    std::optional<sim::InputTrack> keys = search.run();
    context.status.work += search.work();
    return keys;
}

} // namespace ledgehop::solver
