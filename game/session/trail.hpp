#pragma once

#include "session/attempt.hpp"

namespace ledgehop::session {

/// The last seconds of one body, up to an attempt's present tick.
class Trail {
public:
    static constexpr int ticks = 3 * sim::ticks_per_second;

    Trail(const Attempt& attempt, Id id);

    /// Call after each move of the attempt.
    void follow(const Attempt& attempt);

    [[nodiscard]] Id id() const { return id_; }
    /// By rising tick. Ticks on which the body did not exist are left out.
    [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }

private:
    Id id_;
    int tick_;
    std::vector<Sample> samples_;
};

} // namespace ledgehop::session
