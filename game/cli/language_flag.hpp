#pragma once

#include <string>
#include <vector>

namespace ledgehop::cli {

inline constexpr const char* language_flag = "--language";

/// Chooses the language that the flag names, or else the settings' language. Removes the flag from
/// the arguments, since the help is worded before the rest is parsed. Throws UsageError.
void apply_language_flag(std::vector<std::string>& arguments);

} // namespace ledgehop::cli
