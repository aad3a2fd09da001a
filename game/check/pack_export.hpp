#pragma once

#include "check/map_check.hpp"

#include <filesystem>
#include <optional>

namespace ledgehop::check {

/// Why a pack cannot be exported under that name, if it cannot.
[[nodiscard]] std::optional<std::string> archive_name_problem(const std::filesystem::path& zip);

/// Checks the pack's folder, zips it, and tries the zip as its receiver would. If the report has an
/// error, nothing was written. Otherwise its last line says what was.
[[nodiscard]] FileReport export_pack(const std::filesystem::path& folder,
                                     const std::filesystem::path& zip,
                                     const host::Registry& registry, const TuneTest& is_playable);

} // namespace ledgehop::check
