#pragma once

#include "base/messages.hpp"
#include "level/catalog.hpp"

#include <ledgehop/abi.h>

#include <array>
#include <functional>
#include <stdexcept>
#include <vector>

namespace ledgehop::host {

/// Why a file is not a usable plugin. It reads on from the file's name.
class LoadError : public std::runtime_error {
public:
    explicit LoadError(base::Message why)
        : std::runtime_error{why.text()}, reason{std::move(why)} {}

    base::Message reason;
};

/// What a library offers, as plain data.
struct Description {
    std::vector<level::KindInfo> kinds;
    std::vector<level::Asset> assets;
    /// Loading it changed the floating-point mode, as -ffast-math does. The host put it back.
    bool changes_float_mode = false;
    /// The names of those that it links to.
    std::vector<std::string> unrepeatable_calls{};
    /// About what loads, but is unlikely to be meant.
    std::vector<std::string> warnings{};
};

/// Checks and copies all that a library declares. Throws LoadError.
[[nodiscard]] Description describe(const LhPlugin& theirs);

// Parts of that, for a plugin that is not native. They throw LoadError.
void require_asset_room(std::size_t count, std::size_t bytes);
void require_interface(std::uint32_t version);
/// `kind_at` gives null past the last. What it returns need last only until its next call.
[[nodiscard]] Description
describe_kinds(const std::function<const LhKind*(std::uint32_t)>& kind_at);

/// In the order of sim::Hook.
[[nodiscard]] std::array<LhHook, level::hook_count> hooks_of(const LhKind& kind);

} // namespace ledgehop::host
