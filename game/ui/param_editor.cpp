#include "ui/param_editor.hpp"

#include "base/messages.hpp"
#include "ui/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::ui {

SliderRange::SliderRange(const maps::TuningValue& about) : param_{about.param} {
    const bool is_real = param_.type == level::ParamType::number;
    const double reach =
        about.value == 0 ? 100 : std::max(2 * std::abs(about.value), is_real ? 1.0 : 10.0);
    low_ = std::max(param_.min, about.value - reach);
    high_ = std::min(param_.max, about.value + reach);
    // The step is 1 or 5 times a power of ten, and about a fortieth of the range.
    const double fine = std::max((high_ - low_) / 40, is_real ? 1e-4 : 1);
    const double power = std::pow(10, std::floor(std::log10(fine)));
    step_ = fine >= 5 * power ? 5 * power : power;
}

float SliderRange::part_for(double value) const {
    return high_ > low_ ? static_cast<float>(std::clamp((value - low_) / (high_ - low_), 0.0, 1.0))
                        : 0;
}

double SliderRange::rounded(double value) const {
    const double round =
        std::clamp(std::round(value / step_) * step_, param_.min, param_.max) + 0.0;
    if (param_.type == level::ParamType::number)
        return round;
    return std::clamp(std::round(round), std::ceil(param_.min), std::floor(param_.max));
}

void slider_row(Widgets& widgets, Point at, const ParamField& field, float part, bool is_starred) {
    using namespace paint::color;
    paint::Canvas& canvas = widgets.canvas;
    paint::Font& font = widgets.font;
    const auto [width, height] = slider_row_size;
    if (widgets.focusable({at.x, at.y, width, height}))
        canvas.fill({at.x + 5, at.y - 1, width - 10, height}, slate.faded(150));
    font.draw(canvas, font.shorten((is_starred ? "*" : "") + field.param.name, 1, 98),
              at + Point{10, 0}, {silver, 1});
    const Rect track = slider_track(at);
    const int knob = between(0, track.w, part);
    canvas.fill(track, steel.faded(120));
    canvas.fill({track.x, track.y, knob, track.h}, field.is_changed ? gold : mint);
    canvas.fill({track.x + knob - 2, track.y - 4, 4, 11}, cream);
    font.draw(canvas, field.text, at + Point{width - 10, 0},
              {field.is_changed ? gold : white, 1, paint::Align::right});
}

void stepper_row(Widgets& widgets, Point at, const ParamField& field, const ParamActions& actions) {
    const auto& [param, text, is_changed, label, unit] = field;
    const std::string tip = tr("{}: {}", param.name, param.describe_range());
    widgets.text(label, at, param_name_width - 4,
                 is_changed ? paint::color::gold : paint::color::cream);
    at.x += param_name_width;
    if (actions.choose) {
        widgets.button(at, {text, actions.choose, tip}, 136);
    } else if (param.type == level::ParamType::flag) {
        widgets.button(at, {text, actions.more, tip}, 136);
    } else if (param.is_numeric()) {
        widgets.button(at, {"-", actions.less, tip}, 18);
        widgets.button(at, {unit.empty() ? text : text + " " + unit, actions.type, tip}, 94);
        widgets.button(at, {"+", actions.more, tip}, 18);
    } else {
        widgets.button(at, {text.empty() ? tr("(none)") : text, actions.type, tip}, 136);
    }
    if (is_changed)
        widgets.button(at, {"x", actions.reset, tr("Back to the default")}, 18);
}

} // namespace ledgehop::ui
