// Each command has its own file. A command returns its exit status, or throws an exception whose
// text is the message for the user.
#pragma once

#include "cli/options.hpp"
#include "cli/results.hpp"

#include <stdexcept>

namespace ledgehop::cli {

inline constexpr int success = 0;
inline constexpr int failure = 1;
inline constexpr int wrong_command_line = 2;

/// A wrong command line that only the command itself can see.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using Command = int (*)(const CommandOptions&, const Results&);

int play(const CommandOptions& options, const Results& results);
int edit(const CommandOptions& options, const Results& results);
int simulate(const CommandOptions& options, const Results& results);
int plot_run(const CommandOptions& options, const Results& results);
int check(const CommandOptions& options, const Results& results);
int convert(const CommandOptions& options, const Results& results);
int solve(const CommandOptions& options, const Results& results);
int share(const CommandOptions& options, const Results& results);
int import_map(const CommandOptions& options, const Results& results);
int new_map(const CommandOptions& options, const Results& results);
int new_theme(const CommandOptions& options, const Results& results);
int new_pack(const CommandOptions& options, const Results& results);
int export_pack(const CommandOptions& options, const Results& results);
int publish_pack(const CommandOptions& options, const Results& results);
int install_pack(const CommandOptions& options, const Results& results);
int list_plugins(const CommandOptions& options, const Results& results);
int new_plugin(const CommandOptions& options, const Results& results);
int build_plugin(const CommandOptions& options, const Results& results);
int check_plugin(const CommandOptions& options, const Results& results);

} // namespace ledgehop::cli
