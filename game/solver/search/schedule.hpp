#pragma once

#include "solver/search/frontier.hpp"

#include <limits>

namespace ledgehop::solver {

/// Decides how a search spends each turn. While the search gets nearer, it only presses on. Once it
/// stalls, it shares its turns between the frontier's orders, and waits for longer and longer.
class Schedule {
public:
    /// `work` is the search's count, and must outlive the Schedule.
    explicit Schedule(const std::int64_t& work) : work_{work} {}

    [[nodiscard]] Frontier::Order next_order();
    /// For a search that weighs its presses, and so has no use for narrow spreads.
    [[nodiscard]] Frontier::Order next_plain_order();

    /// Call for each state with a footing.
    void note_footing(std::int64_t estimate, int milestones);
    /// Call when the search has got anywhere new, by any measure.
    void note_gain();
    [[nodiscard]] std::int64_t work_since_gain() const { return work_ - work_at_gain_; }
    [[nodiscard]] bool is_stalled() const;

    /// How many ticks to wait for something to change, or 0 if it is not the time for that. The
    /// waits double, so that a cycle of any length is seen in the end.
    [[nodiscard]] int long_wait() const;
    void note_long_wait(std::int64_t work_before, bool was_survived);

private:
    static constexpr std::int64_t worst = std::numeric_limits<std::int64_t>::max();

    const std::int64_t& work_;
    std::size_t turn_ = 0;
    std::size_t turn_of_best_footing_ = 0;
    std::int64_t best_estimate_ = worst;
    /// The most milestones, negated, and the best estimate with that many.
    std::pair<int, std::int64_t> best_equipped_{0, worst};
    bool is_best_equipped_ahead_ = true;
    std::int64_t work_at_gain_ = 0;
    // Since the last gain.
    std::int64_t waiting_work_ = 0;
    int long_waits_ = 0;
};

} // namespace ledgehop::solver
