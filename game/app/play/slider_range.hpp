#pragma once

#include "maps/tuning_file.hpp"

namespace ledgehop::app {

/// The part of a parameter's range that its slider covers. Most ranges are far wider than what is
/// worth trying, so it lies about the value.
class SliderRange {
public:
    explicit SliderRange(const maps::TuningValue& about);

    [[nodiscard]] float part_for(double value) const;
    // Both give a round number that the parameter accepts.
    [[nodiscard]] double value_at(float part) const {
        return rounded(low_ + (high_ - low_) * part);
    }
    [[nodiscard]] double stepped(double value, int steps) const {
        return rounded(value + steps * step_);
    }

    [[nodiscard]] bool has_room_about(double value) const { return value > low_ && value < high_; }

private:
    [[nodiscard]] double rounded(double value) const;

    level::ParamInfo param_;
    double low_;
    double high_;
    double step_;
};

} // namespace ledgehop::app
