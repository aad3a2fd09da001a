#pragma once

#include "solver/search/schedule.hpp"
#include "solver/search/search.hpp"

#include <tsl/robin_set.h>

namespace ledgehop::solver {

/// Decides which of a search's states are new enough to keep, rates them, and puts them in the
/// frontier.
class StateFilter {
public:
    enum class Novelty : std::uint8_t { known, new_state, new_region };

    /// Chosen to keep a search within 1 GB, with the cached worlds and the largest map's heuristic.
    static constexpr std::size_t most_states = 2'500'000;

    /// All the references must outlive the filter.
    StateFilter(const SearchContext& context, const SearchGoal& goal, const sim::World& start,
                Tree& tree, Frontier& frontier, Schedule& schedule);

    /// Call for every node, in order. Returns the cost of the path to it in tiles, which is 0
    /// unless the search weighs its presses.
    std::int64_t price_of(NodeId node, const sim::World& world);
    Novelty consider(NodeId node, const sim::World& world, std::int64_t price, bool has_bounced);

    [[nodiscard]] bool weighs_presses() const { return press_cost_.has_value(); }
    /// Whether time matters.
    [[nodiscard]] bool has_bodies() const { return has_bodies_; }
    [[nodiscard]] std::int64_t tiles_to_go(const sim::World& world, const Guardians& guardians,
                                           int things_left) const;
    [[nodiscard]] Facing way_from(const sim::World& world) const;
    /// After all new states, in random order, so that every moment gets its turn.
    [[nodiscard]] std::uint32_t late_rank();

private:
    void note_gains(level::Cell cell, std::int64_t left, std::uint64_t layout);
    Novelty add_to_frontier(NodeId node, int tick, std::uint64_t pose, Frontier::Prospect prospect);
    /// Returns whether the sight is new.
    bool see(std::uint64_t sight);

    const SearchContext& context_;
    const Heuristic& heuristic_;
    const SearchGoal& goal_;
    Tree& tree_;
    Frontier& frontier_;
    Schedule& schedule_;
    bool has_bodies_;
    std::uint32_t random_;
    std::optional<PressCost> press_cost_;
    tsl::robin_set<std::uint64_t> moments_;
    /// The poses, and for each region the ways in which each body near it has looked.
    tsl::robin_set<std::uint64_t> sights_;
    tsl::robin_set<std::uint64_t> layouts_;
    /// The lowest sum so far of the guardians' health and the things left to do.
    std::int64_t least_left_ = std::numeric_limits<std::int64_t>::max();
    Surroundings surroundings_;
};

} // namespace ledgehop::solver
