#pragma once

#include "base/problems.hpp"

#include <string_view>

namespace ledgehop::files {

/// toml++ limits nested values but not dotted keys, with which a file can overflow its stack. So
/// this counts both before it sees the text. Throws FileError.
void check_toml_nesting(std::string_view text, base::Problems& problems);

} // namespace ledgehop::files
