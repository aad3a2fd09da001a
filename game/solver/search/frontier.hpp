#pragma once

#include "solver/search/tree.hpp"

#include <tsl/robin_map.h>

#include <array>
#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

namespace ledgehop::solver {

/// Chooses the next state to move from. States are grouped into regions of about a tile. A region
/// looks worse each time it is tried, so the search floods out of a dead end.
class Frontier {
public:
    /// How tries are shared out between the regions that are nearer to the goal and the rest.
    enum class Spread : std::uint8_t {
        narrow,        ///< Among footings: half as many tries for every two tiles further back.
        narrow_in_air, ///< Likewise, for the middle of jumps.
        wide,          ///< Two tries fewer for each tile further back.
        even,
    };

    struct Order {
        Spread spread = Spread::wide;
        /// Whether more milestones count as nearer. Then the way back from a lever goes before the
        /// gate that was found shut.
        bool values_milestones = false;
    };

    /// What the states of a region have in common.
    struct Prospect {
        std::uint64_t key = 0;
        std::int64_t estimate = 0; ///< tiles
        int milestones = 0;
        bool has_footing = false;
        /// The region is one state in a known place, at a new moment in the life of a body there.
        bool is_variant = false;
    };

    struct Choice {
        NodeId node = Tree::root;
        std::size_t region = 0;
        int earlier_tries = 0; ///< Of the region.
        bool is_variant = false;
    };

    [[nodiscard]] bool has(std::uint64_t key) const { return by_key_.contains(key); }
    /// Within a region, the lowest `rank` goes first.
    void add(NodeId node, const Prospect& prospect, std::uint32_t rank);
    /// Removes the node that it returns. Nothing if the frontier is empty.
    [[nodiscard]] std::optional<Choice> take(Order order);
    void put_back(const Choice& choice, std::uint32_t rank);

    /// Whether any region still looks nearer than that.
    [[nodiscard]] bool has_nearer_than(std::int64_t estimate) const;
    [[nodiscard]] std::size_t region_count() const { return regions_.size(); }

private:
    static constexpr std::array<Order, 7> orders{{{Spread::narrow, false},
                                                  {Spread::narrow, true},
                                                  {Spread::narrow_in_air, false},
                                                  {Spread::narrow_in_air, true},
                                                  {Spread::wide, false},
                                                  {Spread::wide, true},
                                                  {Spread::even, false}}};

    template <class Item>
    using LowestFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

    struct Region {
        Prospect prospect;
        int tries = 0;
        std::array<bool, orders.size()> is_queued{};
        LowestFirst<std::pair<std::uint32_t, NodeId>> nodes{};

        [[nodiscard]] bool belongs_in(Order order) const;
        [[nodiscard]] std::int64_t priority_in(Order order) const;
    };

    /// Among equals the newest region goes first, which keeps a fight moving on in time.
    struct QueuedRegion {
        std::int64_t priority = 0;
        std::size_t region = 0;

        friend bool operator>(QueuedRegion a, QueuedRegion b) {
            return a.priority != b.priority ? a.priority > b.priority : a.region < b.region;
        }
    };

    [[nodiscard]] static std::size_t index_of(Order order);
    [[nodiscard]] std::optional<Choice> take_in(Order order);
    void enqueue(std::size_t region, Order order);

    std::vector<Region> regions_;
    tsl::robin_map<std::uint64_t, std::size_t> by_key_;
    std::array<LowestFirst<QueuedRegion>, orders.size()> queues_;
};

} // namespace ledgehop::solver
