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

using Command = int (*)(const Options&, const Results&);

int play(const Options& options, const Results& results);
int edit(const Options& options, const Results& results);
int simulate(const Options& options, const Results& results);
int plot_run(const Options& options, const Results& results);
int check(const Options& options, const Results& results);
int convert(const Options& options, const Results& results);
int solve(const Options& options, const Results& results);
int import_map(const Options& options, const Results& results);
int new_map(const Options& options, const Results& results);
int new_theme(const Options& options, const Results& results);
int new_pack(const Options& options, const Results& results);
int export_pack(const Options& options, const Results& results);
int install_pack(const Options& options, const Results& results);
int list_plugins(const Options& options, const Results& results);
int new_plugin(const Options& options, const Results& results);
int build_plugin(const Options& options, const Results& results);
int check_plugin(const Options& options, const Results& results);

} // namespace ledgehop::cli
