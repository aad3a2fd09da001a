#include "session/trail.hpp"

#include <utility>

namespace ledgehop::session {

Trail::Trail(const Attempt& attempt, sim::BodyName body)
    : body_{body}, tick_{attempt.tick()},
      samples_{retrace_body(attempt.game(), attempt.tick_range(tick_ - ticks + 1, tick_), body)} {}

void Trail::follow(const Attempt& attempt) {
    constexpr int longest_rewind_step = 4;
    // Retracing takes a worker, which is too slow for each frame of a rewind.
    if (const int moved = attempt.tick() - std::exchange(tick_, attempt.tick());
        moved > 1 || moved < -longest_rewind_step) {
        *this = {attempt, body_};
        return;
    }
    std::erase_if(samples_, [&](const Sample& sample) {
        return sample.tick >= tick_ || sample.tick <= tick_ - ticks;
    });
    if (std::optional<Sample> sample = sample_of(attempt.world(), attempt.report(), body_))
        samples_.push_back(std::move(*sample));
}

} // namespace ledgehop::session
