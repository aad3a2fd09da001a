#pragma once

#include "check/map_check.hpp"

#include <filesystem>

namespace ledgehop::check {

/// Throws std::runtime_error, which says how to get one, unless the folder holds a web build.
void require_web_build(const std::filesystem::path& site);

/// Writes a copy of the web build in `site` that opens on the pack, which is a folder or a zip.
/// `output` is a zip if its name ends so, and else a folder. It replaces only what was published
/// before. The report is as `export_pack` gives it.
[[nodiscard]] FileReport publish_pack(const std::filesystem::path& place,
                                      const std::filesystem::path& output,
                                      const std::filesystem::path& site,
                                      const host::Registry& registry, const TuneTest& is_playable);

} // namespace ledgehop::check
