#pragma once

#include "app/app.hpp"
#include "host/file_stamp.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// For `play --watch`: notices changed libraries and changes to a level's files.
class Watcher {
public:
    explicit Watcher(formats::LevelFiles files);

    struct Change {
        host::Game game;
        std::string what; ///< The files' names.
    };

    /// Call each tick. A file that is broken is reported, and the last good one stays in use.
    [[nodiscard]] std::optional<Change> poll(App& app, const sim::Level& running);

private:
    [[nodiscard]] std::shared_ptr<const sim::Level> load(App& app, const sim::Level& running,
                                                         bool plugins_changed) const;

    formats::LevelFiles files_;
    std::vector<std::pair<std::filesystem::path, host::FileWatch>> watches_;
    int ticks_ = 0;
};

} // namespace ledgehop::app
