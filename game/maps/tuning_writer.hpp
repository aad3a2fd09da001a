#pragma once

#include "maps/tuning_file.hpp"

#include <span>

namespace ledgehop::maps {

/// As a tuning file has it.
[[nodiscard]] std::string spell(const TuningValue& value);

/// A tuning file's text with these values, and all else as it was, comments included. Throws
/// FileError, naming `file`, if the text is not TOML or has no place for one of them.
[[nodiscard]] std::string with_values(std::string text, std::span<const TuningValue> values,
                                      const std::filesystem::path& file);

} // namespace ledgehop::maps
