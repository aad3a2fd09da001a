#pragma once

#include <string>
#include <vector>

namespace ledgehop::cli {

/// Runs the command that the arguments name, and returns the exit status.
[[nodiscard]] int run(std::vector<std::string> arguments);

} // namespace ledgehop::cli
