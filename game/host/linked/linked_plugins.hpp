// A page cannot load shared libraries, so there the bundled plugins are linked into the program.
#pragma once

#include <ledgehop/abi.h>

#include <span>

namespace ledgehop::host {

struct LinkedPlugin {
    const char* name;
    const LhPlugin* plugin;
};

/// Defined by the source that plugins/Linked.cmake writes.
[[nodiscard]] std::span<const LinkedPlugin> linked_plugins();

/// Writes a file for each linked plugin to the game's folder of plugins, so that a Registry finds
/// them as it would find libraries.
void install_linked_plugins();

} // namespace ledgehop::host
