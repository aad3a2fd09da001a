#pragma once

#include "maps/map_file.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehop::maps {

/// A text or CSV map, split into a symbol for each cell: a character, or a CSV field. The map's
/// text must outlive the grid.
struct SymbolGrid {
    std::int64_t columns = 0;
    std::int64_t rows = 0;
    /// Call once for each row. A row may be short, and is valid until the next call.
    std::function<std::span<const std::string_view>(base::Problems&)> next_row{};

    // Only CSV has these.
    CellNames names{};
    std::vector<std::string> titles{};
    std::string_view head{}; ///< The lines above the grid.
    char separator = ',';
};

/// What a symbol stands for.
struct SymbolMeaning {
    Meaning meaning{};
    bool is_blank = false;                ///< The cell looks empty in the map's editor.
    std::optional<std::int64_t> number{}; ///< Set for a CSV number that the legend does not name.
};

} // namespace ledgehop::maps
