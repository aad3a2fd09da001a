#pragma once

#include "maps/legend/legend.hpp"

namespace ledgehop::maps {

/// `file` names the text in messages. Throws FileError.
[[nodiscard]] Legend parse_legend(std::string_view text, const std::filesystem::path& file,
                                  const level::Catalog& catalog);

/// A part of a legend, as TOML, that can be written into another.
struct LegendLine {
    std::string key;   ///< A meaning; or for a setting, its dotted key as TOML.
    std::string value; ///< One entry of the meaning's list, or the setting's value.
    bool is_setting = false;
};

/// The text must parse as a legend.
[[nodiscard]] std::vector<LegendLine> lines_of_legend(std::string_view text,
                                                      const std::filesystem::path& file);

} // namespace ledgehop::maps
