#pragma once

#include <string>
#include <vector>

namespace ledgehop::cli {

inline constexpr const char* language_flag = "--language";

/// Speaks the language that the flag names, or else the one in the settings. It takes the flag out,
/// wherever it stands, since the help is worded before the rest is parsed. Throws UsageError.
void apply_language_flag(std::vector<std::string>& arguments);

} // namespace ledgehop::cli
