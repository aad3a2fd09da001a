#include "solver/review/pruning.hpp"

#include "physics/keys.hpp"

namespace ledgehop::solver {
namespace {

template <class Change>
InputSequence changed_between(const InputSequence& inputs, int from, int to, Change change) {
    InputSequence result = inputs.part(0, from);
    for (int tick = from; tick < to; ++tick)
        result.append(change(inputs.at(tick)));
    result.append(inputs.part(to, inputs.length()));
    return result;
}

InputSequence cut_between(const InputSequence& inputs, int from, int to) {
    InputSequence result = inputs.part(0, from);
    result.append(inputs.part(to, inputs.length()));
    return result;
}

/// Lists the ways to save one press of a key: skip the press, or hold the key from its last press.
void list_omissions(const InputSequence& inputs, int press, bool Input::*key, int from,
                    std::vector<InputSequence>& omissions) {
    constexpr int longest_gap = 32; // ticks
    Input alone;
    alone.*key = true;
    int release = press;
    while (inputs.at(release).*key)
        ++release;
    int let_go = press;
    while (let_go > std::max(from, press - longest_gap) && !(inputs.at(let_go - 1).*key))
        --let_go;

    if (inputs.at(let_go - 1).*key) {
        const Input opposite{.left = alone.right, .right = alone.left};
        omissions.push_back(cut_between(inputs, let_go, press));
        omissions.push_back(changed_between(inputs, let_go, press, [&](Input keys) {
            return physics::either(without(keys, opposite), alone);
        }));
    }
    omissions.push_back(
        changed_between(inputs, press, release, [&](Input keys) { return without(keys, alone); }));
    omissions.push_back(cut_between(inputs, press, release));
}

std::optional<InputSequence> without_press(const SegmentPlan& plan, const InputSequence& inputs,
                                           int press, int from,
                                           const SegmentPlan::Playthrough& rival) {
    std::vector<InputSequence> omissions;
    for (const physics::KeyInfo& key : physics::key_table)
        if (key.held != nullptr && inputs.pressed_at(press).*key.held)
            list_omissions(inputs, press, key.held, from, omissions);
    const int presses = count_presses(inputs.track());
    for (InputSequence& omission : omissions)
        if (count_presses(omission.track()) < presses)
            if (std::optional<InputSequence> better = plan.fitted(std::move(omission), rival))
                return better;
    return std::nullopt;
}

} // namespace

InputSequence pruned(const SegmentPlan& plan, InputSequence inputs, int from,
                     std::int64_t last_work) {
    const SegmentPlan::Playthrough rival = plan.play(inputs);
    for (int press = inputs.next_press(from);
         press < inputs.length() && plan.explorer().work() < last_work;) {
        std::optional<InputSequence> better = without_press(plan, inputs, press, from, rival);
        if (better)
            inputs = std::move(*better);
        press = inputs.next_press(better ? press : press + 1);
    }
    return inputs;
}

} // namespace ledgehop::solver
