#pragma once

#include "host/plugins.hpp"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ledgehop::host {

/// A plugin that has loaded successfully, with its description.
struct LoadedPlugin {
    std::shared_ptr<const LibraryFile> file;
    std::shared_ptr<const Description> description;
    bool is_bundled = false;
};

/// A kind that is hidden by an earlier library's.
struct ShadowedKind {
    std::string name;
    bool is_bundled = false;
    std::string message;
};

struct Assembly {
    Plugins plugins;
    std::vector<ShadowedKind> shadowed;
};

/// If several plugins have a kind of one name, the first plugin wins.
[[nodiscard]] Assembly assemble(std::span<const LoadedPlugin> plugins, Isolation isolation);

} // namespace ledgehop::host
