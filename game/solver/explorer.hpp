#pragma once

#include "solver/search.hpp"

namespace ledgehop::solver {

/// What all the searches of one stage share.
class Explorer {
public:
    /// `rules` must outlive it. Throws FaultError, as its searches do.
    Explorer(const sim::Rules& rules, Clock::time_point deadline);

    [[nodiscard]] const sim::World& start() const { return start_; }
    [[nodiscard]] const Reached& reached() const { return reached_; }

    /// From the start. On a stage that `is_hopeless` it only explores, until it finds no new cell.
    [[nodiscard]] Result find_route(Limits limits, bool is_hopeless,
                                    const std::function<void(const Status&)>& on_progress);

private:
    const sim::Rules& rules_;
    sim::World start_;
    Heuristic heuristic_;
    Reached reached_;
};

} // namespace ledgehop::solver
