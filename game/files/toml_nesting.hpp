#pragma once

#include "base/problems.hpp"

#include <string_view>

namespace ledgehop::files {

/// toml++ limits nested values but not dotted keys, with which a file can overflow the stack. Call
/// this first: it limits both. Throws FileError.
void check_toml_nesting(std::string_view text, base::Problems& problems);

} // namespace ledgehop::files
