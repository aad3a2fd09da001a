#include "sim/tick/publishing.hpp"

#include "base/messages.hpp"
#include "sim/fault.hpp"

#include <algorithm>

namespace ledgehop::sim {
namespace {

void require_few_names(const TickContext& context, const PendingPublication& latest) {
    if (published_by(context.world, latest.number.id).size() <= LH_MAX_PUBLISHED)
        return;
    const Slot slot = find_enemy(context.world, latest.number.id).value();
    throw FaultError{
        {context.kind(slot).name, slot.kind, latest.hook, context.world.tick,
         tr_later("published numbers under more than {} names", int{LH_MAX_PUBLISHED})}};
}

} // namespace

std::span<const PublishedNumber> published_by(const World& world, Id id) {
    return std::ranges::equal_range(world.published, id, {}, &PublishedNumber::id);
}

void publish_numbers(TickContext& context) {
    std::pmr::vector<PendingPublication>& pending = context.publications;
    if (pending.empty())
        return;
    std::ranges::sort(pending, {}, [](const PendingPublication& each) {
        return std::pair{each.number.key(), ~each.order};
    });
    std::vector<PublishedNumber>& all = context.world.published;
    const auto old_count = std::ssize(all);
    for (const PendingPublication& each : pending)
        all.push_back(each.number);
    // With the new numbers in front, the merge and `unique` keep the latest for each name.
    const auto old_ones = std::ranges::rotate(all, all.begin() + old_count);
    std::ranges::inplace_merge(all, old_ones.begin(), {}, &PublishedNumber::key);
    all.erase(std::ranges::unique(all, {}, &PublishedNumber::key).begin(), all.end());
    for (const PendingPublication& each : pending)
        require_few_names(context, each);
    pending.clear();
}

void watch_published(TickContext& context) {
    for (const PublishedNumber& number : context.world.published)
        context.report.watches.push_back(
            {number.id, context.report.store(number.name()), number.value});
}

} // namespace ledgehop::sim
