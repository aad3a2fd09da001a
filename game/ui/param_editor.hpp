// The rows with which a parameter is edited: by a slider during play, and by buttons in the editor.
#pragma once

#include "maps/tuning_file.hpp"
#include "ui/widgets.hpp"

namespace ledgehop::ui {

/// The part of a parameter's range that its slider covers. Most ranges are far wider than is worth
/// trying, so a slider covers only the values near the current one.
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

/// One parameter, as either row shows it.
struct ParamField {
    const level::ParamInfo& param;
    std::string text;        ///< The value, as a file would spell it.
    bool is_changed = false; ///< Shown in gold.
    // For `stepper_row`, in the user's language.
    std::string label{};
    std::string unit{};
};

inline constexpr Size slider_row_size{250, 15};

/// The track of the slider whose row starts at that point.
[[nodiscard]] constexpr Rect slider_track(Point row) {
    return {row.x + 112, row.y + 5, 88, 3};
}

/// The row can take the focus. `part` places the knob, from 0 to 1. `is_starred` marks the name.
void slider_row(Widgets& widgets, Point at, const ParamField& field, float part, bool is_starred);

/// An empty callback greys out its button.
struct ParamActions {
    Callback less;
    Callback more; ///< Toggles a flag, too.
    Callback type;
    Callback reset;
    Callback choose{}; ///< If set, one button offers the values.
};

inline constexpr int param_name_width = Widgets::label_width;

/// A toggle for a flag, - and + for a number, and a field to type in for anything but a flag.
void stepper_row(Widgets& widgets, Point at, const ParamField& field, const ParamActions& actions);

} // namespace ledgehop::ui
