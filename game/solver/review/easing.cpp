#include "solver/review/easing.hpp"

#include "solver/review/timing.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

/// The ticks by which to move a press. A roomy window may have no far end, and so no middle.
int shift_for(Window window) {
    constexpr int ample = 10; // ticks
    if (window.size() < roomy_window)
        return (window.late - window.early) / 2;
    return std::max(ample - window.early, 0) - std::max(ample - window.late, 0);
}

int slack_of(Window window) {
    return std::min(window.early, window.late);
}

int strain_of(Window window) {
    // A press that could not be centred is as bad as one whose window is narrow.
    const int size = std::min(window.size(), 2 * slack_of(window) + 6);
    const int lack = std::max(comfortable_window - size, 0);
    return (1 << lack) - 1;
}

class Easer {
public:
    Easer(const LegPlan& plan, InputSequence tape, std::int64_t last_work)
        : plan_{plan}, explorer_{plan.explorer()}, last_work_{last_work},
          film_{explorer_, plan.start(), std::move(tape)} {}

    Eased run(int from) {
        Eased result;
        int worst = 0;
        for (int tick = film_.tape().next_press(from); tick < film_.length();) {
            const Press press = centred(tick);
            const int strain = strain_of(press.window);
            result.strain += strain;
            if (strain > worst)
                result.hardest_press = press.tick;
            worst = std::max(worst, strain);
            if (press.leap && press.window.size() < comfortable_window)
                result.tight_leaps.push_back(*press.leap);
            tick = film_.tape().next_press(std::max(tick, press.tick) + 1);
        }
        result.tape = film_.tape();
        return result;
    }

private:
    struct Press {
        int tick = 0;
        Window window;
        std::optional<Leap> leap;
    };

    Press centred(int tick) {
        const PressTrial trial{explorer_, film_, tick, Standard::clean};
        const Press press{tick, trial.window(), trial.leap()};
        const int by = std::max(shift_for(press.window), 1 - tick);
        if (by == 0 || tick == 0 || explorer_.work() >= last_work_)
            return press;
        for (const Slip::Rest rest : {Slip::Rest::stays, Slip::Rest::follows})
            if (auto moved = adopt(Slip{film_.tape(), tick, by, rest}.whole(), press, by))
                return *moved;
        return press;
    }

    /// A press that is moved may land somewhere else, so it is measured again before it is kept.
    std::optional<Press> adopt(InputSequence tape, const Press& before, int by) {
        const int tick = before.tick + by;
        std::optional<InputSequence> fitted =
            plan_.fitted(std::move(tape), plan_.play(film_.tape()));
        if (!fitted || fitted->pressed_at(tick) == Input{})
            return std::nullopt;
        SimulatedRun film{explorer_, plan_.start(), std::move(*fitted)};
        const PressTrial trial{explorer_, film, tick, Standard::clean};
        const Press after{tick, trial.window(), trial.leap()};
        if (slack_of(after.window) <= slack_of(before.window))
            return std::nullopt;
        film_ = std::move(film);
        return after;
    }

    const LegPlan& plan_;
    Explorer& explorer_;
    std::int64_t last_work_;
    SimulatedRun film_;
};

} // namespace

Eased eased(const LegPlan& plan, InputSequence tape, int from, std::int64_t last_work) {
    return Easer{plan, std::move(tape), last_work}.run(from);
}

} // namespace ledgehop::solver
