#include "solver/search/schedule.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

// Turns since the best footing was found.
constexpr std::size_t turns_to_press_on = 30;
constexpr std::size_t turns_to_stall = 200;

} // namespace

Frontier::Order Schedule::next_order() {
    using enum Frontier::Spread;
    if (++turn_ - turn_of_best_footing_ < turns_to_press_on)
        return {wide, is_best_equipped_ahead_};
    // A milestone may also shut the way, so a third of the turns pay them no heed.
    constexpr std::array<Frontier::Order, 11> orders{{{narrow, true},
                                                      {narrow_in_air, true},
                                                      {wide, true},
                                                      {even},
                                                      {narrow},
                                                      {narrow_in_air, true},
                                                      {wide, true},
                                                      {even},
                                                      {narrow, true},
                                                      {wide},
                                                      {narrow_in_air}}};
    return orders.at(turn_ % orders.size());
}

Frontier::Order Schedule::next_plain_order() {
    return {++turn_ % 4 == 0 ? Frontier::Spread::even : Frontier::Spread::wide};
}

void Schedule::note_footing(std::int64_t estimate, int milestones) {
    const std::pair equipped{-milestones, estimate};
    if (equipped >= best_equipped_ && estimate >= best_estimate_)
        return;
    is_best_equipped_ahead_ = equipped < best_equipped_;
    best_equipped_ = std::min(best_equipped_, equipped);
    best_estimate_ = std::min(best_estimate_, estimate);
    turn_of_best_footing_ = turn_;
}

void Schedule::note_gain() {
    work_at_gain_ = work_;
    waiting_work_ = 0;
    long_waits_ = 0;
}

bool Schedule::is_stalled() const {
    return turn_ - turn_of_best_footing_ >= turns_to_stall;
}

int Schedule::long_wait() const {
    constexpr int shortest = 300; // ticks
    constexpr int most_doublings = 8;
    const bool is_within_share = 4 * waiting_work_ <= work_since_gain();
    return is_stalled() && is_within_share ? shortest << std::min(long_waits_ / 2, most_doublings)
                                           : 0;
}

void Schedule::note_long_wait(std::int64_t work_before, bool was_survived) {
    waiting_work_ += work_ - std::max(work_before, work_at_gain_);
    long_waits_ += was_survived ? 1 : 0;
}

} // namespace ledgehop::solver
