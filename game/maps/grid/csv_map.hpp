#pragma once

#include "maps/grid/grid_map.hpp"
#include "maps/grid/symbol_grid.hpp"

#include <string>
#include <string_view>

namespace ledgehop::maps {

/// Takes decoded text. The catalog and the legend tell a title from a first row. Throws FileError.
[[nodiscard]] SymbolGrid split_csv(std::string_view text, const level::Catalog& catalog,
                                   const Legend& legend, base::Problems& problems);
/// Throws BadWord.
[[nodiscard]] SymbolMeaning meaning_of_field(std::string_view field, const level::Catalog& catalog,
                                             const Legend& legend);
/// The field with one spelling for each number, and empty if it is blank.
[[nodiscard]] std::string canonical_field(std::string_view field);

[[nodiscard]] inline MapFile parse_csv_map(std::string_view text, const std::filesystem::path& file,
                                           const level::Catalog& catalog, const Legend& legend) {
    return parse_grid_map(MapFormat::csv, text, file, catalog, legend);
}

} // namespace ledgehop::maps
