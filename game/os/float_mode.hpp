#pragma once

#include <cstdint>

namespace ledgehop::os {

/// The processor's rounding and flush-to-zero settings. The simulation's results depend on them.
class FloatMode {
public:
    /// Notes the current mode.
    FloatMode();

    /// Puts the noted mode back. Returns whether anything had changed it.
    [[nodiscard]] bool restore() const;

private:
    std::uint64_t bits_;
};

} // namespace ledgehop::os
