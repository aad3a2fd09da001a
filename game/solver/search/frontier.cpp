#include "solver/search/frontier.hpp"

namespace ledgehop::solver {
namespace {

constexpr std::size_t nearest_first = 0;
constexpr std::size_t least_tried_first = 1;
constexpr std::int64_t tries_for_a_tile = 4;

} // namespace

void Frontier::add(NodeId node, std::uint64_t region_key, std::int64_t estimate,
                   std::uint32_t rank) {
    const auto [entry, is_new] = by_key_.try_emplace(region_key, regions_.size());
    if (is_new)
        regions_.push_back({estimate});
    regions_[entry->second].nodes.emplace(rank, node);
    enqueue(entry->second, nearest_first);
    enqueue(entry->second, least_tried_first);
}

void Frontier::enqueue(std::size_t region, std::size_t queue) {
    Region& it = regions_[region];
    if (it.queued.at(queue) || it.nodes.empty())
        return;
    it.queued.at(queue) = true;
    queues_.at(queue).emplace(
        queue == nearest_first ? it.estimate * tries_for_a_tile + it.tries : it.tries, region);
}

bool Frontier::has_nearer_than(std::int64_t estimate) const {
    const auto& queue = queues_.at(nearest_first);
    return !queue.empty() && queue.top().first < estimate * tries_for_a_tile;
}

std::optional<NodeId> Frontier::take() {
    const std::size_t queue = ++turn_ % 3 == 0 ? least_tried_first : nearest_first;
    while (!queues_.at(queue).empty()) {
        const std::size_t region = queues_.at(queue).top().second;
        queues_.at(queue).pop();
        Region& it = regions_[region];
        it.queued.at(queue) = false;
        if (it.nodes.empty())
            continue;
        const NodeId node = it.nodes.top().second;
        it.nodes.pop();
        ++it.tries;
        enqueue(region, queue);
        return node;
    }
    return std::nullopt;
}

} // namespace ledgehop::solver
