#include "solver/search/stepper.hpp"

#include "sim/step.hpp"

#include <utility>

namespace ledgehop::solver {

void Stepper::step(sim::World& world, Input keys) {
    sim::step(world, keys, rules_, report_);
    work_ += static_cast<std::int64_t>(20 + sim::enemy_count(world));
    if (--ticks_until_clock_ <= 0)
        read_clock();
}

bool Stepper::has_bounced() const {
    return report_.has(sim::player_id, Event::stomp) || report_.has(sim::player_id, Event::spring);
}

/// Reads the clock after every slow tick, but only now and then while ticks are quick: a quick tick
/// costs little more than a reading.
void Stepper::read_clock() {
    const Clock::time_point now = Clock::now();
    out_of_time_ = now >= deadline_;
    ticks_until_clock_ =
        now - std::exchange(last_reading_, now) < std::chrono::microseconds{200} ? 16 : 1;
}

} // namespace ledgehop::solver
