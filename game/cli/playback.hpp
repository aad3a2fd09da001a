#pragma once

#include "cli/options.hpp"
#include "host/worker/batch.hpp"
#include "saves/replay.hpp"

#include <vector>

namespace ledgehop::cli {

struct Playback {
    host::BatchResult result;
    saves::Replay recording; ///< Made only for --record.
    bool succeeded = true;   ///< No plugin failed, and the run matches its replay.
};

/// Plays a replay without a window, and reports faults and the first difference from a recording.
[[nodiscard]] Playback play_back(const host::Game& game, const saves::Replay& replay,
                                 const CommandOptions& options, int ticks,
                                 std::vector<host::Observer> observers = {},
                                 host::Deadline deadline = {});

} // namespace ledgehop::cli
