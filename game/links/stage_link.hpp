// Making the link to a stage.
#pragma once

#include "links/link.hpp"
#include "maps/maps.hpp"
#include "sim/input_track.hpp"

namespace ledgehop::links {

struct StageLink {
    Link link;
    std::vector<std::string> warnings{}; ///< What the link leaves out.
};

/// A kind that the stage needs and that does not come with the game, if there is one.
[[nodiscard]] std::optional<std::string> own_kind_in(const level::Level& level);

/// A link that holds the stage, and plays exactly as the stage does. Pictures and music that are
/// not the game's are left out. Throws std::runtime_error.
[[nodiscard]] StageLink link_to(const level::Level& level, const maps::MapLook& look,
                                const std::string& title, const std::vector<int>& medal_seconds);

/// Throws std::runtime_error if the run is too long.
void add_ghost(Link& link, const sim::InputTrack& run);

} // namespace ledgehop::links
