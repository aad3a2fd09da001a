#pragma once

#include "app/launch.hpp"
#include "app/wares.hpp"
#include "host/loading/registry.hpp"
#include "saves/profile.hpp"
#include "ui/notices.hpp"

#include <set>
#include <vector>

namespace ledgehop::app {

/// A pack's world map as the player left it, so that the next visit can show what has opened since.
struct MapVisit {
    std::string pack;
    std::size_t stage = 0;
    std::set<std::size_t> open_stages;
};

/// The packs, the plugins, and the player's settings and progress.
struct GameData {
    GameData(Launch launched, host::Registry plugins);

    /// Includes the pack's own kinds. Their problems are reported when a stage starts.
    [[nodiscard]] level::Catalog catalog_for(const ListedPack& pack) const;
    /// The plugins for a stage of that pack. Warns of each that is skipped.
    [[nodiscard]] host::Plugins plugins_for(const std::filesystem::path& pack,
                                            ui::Notices& notices) const;
    /// Reads the pack's maps, if there are records to match them to.
    [[nodiscard]] std::vector<saves::StageProgress>
    stage_progress_in(const ListedPack& pack, const level::Catalog& catalog);
    /// The settings' assists, added to a pack's `own`. With --watch, lives do not run out.
    [[nodiscard]] level::Assists assists(level::Assists own = {}) const;
    [[nodiscard]] paint::Outfit outfit() const {
        return outfit_of(profile.settings.hat, profile.settings.color);
    }

    /// Lists the user's packs again. No screen that refers to a ListedPack may be used afterwards.
    void reload_packs(ui::Notices& notices);
    /// Null if no listed pack is in that folder or zip.
    [[nodiscard]] const ListedPack* listed_at(const std::filesystem::path& place) const;

    /// Ties each record from version 1.0.0 to its stage's map as the map is now.
    void adopt_old_records();

    saves::Profile profile;
    Launch launch;
    host::Registry registry;
    std::optional<MapVisit> last_map_visit;
};

} // namespace ledgehop::app
