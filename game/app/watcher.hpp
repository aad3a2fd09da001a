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
    Watcher(formats::LevelFiles files, const sim::Catalog& catalog);

    struct Change {
        host::Game game;
        std::string what; ///< The files' names.
    };

    /// Call each tick. A file that is broken is reported, and the last good one stays in use.
    [[nodiscard]] std::optional<Change> poll(App& app, const sim::Level& running);

private:
    /// Adds those that are not watched yet, such as a tileset that the map has come to use.
    void watch_files(const sim::Catalog& catalog);
    [[nodiscard]] std::shared_ptr<const sim::Level> load(App& app, const sim::Level& running,
                                                         bool plugins_changed) const;

    formats::LevelFiles files_;
    std::vector<host::FileWatch> watches_;
    int ticks_ = 0;
};

} // namespace ledgehop::app
