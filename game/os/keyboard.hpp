#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace ledgehop::os {

/// Reads the keys to which the layout gives no ASCII character, such as the letters of a Russian or
/// Greek layout. The window library cannot tell those keys apart.
class NonLatinKeys {
public:
    struct KeyEvent {
        char key = 0; ///< What a US keyboard has in that place, such as 'Z'.
        bool down = false;
    };

    /// `window` is the system's handle.
    explicit NonLatinKeys(std::uintptr_t window);

    /// Does not wait for an event.
    [[nodiscard]] std::optional<KeyEvent> next();

private:
    std::shared_ptr<void> connection_;
};

} // namespace ledgehop::os
