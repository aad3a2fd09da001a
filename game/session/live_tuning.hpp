#pragma once

#include "host/plugins.hpp"
#include "maps/tuning_file.hpp"

namespace ledgehop::session {

/// Values that have been changed in the running game. They lie over what the files say.
class LiveTuning {
public:
    explicit LiveTuning(host::Game from_files) : from_files_{std::move(from_files)} {}

    void set(const maps::TuningValue& value);
    /// After a reload. Where a file or a source now gives another value than it did, that wins.
    void take_up(host::Game from_files);

    [[nodiscard]] const host::Game& from_files() const { return from_files_; }
    [[nodiscard]] host::Game game() const;
    [[nodiscard]] const std::vector<maps::TuningValue>& changes() const { return changes_; }

    /// Makes the file if need be, and keeps all else in it. Throws FileError.
    void write_to(const std::filesystem::path& file) const;

private:
    host::Game from_files_;
    std::vector<maps::TuningValue> changes_;
};

/// Of the player, for an empty `kind`. None if there is no such kind.
[[nodiscard]] std::vector<maps::TuningValue> values_of(const level::Level& level,
                                                       const std::string& kind);

} // namespace ledgehop::session
