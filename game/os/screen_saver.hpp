#pragma once

#include <memory>

namespace ledgehop::os {

/// Keeps the screen saver off and the monitor on while this object exists. The system does not
/// count a pad's input as activity. Requires that there is no `display_problem`.
class ScreenSaverBlock {
public:
    ScreenSaverBlock();

    /// Call at least every few seconds.
    void renew();

private:
    std::shared_ptr<void> display_;
    std::shared_ptr<void> request_; ///< Releasing this lets the screen saver come on again.
};

} // namespace ledgehop::os
