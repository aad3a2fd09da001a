// The arguments that several commands take. Each is parsed into the variable or the options given,
// which must outlive the parser.
#pragma once

#include "cli/options.hpp"

// CLI11 is slow to compile, so no header includes it.
namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace ledgehop::cli {

CLI::Option* add_file(CLI::App& to, const char* name, std::filesystem::path& path,
                      const std::string& about);
/// One file or more, required.
void add_files(CLI::App& to, const char* name, std::vector<std::filesystem::path>& paths,
               const std::string& about);
/// A required folder or zip, which the help does not call a FILE.
void add_place(CLI::App& to, const char* name, std::filesystem::path& path,
               const std::string& about);

/// --plugins and --in-process.
void add_plugin_options(CLI::App& to, CommandOptions& options);
void add_legend(CLI::App& to, CommandOptions& options);
/// The plugins' options, --tuning and --legend.
void add_level_options(CLI::App& to, CommandOptions& options);
/// --trace and its filters.
void add_trace_options(CLI::App& to, CommandOptions& options);
/// --from, with a cell.
void add_start(CLI::App& to, CommandOptions& options);
void add_ticks(CLI::App& to, CommandOptions& options);
void add_players(CLI::App& to, CommandOptions& options);

} // namespace ledgehop::cli
