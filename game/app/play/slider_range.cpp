#include "app/play/slider_range.hpp"

#include <algorithm>
#include <cmath>

namespace ledgehop::app {

SliderRange::SliderRange(const maps::TuningValue& about) : param_{about.param} {
    const bool is_real = param_.type == level::ParamType::number;
    const double reach =
        about.value == 0 ? 100 : std::max(2 * std::abs(about.value), is_real ? 1.0 : 10.0);
    low_ = std::max(param_.min, about.value - reach);
    high_ = std::min(param_.max, about.value + reach);
    // 1 or 5 times a power of ten, with about one for each pixel of the track.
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

} // namespace ledgehop::app
