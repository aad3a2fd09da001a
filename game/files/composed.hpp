// Unicode has two ways to write a letter with an accent or a voicing mark: as one character, or as
// the letter followed by the mark. macOS uses the second in file names.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ledgehop::files {

/// Text in composed form (NFC). Text that is not UTF-8 is returned unchanged.
[[nodiscard]] std::string composed(std::string_view text);

/// The path with each name in the form that the disk has. A name that is on the disk in neither
/// form is left as it is.
[[nodiscard]] std::filesystem::path as_on_disk(const std::filesystem::path& path);

} // namespace ledgehop::files
