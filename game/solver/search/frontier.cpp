#include "solver/search/frontier.hpp"

#include <bit>
#include <utility>

namespace ledgehop::solver {
namespace {

constexpr std::int64_t tries_for_a_tile = 2;
constexpr std::int64_t tiles_for_a_milestone = 200;

/// In sixteenths. Unlike std::log2, it gives the same on every machine.
std::int64_t rough_log2(std::int64_t number) {
    const auto whole = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(number))) - 1;
    return std::int64_t{16} * (whole - 1) + (16 * number >> whole);
}

} // namespace

bool Frontier::Region::belongs_in(Order order) const {
    if (order.spread == Spread::even)
        return !prospect.is_variant;
    return order.spread == Spread::wide || prospect.has_footing == (order.spread == Spread::narrow);
}

std::int64_t Frontier::Region::priority_in(Order order) const {
    // Most of the air leads only to footings that a plain jump reaches too, and most variants only
    // to where the plain region does.
    const std::int64_t effort = prospect.is_variant    ? 3 * (tries + 1)
                                : prospect.has_footing ? tries
                                                       : 2 * (tries + 2);
    if (order.spread == Spread::even)
        return effort;
    const std::int64_t tiles =
        prospect.estimate -
        (order.values_milestones ? prospect.milestones : 0) * tiles_for_a_milestone;
    if (order.spread == Spread::wide)
        return tiles * tries_for_a_tile + effort;
    return 16 * tiles + (prospect.has_footing ? 2 : 4) * rough_log2(effort + 1);
}

std::size_t Frontier::index_of(Order order) {
    return 2 * static_cast<std::size_t>(order.spread) + (order.values_milestones ? 1 : 0);
}

void Frontier::add(NodeId node, const Prospect& prospect, std::uint32_t rank) {
    const auto [entry, is_new] = by_key_.try_emplace(prospect.key, regions_.size());
    if (is_new)
        regions_.push_back({prospect});
    put_back({node, entry->second}, rank);
}

void Frontier::put_back(const Choice& choice, std::uint32_t rank) {
    regions_[choice.region].nodes.emplace(rank, choice.node);
    for (const Order order : orders)
        enqueue(choice.region, order);
}

void Frontier::enqueue(std::size_t region, Order order) {
    Region& it = regions_[region];
    if (!it.nodes.empty() && it.belongs_in(order) &&
        !std::exchange(it.is_queued.at(index_of(order)), true))
        queues_.at(index_of(order)).push({it.priority_in(order), region});
}

bool Frontier::has_nearer_than(std::int64_t estimate) const {
    const auto& queue = queues_.at(index_of({}));
    return !queue.empty() && queue.top().priority < estimate * tries_for_a_tile;
}

std::optional<Frontier::Choice> Frontier::take(Order order) {
    const std::optional<Choice> choice = take_in(order);
    return choice ? choice : take_in({});
}

std::optional<Frontier::Choice> Frontier::take_in(Order order) {
    auto& queue = queues_.at(index_of(order));
    while (!queue.empty()) {
        const auto [priority, region] = queue.top();
        queue.pop();
        Region& it = regions_[region];
        it.is_queued.at(index_of(order)) = false;
        std::optional<Choice> choice;
        // A try in another order leaves the priority out of date.
        if (!it.nodes.empty() && priority == it.priority_in(order)) {
            choice = {it.nodes.top().second, region, it.tries++, it.prospect.is_variant};
            it.nodes.pop();
        }
        enqueue(region, order);
        if (choice)
            return choice;
    }
    return std::nullopt;
}

} // namespace ledgehop::solver
