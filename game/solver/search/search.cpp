#include "solver/search/search.hpp"

#include "base/numbers.hpp"
#include "solver/search/frontier.hpp"
#include "solver/search/tree.hpp"

#include <tsl/robin_set.h>

#include <algorithm>

namespace ledgehop::solver {
namespace {

/// Chosen to keep a search within 1 GB, with the tree's worlds and the largest map's heuristic.
constexpr std::size_t most_nodes = 2'500'000;
constexpr std::size_t most_regions = 500'000;
/// Opening or moving something counts as getting nearer, up to this many times.
constexpr std::size_t most_gainful_layouts = 64;

class Search {
public:
    Search(const SearchContext& context, const sim::World& start, const SearchGoal& goal)
        : level_{*context.rules.level}, target_{context.target}, heuristic_{context.heuristic},
          resolution_{context.resolution}, goal_{goal}, status_{context.status},
          reached_{context.reached},
          tree_{context.rules, start, context.deadline, context.reached} {
        // At the default of a half, the largest search would pass its limit of memory.
        moments_.max_load_factor(0.8F);
        poses_.max_load_factor(0.8F);
        frontier_.add(Tree::root, 0, 0, 0);
        if (goal.avoided != nullptr)
            press_cost_.emplace(start, *goal.avoided);
    }

    [[nodiscard]] std::int64_t work() const { return tree_.work(); }

    std::optional<sim::InputTrack> run(const std::function<void(const Status&)>& on_progress) {
        status_.stop_reason = StopReason::limits;
        Clock::time_point next_report = Clock::now();
        while (!tree_.is_out_of_time() && tree_.size() < most_nodes &&
               frontier_.region_count() < most_regions) {
            const std::optional<NodeId> node = frontier_.take();
            if (!node || tree_.work() - work_at_last_gain_ > goal_.stall_limit) {
                status_.stop_reason = node ? StopReason::stuck : StopReason::exhausted;
                break;
            }

            const std::size_t cells_before = reached_.count();
            expand(*node);
            if (winner_ && (!press_cost_ || !frontier_.has_nearer_than(winner_->estimate)))
                break;
            if (goal_.explores && reached_.count() > cells_before)
                work_at_last_gain_ = tree_.work();
            if (const Clock::time_point now = Clock::now(); now >= next_report) {
                next_report = now + progress_interval;
                on_progress(status_);
            }
        }
        return winner_ ? std::optional{tree_.path_to(winner_->node)} : std::nullopt;
    }

private:
    struct Winner {
        NodeId node = Tree::root;
        std::int64_t estimate = 0;
    };

    void expand(NodeId node) {
        const sim::World& from = tree_.world_at(node);
        list_moves(from, level_, resolution_, moves_);
        if (can_drop(from, level_.stage) && is_drop_worth_trying(from))
            moves_.push_back(drop_through);
        if (press_cost_)
            add_glides(from.player, moves_);
        for (const Move move : moves_) {
            next_ = from;
            const Move made = tree_.play(next_, move);
            if (tree_.is_out_of_time() || next_.deaths > 0)
                continue;
            if (!has_met_goal()) {
                if (next_.outcome == sim::Outcome::playing)
                    consider(node, made);
            } else if (press_cost_) {
                weigh_winner(node, made);
            } else {
                winner_ = {tree_.add(node, made)};
                return;
            }
        }
    }

    /// The first path found may be costly, so a search for few presses goes on for a while.
    void weigh_winner(NodeId parent, Move move) {
        const std::optional<std::int64_t> price = admit(parent, move, tree_.size());
        const NodeId node = tree_.add(parent, move);
        const bool is_anywhere_near = goal_.is_met && !goal_.things_left;
        const std::int64_t estimate =
            price.value_or(0) + (is_anywhere_near ? tiles_to_go({}, 0) : 0);
        if (!winner_ || estimate < winner_->estimate)
            winner_ = {node, estimate};
    }

    [[nodiscard]] bool has_met_goal() const {
        const bool is_cleared = next_.outcome == sim::Outcome::cleared;
        if (goal_.is_met)
            return !is_cleared && goal_.is_met(next_);
        return is_cleared ? target_.is_won(next_)
                          : heuristic_.stands_within(next_, goal_.near_enough);
    }

    /// Dropping through a platform nearly always loses height for nothing, and would slow the
    /// first, coarse search.
    [[nodiscard]] bool is_drop_worth_trying(const sim::World& world) const {
        constexpr std::int64_t long_stuck = 50'000'000;
        const level::Cell cell = heuristic_.cell_of(world);
        const level::Cell below{cell.column, std::min(cell.row + 1, level_.stage.rows() - 1)};
        return resolution_.ticks != coarse_resolution.ticks ||
               tree_.work() - work_at_last_gain_ > long_stuck ||
               heuristic_.distance(below) + Distances::drop_cost < heuristic_.distance(cell);
    }

    /// Adds `next_` to the tree, unless a similar state is known.
    void consider(NodeId parent, Move move) {
        const Guardians guardians = heuristic_.guardians_in(next_);
        const int things_left = goal_.things_left ? goal_.things_left(next_) : 0;
        const auto enemies = static_cast<std::int64_t>(sim::enemy_count(next_));
        const Achievements achieved = achievements_of(next_);
        const std::uint64_t layout = achieved.rough ^ loose_solids_key(next_, level_.catalog);
        const std::uint64_t pose =
            mix(player_key(next_.player, resolution_), guardians.health + things_left) ^
            achieved.exact ^ layout << 1U;
        // With enemies about, the same pose at another time is another state.
        const std::uint64_t moment =
            enemies == 0 ? pose : mix(mix(pose, enemies), next_.tick / (2 * resolution_.ticks));
        const std::optional<std::int64_t> price = admit(parent, move, moment);
        if (!price)
            return;

        ++status_.states;
        const level::Cell cell = heuristic_.cell_of(next_);
        note_gains(cell, guardians.health + things_left, layout);
        const std::int64_t estimate = *price + tiles_to_go(guardians, things_left);
        std::uint64_t region = mix(mix(mix(1, cell.column), cell.row), estimate) ^ layout;
        // A fight follows the guardian's timers, so in a fight time divides regions too.
        if (is_fighting(next_, guardians))
            region = mix(region, next_.tick / 32 % 32);
        const std::int64_t neighbour_key = nearest_enemy_key(next_);
        frontier_.add(tree_.add(parent, move), mix(region, neighbour_key), estimate,
                      rank(mix(pose, neighbour_key)));
    }

    /// The cost of the path to `next_`, in tiles, or nothing if the state is a duplicate.
    std::optional<std::int64_t> admit(NodeId parent, Move move, std::uint64_t moment) {
        if (press_cost_)
            return press_cost_->admit(parent, next_, move, moment);
        return moments_.insert(moment).second ? std::optional<std::int64_t>{0} : std::nullopt;
    }

    [[nodiscard]] std::int64_t tiles_to_go(const Guardians& guardians, int things_left) const {
        constexpr std::int64_t tiles_for_a_thing = 8;
        if (goal_.things_left && things_left == 0)
            return 0; // Only the landing is left.
        return heuristic_.estimate(next_, guardians) + things_left * tiles_for_a_thing;
    }

    void note_gains(level::Cell cell, std::int64_t left, std::uint64_t layout) {
        if (cell.row >= 0 && heuristic_.distance(cell) < heuristic_.distance(status_.furthest)) {
            status_.furthest = cell;
            work_at_last_gain_ = tree_.work();
        }
        if (left < least_left_) {
            least_left_ = left;
            work_at_last_gain_ = tree_.work();
        }
        if (layouts_.size() < most_gainful_layouts && layouts_.insert(layout).second)
            work_at_last_gain_ = tree_.work();
    }

    /// New poses come first, earliest first, which makes routes quick. Repeated poses follow in
    /// random order, so that waiting gets its turn.
    std::uint32_t rank(std::uint64_t pose) {
        constexpr std::uint32_t repeats = 1U << 30U;
        if (poses_.insert(pose).second)
            return static_cast<std::uint32_t>(next_.tick);
        return repeats + base::next_random(random_) % repeats;
    }

    const level::Level& level_;
    const Target& target_;
    const Heuristic& heuristic_;
    Resolution resolution_;
    const SearchGoal& goal_;
    Status& status_;
    const Reached& reached_;
    Tree tree_;
    Frontier frontier_;
    std::optional<PressCost> press_cost_;
    std::optional<Winner> winner_;
    tsl::robin_set<std::uint64_t> moments_;
    tsl::robin_set<std::uint64_t> poses_;
    tsl::robin_set<std::uint64_t> layouts_;
    std::int64_t work_at_last_gain_ = 0;
    /// The lowest sum so far of the guardians' health and the things left to do.
    std::int64_t least_left_ = std::numeric_limits<std::int64_t>::max();
    std::uint32_t random_ = 0;
    std::vector<Move> moves_;
    sim::World next_;
};

} // namespace

std::optional<sim::InputTrack> search(const SearchContext& context, const sim::World& start,
                                      const SearchGoal& goal) {
    Search search{context, start, goal};
    std::optional<sim::InputTrack> keys = search.run(context.on_progress);
    context.status.work += search.work();
    return keys;
}

} // namespace ledgehop::solver
