#pragma once

#include <filesystem>
#include <string>

namespace ledgehop::formats {

/// Text as editors and spreadsheets save it, turned into UTF-8 with "\n" line ends and no BOM. It
/// takes UTF-8, UTF-16, UTF-32, Shift-JIS and Windows-1252. Throws FileError, naming `file`, for
/// anything that is not text.
///
/// Between the last two it can only guess. The guess is here because users' maps rely on it, and
/// must not grow: a new format is UTF-8, and does not come this way.
[[nodiscard]] std::string decode_text(std::string bytes, const std::filesystem::path& file);

/// Decoded text, with Windows's line ends if the bytes that it replaces had them.
[[nodiscard]] std::string with_line_ends_of(std::string_view bytes, std::string text);

/// Reads and decodes a file.
[[nodiscard]] std::string read_text(const std::filesystem::path& file);

} // namespace ledgehop::formats
