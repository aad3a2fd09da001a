// Finds the files that go into a plugin, by reading its sources.
#pragma once

#include "host/building/source_text.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace ledgehop::host {

[[nodiscard]] bool is_source(const std::filesystem::path& file);
[[nodiscard]] bool is_header(const std::filesystem::path& file);
/// A sheet or a sound.
[[nodiscard]] bool is_asset(const std::filesystem::path& file);

struct BuildInputs {
    std::vector<std::filesystem::path> sources;
    /// The listed assets, and the assets beside a source that the source names in quotes, with or
    /// without the extension. So the kind "slime" brings slime.png, and play_sound("pop") brings
    /// pop.ogg.
    std::vector<std::filesystem::path> assets;
    /// Every file that would change the plugin, even if the file does not exist yet.
    std::vector<std::filesystem::path> to_watch;
    /// The sources and their headers.
    std::vector<SourceText> texts;
    /// Warnings about mistakes that a compiler accepts, such as a misspelt hook.
    std::vector<std::string> warnings;
};

/// Throws FileError.
[[nodiscard]] std::string read_build_input(const std::filesystem::path& file);

/// From sources, headers, sheets and sounds. Throws FileError.
[[nodiscard]] BuildInputs find_build_inputs(const std::vector<std::filesystem::path>& listed);

} // namespace ledgehop::host
