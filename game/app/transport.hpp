#pragma once

#include "app/attempt.hpp"
#include "app/controls.hpp"

#include <cstdint>
#include <functional>
#include <string>

namespace ledgehop::app {

/// Decides how time moves in an attempt: playing, rewinding, frozen, or following a replay.
class Transport {
public:
    /// What it tells after each change of the world.
    enum class Moved : std::uint8_t { one_tick_on, elsewhere };
    using Listener = std::function<void(Moved)>;

    /// `attempt` and `controls` must outlive this.
    Transport(Attempt& attempt, Controls& controls, bool watching, Listener listener)
        : attempt_{attempt}, controls_{controls}, listener_{std::move(listener)},
          watching_{watching} {}

    void press(const Press& press);
    void tick();

    [[nodiscard]] bool is_frozen() const { return frozen_; }
    [[nodiscard]] bool is_rewinding() const { return ticks_rewinding_ > 0 && !frozen_; }
    /// Following a replay that has not been taken over.
    [[nodiscard]] bool is_watching() const { return watching_; }
    /// Of a replay, in ticks for each tick.
    [[nodiscard]] int speed() const { return speed_; }
    /// Whether time has ever been moved by hand, which makes the result an assisted one.
    [[nodiscard]] bool was_used() const { return used_; }

private:
    void press_while_watching(const Press& press);
    void freeze();
    void tick_frozen();
    void step_by_hand();
    void follow();
    void play(Input input);
    void seek_by(int ticks);

    Attempt& attempt_;
    Controls& controls_;
    Listener listener_;
    bool watching_;
    bool used_ = watching_;
    bool frozen_ = false;
    int speed_ = 1;
    int ticks_rewinding_ = 0;
    int ticks_stepping_ = 0;
};

} // namespace ledgehop::app
