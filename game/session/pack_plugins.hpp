#pragma once

#include "base/problems.hpp"
#include "host/loading/registry.hpp"

namespace ledgehop::session {

struct PackPlugins {
    host::Plugins plugins;
    /// An error for each of the pack's modules that does not load, and a warning for native code.
    std::vector<base::Problem> skipped;
};

/// The registry's plugins with the modules of a pack, which is a folder or a zip, or empty for
/// none. Native code in a pack never loads. In the adventure the bundled kinds win, so that no
/// plugin of the user's can spoil it. Throws FileError if the zip cannot be read.
[[nodiscard]] PackPlugins plugins_for(const host::Registry& registry,
                                      const std::filesystem::path& pack);

/// Judges by the extension, for any operating system.
[[nodiscard]] bool is_native_library(const std::filesystem::path& file);

} // namespace ledgehop::session
