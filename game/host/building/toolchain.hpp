// The compiler commands that build a plugin.
#pragma once

#include "host/building/build_inputs.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::host {

enum class BuildTarget : std::uint8_t { linux_library, windows_library, module };

/// By the extension of a plugin's file.
[[nodiscard]] std::optional<BuildTarget> target_for(std::string_view extension);

/// What a toolchain calls the system that modules are built for. The newest toolchains have
/// libraries only for wasm32-wasip1, and older ones only for wasm32-wasi.
enum class WasiName : std::uint8_t { wasip1, wasi };

/// A debugger sees all the variables of a `debug` build. Both modes give the same results.
enum class BuildMode : std::uint8_t { optimized, debug };

struct BuildStep {
    std::vector<std::string> command;
    std::string how_to_get; ///< Tells the user how to install the command's program.
};

/// The steps leave the plugin at `output`, and temporary files beside it. A module still lacks its
/// assets afterwards.
[[nodiscard]] std::vector<BuildStep> steps_for(const BuildInputs& inputs, BuildTarget target,
                                               BuildMode mode, WasiName wasi,
                                               const std::filesystem::path& output);

/// Compiles an empty file. The step fails only if a tool or library for WebAssembly is missing, for
/// that WASI name and the sources' language.
[[nodiscard]] BuildStep module_tools_probe(const BuildInputs& inputs, WasiName wasi,
                                           const std::filesystem::path& output);

} // namespace ledgehop::host
