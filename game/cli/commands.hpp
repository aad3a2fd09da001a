// One file for each. A command returns its exit status, or throws an exception whose text is the
// message for the user.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

namespace ledgehop::cli {

inline constexpr int success = 0;
inline constexpr int failure = 1;
inline constexpr int wrong_command_line = 2;

using Command = int (*)(const Options&, const Results&);

int play(const Options& options, const Results& results);
int simulate(const Options& options, const Results& results);

} // namespace ledgehop::cli
