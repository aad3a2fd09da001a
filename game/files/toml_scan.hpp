// What must be found in the text of a TOML file, since toml++ does not tell.
#pragma once

#include "base/problems.hpp"

#include <string_view>

namespace ledgehop::files {

/// toml++ limits nested values but not dotted keys, with which a file can overflow the stack. Call
/// this first: it limits both. Throws FileError.
void check_toml_nesting(std::string_view text, base::Problems& problems);

/// Each of the text's comments on a line of its own, since toml++ drops them.
[[nodiscard]] std::string toml_comments(std::string_view text);

} // namespace ledgehop::files
