#pragma once

#include "base/messages.hpp"
#include "level/catalog.hpp"

#include <ledgehop/abi.h>

#include <array>
#include <functional>
#include <stdexcept>
#include <vector>

namespace ledgehop::host {

/// Why a file is not a usable plugin. The message follows the file's name: "offers no kinds".
class LoadError : public std::runtime_error {
public:
    explicit LoadError(base::Message why)
        : std::runtime_error{why.text()}, reason{std::move(why)} {}

    base::Message reason;
};

/// A plugin's kinds and assets, as plain data.
struct Description {
    std::vector<level::KindInfo> kinds;
    std::vector<level::Asset> assets;
    /// Loading the library changed the floating-point mode, as -ffast-math does. The host put it
    /// back.
    bool changes_float_mode = false;
    /// The functions from unrepeatable_calls.hpp that the library links to.
    std::vector<std::string> unrepeatable_calls{};
};

/// Checks and copies all that a library declares. Throws LoadError.
[[nodiscard]] Description describe(const LhPlugin& theirs);

// The parts of `describe` that modules need too. Each throws LoadError.
void require_asset_room(std::size_t count, std::size_t bytes);
void require_interface(std::uint32_t version);
/// `kind_at` gives null past the last kind. Its result need last only until its next call.
[[nodiscard]] Description
describe_kinds(const std::function<const LhKind*(std::uint32_t)>& kind_at);

/// In the order of level::Hook.
[[nodiscard]] std::array<LhHook, level::hook_count> hooks_of(const LhKind& kind);

} // namespace ledgehop::host
