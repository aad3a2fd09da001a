#pragma once

#include "sim/input_track.hpp"

#include <filesystem>
#include <string_view>

namespace ledgehop::formats {

struct Replay {
    sim::InputTrack inputs;
};

/// Both throw FileError.
[[nodiscard]] Replay read_replay(const std::filesystem::path& file);
[[nodiscard]] Replay parse_replay(std::string_view text, const std::filesystem::path& file);

} // namespace ledgehop::formats
