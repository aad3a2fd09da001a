// Translates the help and the errors of CLI11, which are in English.
#pragma once

#include <string>

// CLI11 is slow to compile, so no header includes it.
namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class ParseError;
} // namespace CLI

namespace ledgehop::cli {

/// Call this after all commands and options are added.
void translate_help(CLI::App& app);

/// What is wrong with the command line that `app` refused, and where to find help.
[[nodiscard]] std::string explain(const CLI::ParseError& error, const CLI::App& app);

} // namespace ledgehop::cli
