#include "solver/review/pruning.hpp"

#include "physics/keys.hpp"

namespace ledgehop::solver {
namespace {

template <class Change>
InputSequence changed_between(const InputSequence& tape, int from, int to, Change change) {
    InputSequence result = tape.part(0, from);
    for (int tick = from; tick < to; ++tick)
        result.append(change(tape.at(tick)));
    result.append(tape.part(to, tape.length()));
    return result;
}

InputSequence cut_between(const InputSequence& tape, int from, int to) {
    InputSequence result = tape.part(0, from);
    result.append(tape.part(to, tape.length()));
    return result;
}

/// Ways to do without one key of a press: never to press it, or never to have let it go.
void list_omissions(const InputSequence& tape, int press, bool Input::*key, int from,
                    std::vector<InputSequence>& omissions) {
    constexpr int longest_gap = 32; // ticks
    Input alone;
    alone.*key = true;
    int release = press;
    while (tape.at(release).*key)
        ++release;
    int let_go = press;
    while (let_go > std::max(from, press - longest_gap) && !(tape.at(let_go - 1).*key))
        --let_go;

    if (tape.at(let_go - 1).*key) {
        const Input opposite{.left = alone.right, .right = alone.left};
        omissions.push_back(cut_between(tape, let_go, press));
        omissions.push_back(changed_between(tape, let_go, press, [&](Input keys) {
            return physics::either(without(keys, opposite), alone);
        }));
    }
    omissions.push_back(
        changed_between(tape, press, release, [&](Input keys) { return without(keys, alone); }));
    omissions.push_back(cut_between(tape, press, release));
}

std::optional<InputSequence> without_press(const LegPlan& plan, const InputSequence& tape,
                                           int press, int from, const LegPlan::Outcome& rival) {
    std::vector<InputSequence> omissions;
    for (const physics::KeyInfo& key : physics::key_table)
        if (key.held != nullptr && tape.pressed_at(press).*key.held)
            list_omissions(tape, press, key.held, from, omissions);
    const int presses = count_presses(tape.track());
    for (InputSequence& omission : omissions)
        if (count_presses(omission.track()) < presses)
            if (std::optional<InputSequence> better = plan.fitted(std::move(omission), rival))
                return better;
    return std::nullopt;
}

} // namespace

InputSequence pruned(const LegPlan& plan, InputSequence tape, int from, std::int64_t last_work) {
    const LegPlan::Outcome rival = plan.play(tape);
    for (int press = tape.next_press(from);
         press < tape.length() && plan.explorer().work() < last_work;) {
        std::optional<InputSequence> better = without_press(plan, tape, press, from, rival);
        if (better)
            tape = std::move(*better);
        press = tape.next_press(better ? press : press + 1);
    }
    return tape;
}

} // namespace ledgehop::solver
