#pragma once

#include "host/plugins.hpp"
#include "maps/maps.hpp"
#include "packs/pack.hpp"
#include "packs/translations.hpp"
#include "saves/progress.hpp"
#include "saves/replay.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// A pack in stage select.
struct ListedPack {
    /// Names it in the save. Only the game's own packs come with one; App finds the others'.
    std::string id;
    packs::Pack pack;
    packs::Translations translations{};

    [[nodiscard]] std::string shown_title() const { return translations.of(pack.title); }

    /// It names no map.
    [[nodiscard]] saves::StageKey key_of(std::size_t stage) const {
        return {id, pack.stages.at(stage).file};
    }
    [[nodiscard]] saves::StageKey key_of(std::size_t stage, const level::StageMap& map) const;
};

/// What the command line asks of the window.
struct Launch {
    std::filesystem::path assets;
    std::filesystem::path config_folder;
    std::filesystem::path data_folder;

    /// The legend and tuning that apply to every stage; and the map to start on at once, if any.
    maps::LevelFiles files;
    std::vector<ListedPack> packs;
    /// Found before there was a window to show them in.
    std::vector<std::string> problems;

    bool edits = false; ///< Then the map of `files` may be a pack, or none.
    /// The game's own program, and the options that give it these plugins.
    std::filesystem::path program;
    std::vector<std::string> plugin_options;

    bool watch = false;
    std::filesystem::path replay_file;
    std::optional<saves::Replay> replay;
    std::filesystem::path record_file;
};

/// A run of the map that is in the editor.
struct Trial {
    struct Footstep {
        Point center;
        bool is_dead = false;
    };

    host::Game game;
    maps::MapLook look;
    std::vector<Footstep> trail{}; ///< The player after each tick, as the run leaves it.
};

/// A stage to play.
struct StageChoice {
    maps::LevelFiles files;
    std::string title; ///< As its pack gives it.
    /// Null for a map that is played by itself, which earns no progress.
    const ListedPack* pack = nullptr;
    std::size_t index = 0;
    /// If set, it is played in place of the files, over the editor.
    std::shared_ptr<Trial> trial{};
    /// Read as the stage starts, so that their author need only restart to see a change.
    packs::Translations translations{};

    [[nodiscard]] std::string shown_title() const { return translations.of(title); }

    /// Those that are its pack's rules, and so are no help.
    [[nodiscard]] level::Assists own_assists() const {
        return {.endless_lives = pack != nullptr && pack->pack.has_endless_lives};
    }
};

[[nodiscard]] StageChoice choose_stage(const Launch& launch, const ListedPack& pack,
                                       std::size_t index);
/// The launch's own map. Throws FileError.
[[nodiscard]] StageChoice choose_map(const Launch& launch, const level::Catalog& catalog);

} // namespace ledgehop::app
