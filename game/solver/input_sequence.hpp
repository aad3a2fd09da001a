// Routes in a form that is easy to edit.
#pragma once

#include "sim/input_track.hpp"

#include <optional>
#include <vector>

namespace ledgehop::solver {

/// The keys of each tick, from tick 0.
class InputSequence {
public:
    InputSequence() = default;
    explicit InputSequence(const sim::InputTrack& track) { append(track); }

    [[nodiscard]] int length() const { return static_cast<int>(keys_.size()); }
    /// Outside the sequence, no key is held.
    [[nodiscard]] Input at(int tick) const {
        return tick >= 0 && tick < length() ? keys_[static_cast<std::size_t>(tick)] : Input{};
    }
    [[nodiscard]] InputSequence part(int from, int to) const;
    [[nodiscard]] sim::InputTrack track() const;

    void append(Input keys, int ticks = 1);
    void append(const sim::InputTrack& track);
    void append(const InputSequence& inputs);

    /// The keys that go down on that tick.
    [[nodiscard]] Input pressed_at(int tick) const;
    /// The first tick from `from` on which a key goes down, or else the length.
    [[nodiscard]] int next_press(int from) const;

private:
    std::vector<Input> keys_;
};

/// The keys that are in `keys` and not in `others`.
[[nodiscard]] Input without(Input keys, Input others);
[[nodiscard]] int count_keys(Input keys);
/// How many times a key goes down.
[[nodiscard]] int count_presses(const sim::InputTrack& route);

/// A view of an InputSequence with one press made `by` ticks late, or early if `by` is negative.
/// `Rest` says whether the later keys move with the press.
class ShiftedPress {
public:
    enum class Rest : std::uint8_t { stays, follows };

    /// `inputs` must outlive the view.
    ShiftedPress(const InputSequence& inputs, int press, int by, Rest rest);

    [[nodiscard]] Input at(int tick) const;
    [[nodiscard]] InputSequence whole() const;
    /// The first tick on which the view may differ from the original.
    [[nodiscard]] int first_change() const;
    /// The tick on which the keys now go down.
    [[nodiscard]] int press() const { return press_ + by_; }

private:
    [[nodiscard]] Input with_press_alone_moved(int tick) const;

    const InputSequence& inputs_;
    int press_;
    int by_;
    Rest rest_;
    Input pressed_;
    int release_; ///< When jump and action were released. A moved press keeps its length.
};

} // namespace ledgehop::solver
