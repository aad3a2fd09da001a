// The commands that make a plugin of its ingredients.
#pragma once

#include "host/building/ingredients.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::host {

enum class Target : std::uint8_t { linux_library, windows_library, module };

/// By the extension of a plugin's file.
[[nodiscard]] std::optional<Target> target_for(std::string_view extension);

/// What a toolchain calls the system that modules are built for. The newest have libraries only for
/// wasm32-wasip1, and older ones only for wasm32-wasi.
enum class WasiName : std::uint8_t { wasip1, wasi };

struct Step {
    std::vector<std::string> command;
    std::string how_to_get; ///< Its program, in words for the user.
};

/// They leave the plugin at `output`, and their other files beside it. A module then still lacks
/// its assets.
[[nodiscard]] std::vector<Step> steps_for(const Ingredients& ingredients, Target target,
                                          WasiName wasi, const std::filesystem::path& output);

/// Fails only if a part of the tools for WebAssembly is missing, under that name and for the
/// language of those sources.
[[nodiscard]] Step module_tools_trial(const Ingredients& ingredients, WasiName wasi,
                                      const std::filesystem::path& output);

} // namespace ledgehop::host
