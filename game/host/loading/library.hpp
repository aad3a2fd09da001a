#pragma once

#include "host/loading/description.hpp"

#include <filesystem>
#include <memory>
#include <string_view>

namespace ledgehop::host {

/// The extension of a plugin that is a WebAssembly module. Such a file is never loaded as native
/// code, whatever it holds.
inline constexpr std::string_view module_extension = ".wasm";

/// A plugin's code, loaded into this process.
class Library {
public:
    Library() = default;
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    virtual ~Library() = default;

    [[nodiscard]] virtual const Description& description() const = 0;

    /// Runs a hook, if the kind has it. `kind` is an index into the description's kinds, and `call`
    /// must be a sim::HookCall.
    virtual void run(std::size_t kind, level::Hook hook, LhCall& call) = 0;

    /// From now on a call such as `rand` ends the process, which must be a worker.
    virtual void forbid_unrepeatable_calls() {}
};

/// The symbol that a native plugin exports. dll/ or linked/ defines this. Throws LoadError.
[[nodiscard]] std::shared_ptr<const LhPlugin> open_plugin(const std::filesystem::path& file);

/// Runs the library's initialisers. Throws LoadError.
[[nodiscard]] std::unique_ptr<Library> load_native_library(const std::filesystem::path& file);

/// Throws LoadError.
using ModuleLoader = std::unique_ptr<Library> (*)(std::string_view bytes);

/// A program that can run modules sets this first in its `main`. The test kit cannot: it is a
/// shared library, into which Debian's wabt does not link.
inline ModuleLoader module_loader = nullptr;

} // namespace ledgehop::host
