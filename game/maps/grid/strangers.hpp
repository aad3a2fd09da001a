#pragma once

#include "maps/map_file.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace ledgehop::maps {

/// The characters or cells of a map that mean nothing. Each is one error, however often it is used.
class Strangers {
public:
    /// Returns a handle for `count`. Throws FileError once there are too many for this to be a map.
    std::size_t add(std::string name, std::string cause, level::Cell first, MapBuilder& map);
    void count(std::size_t stranger) { ++all_[stranger].cells; }

    /// Ends with a legend to fill in, unless they look like slips of the hand.
    void report(MapBuilder& map) const;

private:
    struct Stranger {
        std::string name;
        std::string cause;
        level::Cell first;
        std::size_t cells = 0;
    };

    std::vector<Stranger> all_;
};

/// Asks the user to save a legend for `map`, which has all the names as air to begin with.
[[nodiscard]] std::string draft_legend(const std::filesystem::path& map,
                                       const std::vector<std::string>& names);

} // namespace ledgehop::maps
