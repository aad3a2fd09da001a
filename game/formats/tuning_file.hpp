#pragma once

#include "sim/catalog.hpp"
#include "sim/tuning.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::formats {

/// `base` with the changes that a tuning file makes. `file` names the text in messages. Throws
/// FileError with every problem found.
[[nodiscard]] sim::Tuning parse_tuning(std::string_view text, const std::filesystem::path& file,
                                       const sim::Catalog& catalog, sim::Tuning base = {});

} // namespace ledgehop::formats
