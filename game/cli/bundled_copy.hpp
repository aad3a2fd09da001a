#pragma once

#include "cli/new_folder.hpp"

namespace ledgehop::cli {

/// The files of the bundled plugin that offers `kind`, with that kind and its struct renamed. Its
/// other kinds become NAME_KIND, so that they shadow nothing. Throws if there is no such kind.
[[nodiscard]] NewFiles copy_bundled_kind(const std::string& kind, const std::string& name);

} // namespace ledgehop::cli
