#pragma once

#include "level/catalog.hpp"
#include "level/tuning.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::formats {

/// `base` with the changes that a tuning file makes. `file` names the text in messages. Throws
/// FileError with every problem found.
[[nodiscard]] level::Tuning parse_tuning(std::string_view text, const std::filesystem::path& file,
                                         const level::Catalog& catalog, level::Tuning base = {});

} // namespace ledgehop::formats
