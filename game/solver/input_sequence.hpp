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
    /// Before and after it, nothing is held.
    [[nodiscard]] Input at(int tick) const {
        return tick >= 0 && tick < length() ? keys_[static_cast<std::size_t>(tick)] : Input{};
    }
    [[nodiscard]] InputSequence part(int from, int to) const;
    [[nodiscard]] sim::InputTrack track() const;

    void append(Input keys, int ticks = 1);
    void append(const sim::InputTrack& track);
    void append(const InputSequence& tape);

    /// The keys that go down on that tick.
    [[nodiscard]] Input pressed_at(int tick) const;
    /// The first tick from `from` on which a key goes down, or else the length.
    [[nodiscard]] int next_press(int from) const;
    /// The first tick after a press on which none of its keys is still held.
    [[nodiscard]] int release_of(int press) const;

private:
    std::vector<Input> keys_;
};

/// Those of `keys` that are not in `others`.
[[nodiscard]] Input without(Input keys, Input others);
[[nodiscard]] int count_keys(Input keys);
/// How many times a key goes down.
[[nodiscard]] int count_presses(const sim::InputTrack& route);

/// A tape with one press made `by` ticks late, or early if that is negative.
class Slip {
public:
    enum class Rest : std::uint8_t { stays, follows };

    /// `tape` must outlive it.
    Slip(const InputSequence& tape, int press, int by, Rest rest);

    [[nodiscard]] Input at(int tick) const;
    [[nodiscard]] InputSequence whole() const;
    /// The first tick on which it may differ from the tape.
    [[nodiscard]] int first_change() const;
    /// The tick on which the keys now go down.
    [[nodiscard]] int press() const { return press_ + by_; }

private:
    [[nodiscard]] Input with_press_alone_moved(int tick) const;

    const InputSequence& tape_;
    int press_;
    int by_;
    Rest rest_;
    Input pressed_;
    int release_; ///< Of jump and action, which are held for as long as they were.
};

} // namespace ledgehop::solver
