#pragma once

#include "maps/map_file.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

namespace ledgehop::maps {

/// The whole number in a normalized cell, also when written as 1.0, 1,0 or 1e+00.
[[nodiscard]] std::optional<std::int64_t> number_in_cell(std::string_view text);

/// The numbers in a CSV map that no legend explains. Whether they can be trusted is known only
/// once all have been seen.
class NumberCounts {
public:
    struct Tally {
        std::size_t count = 0;
        level::Cell first;
    };

    /// Stays valid as long as the inventory does.
    Tally& tally_for(std::int64_t number, level::Cell cell, base::Problems& problems);

    /// Reports numbers from another game, or from Tiled's CSV export.
    void judge(const CellNames& names, base::Problems& problems) const;

private:
    std::map<std::int64_t, Tally> tallies_;
};

} // namespace ledgehop::maps
