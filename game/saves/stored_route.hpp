// A stage's stored route is a winning replay that is kept with its map.
#pragma once

#include "packs/pack.hpp"
#include "sim/input_track.hpp"

namespace ledgehop::saves {

/// In the replays folder of the pack if the map is one of its stages, or else in one beside the
/// map. `pack` may be null. Throws FileError.
[[nodiscard]] std::filesystem::path stored_route_file(const std::filesystem::path& map,
                                                      const packs::Pack* pack);

/// Empty if there is no such file. Throws FileError.
[[nodiscard]] sim::InputTrack read_stored_route(const std::filesystem::path& file);

/// Writes the keys alone, so that the file suits the map after any edit that they survive. Throws
/// FileError.
void write_stored_route(const std::filesystem::path& file, const sim::InputTrack& route);

} // namespace ledgehop::saves
