#include "solver/search.hpp"

#include "base/numbers.hpp"
#include "solver/frontier.hpp"
#include "solver/tree.hpp"

#include <tsl/robin_set.h>

#include <algorithm>

namespace ledgehop::solver {
namespace {

/// Chosen to keep a search within 1 GB, with the tree's worlds and the largest map's heuristic.
constexpr std::size_t most_nodes = 2'500'000;
constexpr std::size_t most_regions = 500'000;
/// Opening or moving something counts as getting nearer, this many times.
constexpr std::size_t most_gainful_layouts = 64;

class Search {
public:
    Search(const SearchContext& expedition, const sim::World& start, const Aim& aim)
        : level_{*expedition.rules.level}, heuristic_{expedition.heuristic},
          grain_{expedition.grain}, aim_{aim}, status_{expedition.status},
          reached_{expedition.reached},
          tree_{expedition.rules, start, expedition.deadline, expedition.reached} {
        // At the default of a half, the largest search would pass its limit of memory.
        moments_.max_load_factor(0.8F);
        poses_.max_load_factor(0.8F);
        frontier_.add(Tree::root, 0, 0, 0);
        if (aim.shunned != nullptr)
            thrift_.emplace(start, *aim.shunned);
    }

    [[nodiscard]] std::int64_t work() const { return tree_.work(); }

    std::optional<sim::InputTrack> run(const std::function<void(const Status&)>& on_progress) {
        status_.ending = Ending::limits;
        Clock::time_point next_report = Clock::now();
        while (!tree_.is_out_of_time() && tree_.size() < most_nodes &&
               frontier_.region_count() < most_regions) {
            const std::optional<NodeId> node = frontier_.take();
            if (!node || tree_.work() - work_at_last_gain_ > aim_.patience) {
                status_.ending = node ? Ending::stuck : Ending::exhausted;
                break;
            }

            const std::size_t cells_before = reached_.count();
            expand(*node);
            if (winner_ && (!thrift_ || !frontier_.has_nearer_than(winner_->estimate)))
                break;
            if (aim_.explores && reached_.count() > cells_before)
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
        list_moves(from, level_, grain_, moves_);
        if (can_drop(from, level_.stage) && is_drop_worth_trying(from))
            moves_.push_back(drop_through);
        if (thrift_)
            add_glides(from.player, moves_);
        for (const Move move : moves_) {
            next_ = from;
            const Move made = tree_.play(next_, move);
            if (tree_.is_out_of_time() || next_.deaths > 0)
                continue;
            if (!has_met_aim()) {
                if (next_.outcome == sim::Outcome::playing)
                    consider(node, made);
            } else if (thrift_) {
                weigh_winner(node, made);
            } else {
                winner_ = {tree_.add(node, made)};
                return;
            }
        }
    }

    /// The first way to the aim may be a dear one, so a thrifty search goes on for a while.
    void weigh_winner(NodeId parent, Move move) {
        const std::optional<std::int64_t> price = admit(parent, move, tree_.size());
        const NodeId node = tree_.add(parent, move);
        const bool is_anywhere_near = aim_.is_met && !aim_.things_left;
        const std::int64_t estimate =
            price.value_or(0) + (is_anywhere_near ? tiles_to_go({}, 0) : 0);
        if (!winner_ || estimate < winner_->estimate)
            winner_ = {node, estimate};
    }

    [[nodiscard]] bool has_met_aim() const {
        const bool is_cleared = next_.outcome == sim::Outcome::cleared;
        if (aim_.is_met)
            return !is_cleared && aim_.is_met(next_);
        return is_cleared || heuristic_.stands_within(next_, aim_.near_enough);
    }

    /// It nearly always loses height for nothing, and so would slow the first, coarse search.
    [[nodiscard]] bool is_drop_worth_trying(const sim::World& world) const {
        constexpr std::int64_t long_stuck = 50'000'000;
        const level::Cell cell = heuristic_.cell_of(world);
        const level::Cell below{cell.column, std::min(cell.row + 1, level_.stage.rows() - 1)};
        return grain_.ticks < coarse_grain.ticks ||
               tree_.work() - work_at_last_gain_ > long_stuck ||
               heuristic_.distance(below) + Distances::drop_toll < heuristic_.distance(cell);
    }

    /// Keeps `next_`, unless a state much like it is known.
    void consider(NodeId parent, Move move) {
        const Guardians guardians =
            heuristic_.is_aimed_at_a_win() ? find_guardians(next_, level_.catalog) : Guardians{};
        const int things_left = aim_.things_left ? aim_.things_left(next_) : 0;
        const auto enemies = static_cast<std::int64_t>(sim::enemy_count(next_));
        const Achievements achieved = achievements_of(next_);
        const std::uint64_t layout = achieved.rough ^ loose_solids_key(next_, level_.catalog);
        const std::uint64_t pose =
            mix(player_key(next_.player, grain_), guardians.health + things_left) ^ achieved.exact ^
            layout << 1U;
        // With enemies about, the same pose at another time is another state.
        const std::uint64_t moment =
            enemies == 0 ? pose : mix(mix(pose, enemies), next_.tick / (2 * grain_.ticks));
        const std::optional<std::int64_t> price = admit(parent, move, moment);
        if (!price)
            return;

        ++status_.states;
        const level::Cell cell = heuristic_.cell_of(next_);
        note_gains(cell, guardians.health + things_left, layout);
        const std::int64_t estimate = *price + tiles_to_go(guardians, things_left);
        std::uint64_t region = mix(mix(mix(1, cell.column), cell.row), estimate) ^ layout;
        // A fight goes by the guardian's clock, so there each stretch of time is a region too.
        if (is_fighting(next_, guardians))
            region = mix(region, next_.tick / 32 % 32);
        const std::int64_t company = nearest_enemy_key(next_);
        frontier_.add(tree_.add(parent, move), mix(region, company), estimate,
                      rank(mix(pose, company)));
    }

    /// What it has cost to get to `next_`, in tiles; or nothing, if that is not to be kept.
    std::optional<std::int64_t> admit(NodeId parent, Move move, std::uint64_t moment) {
        if (thrift_)
            return thrift_->admit(parent, next_, move, moment);
        return moments_.insert(moment).second ? std::optional<std::int64_t>{0} : std::nullopt;
    }

    [[nodiscard]] std::int64_t tiles_to_go(const Guardians& guardians, int things_left) const {
        constexpr std::int64_t tiles_for_a_thing = 8;
        if (aim_.things_left && things_left == 0)
            return 0; // It has only to land.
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

    /// New poses first, the earliest of them first, which makes for brisk routes. Repeats follow in
    /// random order, so that waiting gets its turn.
    std::uint32_t rank(std::uint64_t pose) {
        constexpr std::uint32_t repeats = 1U << 30U;
        if (poses_.insert(pose).second)
            return static_cast<std::uint32_t>(next_.tick);
        return repeats + base::next_random(random_) % repeats;
    }

    const level::Level& level_;
    const Heuristic& heuristic_;
    Grain grain_;
    const Aim& aim_;
    Status& status_;
    const Reached& reached_;
    Tree tree_;
    Frontier frontier_;
    std::optional<PressCost> thrift_;
    std::optional<Winner> winner_;
    tsl::robin_set<std::uint64_t> moments_;
    tsl::robin_set<std::uint64_t> poses_;
    tsl::robin_set<std::uint64_t> layouts_;
    std::int64_t work_at_last_gain_ = 0;
    /// Of the guardians' health, or of the aim's things.
    std::int64_t least_left_ = std::numeric_limits<std::int64_t>::max();
    std::uint32_t random_ = 0;
    std::vector<Move> moves_;
    sim::World next_;
};

} // namespace

std::optional<sim::InputTrack> search(const SearchContext& expedition, const sim::World& start,
                                      const Aim& aim) {
    Search search{expedition, start, aim};
    std::optional<sim::InputTrack> keys = search.run(expedition.on_progress);
    expedition.status.work += search.work();
    return keys;
}

} // namespace ledgehop::solver
