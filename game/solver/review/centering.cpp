#include "solver/review/centering.hpp"

#include "solver/review/timing.hpp"

#include <algorithm>

namespace ledgehop::solver {
namespace {

/// The ticks by which to move a press. A very wide window was not measured to its ends, and so has
/// no known middle.
int shift_for(TimingWindow window) {
    constexpr int ample = 10; // ticks
    if (window.size() < widest_window)
        return (window.late - window.early) / 2;
    return std::max(ample - window.early, 0) - std::max(ample - window.late, 0);
}

int slack_of(TimingWindow window) {
    return std::min(window.early, window.late);
}

int penalty_of(TimingWindow window) {
    // An off-centre press is as bad as a press with a narrow window.
    const int size = std::min(window.size(), 2 * slack_of(window) + 6);
    const int lack = std::max(comfortable_window - size, 0);
    return (1 << lack) - 1;
}

class PressCenterer {
public:
    PressCenterer(const SegmentPlan& plan, InputSequence inputs, std::int64_t last_work)
        : plan_{plan}, explorer_{plan.explorer()}, last_work_{last_work},
          run_{explorer_, plan.start(), std::move(inputs)} {}

    CenteredRoute run(int from) {
        CenteredRoute result;
        int worst = 0;
        for (int tick = run_.inputs().next_press(from); tick < run_.length();) {
            const MeasuredPress press = centred(tick);
            const int penalty = penalty_of(press.window);
            result.penalty += penalty;
            if (penalty > worst)
                result.hardest_press = press.tick;
            worst = std::max(worst, penalty);
            if (press.jump && press.window.size() < comfortable_window)
                result.tight_jumps.push_back(*press.jump);
            tick = run_.inputs().next_press(std::max(tick, press.tick) + 1);
        }
        result.inputs = run_.inputs();
        return result;
    }

private:
    struct MeasuredPress {
        int tick = 0;
        TimingWindow window;
        std::optional<JumpSpan> jump;
    };

    MeasuredPress centred(int tick) {
        const PressTiming trial{explorer_, run_, tick, LandingRule::clean};
        const MeasuredPress press{tick, trial.window(), trial.jump()};
        const int by = std::max(shift_for(press.window), 1 - tick);
        if (by == 0 || tick == 0 || explorer_.work() >= last_work_)
            return press;
        for (const ShiftedPress::Rest rest :
             {ShiftedPress::Rest::stays, ShiftedPress::Rest::follows})
            if (auto moved = adopt(ShiftedPress{run_.inputs(), tick, by, rest}.whole(), press, by))
                return *moved;
        return press;
    }

    /// Moving a press may change the landing, so the window is measured again before the move is
    /// kept.
    std::optional<MeasuredPress> adopt(InputSequence inputs, const MeasuredPress& before, int by) {
        const int tick = before.tick + by;
        std::optional<InputSequence> fitted =
            plan_.fitted(std::move(inputs), plan_.play(run_.inputs()));
        if (!fitted || fitted->pressed_at(tick) == Input{})
            return std::nullopt;
        SimulatedRun run{explorer_, plan_.start(), std::move(*fitted)};
        const PressTiming trial{explorer_, run, tick, LandingRule::clean};
        const MeasuredPress after{tick, trial.window(), trial.jump()};
        if (slack_of(after.window) <= slack_of(before.window))
            return std::nullopt;
        run_ = std::move(run);
        return after;
    }

    const SegmentPlan& plan_;
    Explorer& explorer_;
    std::int64_t last_work_;
    SimulatedRun run_;
};

} // namespace

CenteredRoute with_centered_presses(const SegmentPlan& plan, InputSequence inputs, int from,
                                    std::int64_t last_work) {
    return PressCenterer{plan, std::move(inputs), last_work}.run(from);
}

} // namespace ledgehop::solver
