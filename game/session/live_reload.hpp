#pragma once

#include "host/loading/registry.hpp"
#include "host/worker/worker.hpp"
#include "maps/maps.hpp"
#include "os/file_watch.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::session {

/// For `play --watch`: notices changed libraries and changes to a level's files.
class LiveReload {
public:
    /// An unsaved map comes from the editor, and is kept whatever its file says.
    enum class Map : std::uint8_t { saved, unsaved };

    LiveReload(maps::LevelFiles files, const level::Catalog& catalog,
               const maps::MapLook& look = {}, Map map = Map::saved);

    struct ReloadResult {
        /// The names of the files that have changed, if any have.
        std::string changed;
        /// The game to continue with. A broken file leaves its last good version in use.
        std::optional<host::Game> game;
        std::vector<std::string> problems;
        std::optional<maps::MapLook> look{}; ///< If the map was read again.
    };

    /// Call each tick.
    [[nodiscard]] ReloadResult poll(host::Registry& registry, const level::Level& running);

private:
    /// Adds the files that are not watched yet, such as a tileset that the map has begun to use.
    void watch_files(const level::Catalog& catalog);
    void watch(const std::vector<std::filesystem::path>& paths);

    maps::LevelFiles files_;
    Map map_;
    os::FileWatch watch_;
    int ticks_ = 0;
    host::WorkerPool worker_pool_;
};

} // namespace ledgehop::session
