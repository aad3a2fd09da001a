#pragma once

#include "links/link.hpp"
#include "maps/maps.hpp"
#include "os/folders.hpp"
#include "sim/input_track.hpp"

#include <optional>

namespace ledgehop::links {

// Anyone can make a link, and one click opens it. So it may ask for less work than a file may.
inline constexpr std::int64_t most_cells = 1'000'000;
inline constexpr std::size_t most_bodies = 5'000;
inline constexpr int most_ghost_ticks = 30 * 60 * sim::ticks_per_second;

/// The stage that a link holds, as files in a temporary folder. The folder counts as their pack, so
/// they can name nothing outside it.
class LinkedStage {
public:
    /// Throws std::runtime_error unless the stage loads, and is within the limits.
    LinkedStage(const Link& link, const level::Catalog& catalog);

    [[nodiscard]] const maps::LevelFiles& files() const { return files_; }
    [[nodiscard]] const level::Level& level() const { return *level_; }
    /// May be empty.
    [[nodiscard]] const std::string& title() const { return title_; }

private:
    void load(const level::Catalog& catalog);

    os::TemporaryFolder folder_;
    maps::LevelFiles files_;
    std::shared_ptr<const level::Level> level_;
    std::string title_;
};

/// The keys of the link's ghost, if it has one. Throws std::runtime_error.
[[nodiscard]] std::optional<sim::InputTrack> ghost_of(const Link& link);

} // namespace ledgehop::links
