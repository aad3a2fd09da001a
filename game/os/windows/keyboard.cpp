// Windows gives each key its Latin letter in every layout, so the window library misses no key.
#include "os/keyboard.hpp"

namespace ledgehop::os {

NonLatinKeys::NonLatinKeys(std::uintptr_t /*window*/) {}

// NOLINTNEXTLINE(*-convert-member-functions-to-static): the interface is that of all systems
std::optional<NonLatinKeys::KeyEvent> NonLatinKeys::next() {
    return std::nullopt;
}

} // namespace ledgehop::os
