#include "sim/input_track.hpp"

#include <algorithm>

namespace ledgehop::sim {

void InputTrack::append(Input input, int ticks) {
    if (ticks <= 0)
        return;
    if (!stretches_.empty() && stretches_.back().input == input)
        stretches_.back().last_tick += ticks;
    else
        stretches_.push_back({length() + ticks, input});
}

void InputTrack::cut(int last_tick) {
    if (last_tick >= length())
        return;
    const Input last = at(last_tick);
    stretches_.erase(std::ranges::lower_bound(stretches_, last_tick, {}, &Stretch::last_tick),
                     stretches_.end());
    append(last, last_tick - length());
}

Input InputTrack::at(int tick) const {
    const auto found = std::ranges::lower_bound(stretches_, tick, {}, &Stretch::last_tick);
    return found != stretches_.end() ? found->input : Input{};
}

} // namespace ledgehop::sim
