#pragma once

#include <memory>

namespace ledgehop::os {

/// Keeps the screen saver off, and the monitor on, for as long as it exists. The system does not
/// count a pad's input as activity. Make one only if there is no `display_problem`.
class ScreenSaverBlock {
public:
    ScreenSaverBlock();

    /// Call at least every few seconds.
    void renew();

private:
    std::shared_ptr<void> display_;
    std::shared_ptr<void> request_; ///< Releasing it lets the screen saver come on again.
};

} // namespace ledgehop::os
