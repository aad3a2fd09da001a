#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ledgehop::maps::ldtk {

/// Rewrites a project's `bytes` with only the `kept` levels, which are named as `Project::level`
/// takes them, and returns the names of the others. With no others, the bytes stay as they are.
/// Throws FileError.
[[nodiscard]] std::vector<std::string> remove_other_levels(std::string& bytes,
                                                           const std::filesystem::path& file,
                                                           const std::vector<std::string>& kept);

} // namespace ledgehop::maps::ldtk
