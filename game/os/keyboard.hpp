#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace ledgehop::os {

/// The keys of a window to which the layout gives no ASCII character, as a Russian or Greek one
/// does to its letters. SFML 2.5 cannot tell those apart.
class NonLatinKeys {
public:
    struct Event {
        char key = 0; ///< What a US keyboard has in that place, such as 'Z'.
        bool down = false;
    };

    /// By the system's own handle.
    explicit NonLatinKeys(std::uintptr_t window);

    /// Does not wait for one.
    [[nodiscard]] std::optional<Event> next();

private:
    std::shared_ptr<void> connection_;
};

} // namespace ledgehop::os
