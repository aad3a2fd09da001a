#pragma once

#include "level/level.hpp"
#include "saves/replay.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::saves {

/// Compares a run with the recording that it plays. Only hashes decide, so a rebuilt plugin that
/// behaves the same is no mismatch.
class Verifier {
public:
    /// Matches any run.
    Verifier() = default;
    /// A typed replay has no hashes, and matches any run.
    Verifier(const Replay& replay, std::string file, const level::Level& level);

    /// The first tick after `tick` that the recording has a hash for.
    [[nodiscard]] std::optional<int> next_mark_after(int tick) const;

    /// Takes the run's hash at any tick. Returns the message for the first difference, once.
    [[nodiscard]] std::optional<std::string> check(Mark actual, bool stage_has_ended);

private:
    std::vector<Mark> marks_;
    std::string file_;
    std::string changes_;
    int last_match_ = 0;
};

} // namespace ledgehop::saves
