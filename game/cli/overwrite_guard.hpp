#pragma once

#include "cli/options.hpp"

namespace ledgehop::cli {

/// Throws FileError if the command would write a file twice, or write a file that it reads. The
/// files that it reads are those in the options and `more_inputs`.
void protect_inputs(const CommandOptions& options, std::vector<std::filesystem::path> more_inputs);

/// Throws FileError for an output that cannot be written, before any work is spent on it. Tidies
/// the outputs' folders after killed runs.
void prepare_outputs(const CommandOptions& options);

/// Calls `protect_inputs` for the catalog's libraries.
void protect_libraries(const CommandOptions& options, const level::Catalog& catalog);

} // namespace ledgehop::cli
