#pragma once

#include "maps/tuning_file.hpp"

#include <span>

namespace ledgehop::maps {

/// Spells the value as a tuning file has it.
[[nodiscard]] std::string spell(const TuningValue& value);

/// Sets these values in a tuning file's text, and keeps the rest, comments included. Throws
/// FileError, naming `file`, if the text is not TOML or has no place for a value.
[[nodiscard]] std::string with_values(std::string text, std::span<const TuningValue> values,
                                      const std::filesystem::path& file);

} // namespace ledgehop::maps
