#pragma once

#include <set>
#include <string>
#include <string_view>

namespace ledgehop::cli {

/// Every word of a C or C++ source, outside its comments.
[[nodiscard]] std::set<std::string> words_in(std::string_view source);

/// "fire_bat" gives "FireBat".
[[nodiscard]] std::string pascal_case(const std::string& kind);

/// The name for a new kind's struct. "My" goes in front if the plain name is a word of the SDK or
/// of `taken`, or could be a macro.
[[nodiscard]] std::string struct_name_for(const std::string& kind,
                                          std::set<std::string> taken = {});

} // namespace ledgehop::cli
