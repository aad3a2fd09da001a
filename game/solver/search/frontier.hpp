#pragma once

#include "solver/search/tree.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_map>
#include <vector>

namespace ledgehop::solver {

/// Chooses the next state to expand. States are grouped into regions of about a tile. The choice
/// alternates between the region that looks nearest to winning and the region tried least. A region
/// looks worse each time it is tried, so the search floods out of a dead end.
class Frontier {
public:
    /// Within a region, the lowest `rank` goes first.
    void add(NodeId node, std::uint64_t region_key, std::int64_t estimate, std::uint32_t rank);
    [[nodiscard]] std::optional<NodeId> take();

    /// Whether any region still looks nearer than that.
    [[nodiscard]] bool has_nearer_than(std::int64_t estimate) const;
    [[nodiscard]] std::size_t region_count() const { return regions_.size(); }

private:
    template <class Item>
    using LowestFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

    struct Region {
        std::int64_t estimate = 0;
        std::int64_t tries = 0;
        LowestFirst<std::pair<std::uint32_t, NodeId>> nodes{};
        std::array<bool, 2> queued{};
    };

    void enqueue(std::size_t region, std::size_t queue);

    std::vector<Region> regions_;
    std::unordered_map<std::uint64_t, std::size_t> by_key_;
    std::array<LowestFirst<std::pair<std::int64_t, std::size_t>>, 2> queues_;
    unsigned turn_ = 0;
};

} // namespace ledgehop::solver
