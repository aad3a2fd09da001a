#pragma once

#include "level/catalog.hpp"

#include <ledgehop/abi.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace ledgehop::host {

/// Why a file is not a usable plugin. It reads on from the file's name.
class LoadError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What a library offers, as plain data.
struct Description {
    std::vector<level::KindInfo> kinds;
    std::vector<level::Asset> assets;
    /// Loading it changed the floating-point mode, as -ffast-math does. The host put it back.
    bool changes_float_mode = false;
    /// The names of those that it links to.
    std::vector<std::string> unrepeatable_calls{};
};

/// Checks and copies all that a library declares. Throws LoadError.
[[nodiscard]] Description describe(const LhPlugin& theirs);

/// In the order of sim::Hook.
[[nodiscard]] std::array<LhHook, level::hook_count> hooks_of(const LhKind& kind);

} // namespace ledgehop::host
