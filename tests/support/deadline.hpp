#pragma once

#include <chrono>

namespace ledgehop::test {

/// For a search that ends by itself, however slow the machine. ctest ends a search that hangs.
inline std::chrono::steady_clock::time_point no_deadline() {
    return std::chrono::steady_clock::now() + std::chrono::hours{24};
}

} // namespace ledgehop::test
