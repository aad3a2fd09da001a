#pragma once

#include "maps/tree/element.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace ledgehop::maps::tiled {

/// Converts XML that declares a known encoding other than Unicode to UTF-8, declaration included.
/// Any other bytes, and bytes that are not valid in their encoding, are returned unchanged.
[[nodiscard]] std::string recode_declared_xml(std::string bytes);

/// The text of a file that a map refers to. Warnings go to the map's `problems`. Throws FileError.
[[nodiscard]] std::string read_referenced(const std::filesystem::path& file,
                                          base::Problems& problems);

/// Takes decoded text. Throws FileError.
[[nodiscard]] Element parse_xml(std::string_view text, base::Problems& problems);
/// Parses decoded text as XML or as JSON, by its first character. Throws FileError.
[[nodiscard]] Element parse_document(std::string_view text, base::Problems& problems);

} // namespace ledgehop::maps::tiled
