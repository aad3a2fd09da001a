#pragma once

#include "cli/options.hpp"

namespace ledgehop::cli {

/// Throws FileError if a file that the command would write is written twice, or is one that it
/// reads: one that the options name, or one of `more_inputs`.
void protect_inputs(const Options& options, std::vector<std::filesystem::path> more_inputs);

/// Throws FileError for an output that cannot be written, before any work is spent on it. Tidies
/// the outputs' folders after killed runs.
void prepare_outputs(const Options& options);

/// `protect_inputs` for those of a catalog.
void protect_libraries(const Options& options, const level::Catalog& catalog);

} // namespace ledgehop::cli
