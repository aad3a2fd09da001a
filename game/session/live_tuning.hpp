#pragma once

#include "host/plugins.hpp"
#include "maps/tuning_file.hpp"

namespace ledgehop::session {

/// Values that the user has changed in the running game. They override what the files say.
class LiveTuning {
public:
    explicit LiveTuning(host::Game from_files) : from_files_{std::move(from_files)} {}

    void set(const maps::TuningValue& value);
    /// Call after a reload. Where a file or a source has changed a value, the new value wins.
    void take_up(host::Game from_files);

    [[nodiscard]] const host::Game& from_files() const { return from_files_; }
    [[nodiscard]] host::Game game() const;
    [[nodiscard]] const std::vector<maps::TuningValue>& changes() const { return changes_; }

    /// Makes the file if need be, and keeps the rest of its text. Throws FileError.
    void write_to(const std::filesystem::path& file) const;

private:
    host::Game from_files_;
    std::vector<maps::TuningValue> changes_;
};

/// An empty `kind` gives the player's values. An unknown kind gives none.
[[nodiscard]] std::vector<maps::TuningValue> values_of(const level::Level& level,
                                                       const std::string& kind);

} // namespace ledgehop::session
