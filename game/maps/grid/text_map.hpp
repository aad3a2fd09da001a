#pragma once

#include "maps/grid/grid_map.hpp"
#include "maps/grid/symbol_grid.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ledgehop::maps {

/// Each character that needs no legend, with its word.
[[nodiscard]] std::vector<std::pair<char, std::string>> built_in_characters();

/// Takes decoded text. Throws FileError if the map is past a limit.
[[nodiscard]] SymbolGrid split_text(std::string_view text, base::Problems& problems);
/// Throws BadWord.
[[nodiscard]] SymbolMeaning
meaning_of_character(std::string_view symbol, const level::Catalog& catalog, const Legend& legend);

[[nodiscard]] inline MapFile parse_text_map(std::string_view text,
                                            const std::filesystem::path& file,
                                            const level::Catalog& catalog, const Legend& legend) {
    return parse_grid_map(MapFormat::text, text, file, catalog, legend);
}

} // namespace ledgehop::maps
