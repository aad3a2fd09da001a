#pragma once

#include <cmath>

namespace ledgehop::plot {

/// The smallest of 1, 2, 5, 10, 20, 50... that parts `span` into at most `most_steps`.
[[nodiscard]] inline int round_step(double span, int most_steps) {
    for (int power = 1;; power *= 10)
        for (const int digit : {1, 2, 5})
            if (span <= static_cast<double>(digit) * power * std::fmax(most_steps, 1))
                return digit * power;
}

} // namespace ledgehop::plot
