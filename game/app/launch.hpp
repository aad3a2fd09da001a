#pragma once

#include "formats/maps/maps.hpp"
#include "formats/packs/pack.hpp"
#include "formats/replay/replay.hpp"
#include "formats/saves/progress.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// A pack in stage select.
struct ListedPack {
    std::string id; ///< Names it in the save.
    formats::Pack pack;

    /// It names no map.
    [[nodiscard]] formats::StageKey key_of(std::size_t stage) const {
        return {id, pack.stages.at(stage).file};
    }
    [[nodiscard]] formats::StageKey key_of(std::size_t stage, const level::StageMap& map) const;
};

/// What the command line asks of the window.
struct Launch {
    std::filesystem::path assets;
    std::filesystem::path config_folder;
    std::filesystem::path data_folder;

    /// The legend and tuning that apply to every stage; and the map to start on at once, if any.
    formats::LevelFiles files;
    std::vector<ListedPack> packs;
    /// Found before there was a window to show them in.
    std::vector<std::string> problems;

    bool watch = false;
    std::filesystem::path replay_file;
    std::optional<formats::Replay> replay;
    std::filesystem::path record_file;
};

/// A stage to play.
struct StageChoice {
    formats::LevelFiles files;
    std::string title;
    /// Null for a map that is played by itself, which earns no progress.
    const ListedPack* pack = nullptr;
    std::size_t index = 0;
};

[[nodiscard]] StageChoice choose_stage(const Launch& launch, const ListedPack& pack,
                                       std::size_t index);
/// The launch's own map. If a pack beside it lists it, it gets that title.
[[nodiscard]] StageChoice choose_map(const Launch& launch);

} // namespace ledgehop::app
