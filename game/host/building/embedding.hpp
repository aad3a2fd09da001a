// Sheets and sounds go inside a plugin, so that a plugin is one file. Both functions throw
// FileError.
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace ledgehop::host {

/// For a native library: writes the C source of its ledgehop_assets, and returns that file.
[[nodiscard]] std::filesystem::path write_asset_table(std::span<const std::filesystem::path> assets,
                                                      const std::filesystem::path& folder);

/// For a module: the custom sections to put at its end.
[[nodiscard]] std::string asset_sections(std::span<const std::filesystem::path> assets);

} // namespace ledgehop::host
