#pragma once

#include "editor/model/background_analysis.hpp"
#include "editor/model/legend_store.hpp"
#include "editor/model/map_store.hpp"
#include "editor/model/palette_items.hpp"
#include "editor/model/stage_route.hpp"
#include "editor/model/viewport.hpp"
#include "editor/model/workbench.hpp"
#include "editor/screens/autosave.hpp"
#include "editor/screens/services.hpp"
#include "paint/enemy_sheets.hpp"
#include "paint/scenery.hpp"

namespace ledgehop::editor {

struct PaletteState {
    std::vector<PaletteItem> items{};
    std::string group{}; ///< Empty for the first.
    std::string search{};
    bool is_typing = false;
    int first_row = 0;
};

enum class OwnArt : std::uint8_t { left_out, wanted };

/// One map that is open in the editor, with all that its panels and commands share.
class EditorSession : public Services {
public:
    /// Throws if the map, its tuning or its theme cannot be loaded.
    EditorSession(const Services& services, const maps::LevelFiles& files);
    EditorSession(const EditorSession&) = delete;
    EditorSession& operator=(const EditorSession&) = delete;
    ~EditorSession();

    /// Keeps the solver, the draft and what is known of the files up to date.
    void tick();
    /// Brings the view, the scenery and the tuning in line with the document.
    void follow_document();
    /// Zooms and scrolls the view as for a map that has just been opened.
    void show_start();
    /// Writes the draft now, or drops it if nothing is unsaved.
    void settle_draft();

    [[nodiscard]] const level::Catalog& catalog() const { return plugins.catalog; }
    [[nodiscard]] const level::StageMap& stage() const { return *document.stage(); }
    [[nodiscard]] std::string file_name() const { return store.files().map.filename().string(); }
    /// How near an edge or a handle a click must be, in px of the map.
    [[nodiscard]] int reach() const { return 7 * tile_size / view.cell_size(); }
    /// Compares with the file as last read. Call `store.refresh` first to be sure.
    [[nodiscard]] bool has_unsaved_work() const;
    /// The analysis of the current map, or null if none is ready.
    [[nodiscard]] const Findings* findings() const { return analysis.findings_of(version()); }
    [[nodiscard]] KindRules rules() const { return {catalog(), tuning}; }
    [[nodiscard]] const Wiring& wiring() const { return links().signals; }
    [[nodiscard]] const Wiring& pairs() const { return links().pairs; }
    /// With the settings and a copy of the decoration as they are being edited. An edit would not
    /// show in the map's own art, so that is left out unless it is asked for and still fits.
    [[nodiscard]] maps::MapLook look(OwnArt own_art = OwnArt::left_out) const;
    /// The map's place in its pack, if the pack lists it; or the place so many `steps` further on.
    [[nodiscard]] std::optional<std::size_t> stage_index(int steps = 0) const;

    /// Plays the map over the editor, from `start` or else from the map's own start.
    void start_playtest(std::optional<level::Cell> start,
                        const std::optional<saves::Replay>& replay = std::nullopt);
    /// The last playtest, and how far the map has been shifted since, in px.
    [[nodiscard]] const app::Playtest* last_playtest() const { return playtest_.get(); }
    [[nodiscard]] Point playtest_shift() const;
    [[nodiscard]] bool is_playtesting() const { return is_playtesting_; }
    void end_playtest();

    /// Call after the store has been read or written, or the pack changed.
    void reload_files();
    /// Call after pictures have been added.
    void reload_art();
    /// Replaces the map with its file's, as a step that can be undone.
    void load_file();
    /// If the file has changed, loads it; or warns instead, if unsaved work would be lost.
    void notice_changes(bool at_once);

    /// Takes or drops the legend tool. Throws if the stage has unsaved changes, which its own art
    /// would not show.
    void show_legend(bool shows);
    /// Whether a legend gives meanings to a map that has art of its own, as after an import.
    [[nodiscard]] bool is_imported() const;
    /// Changes the legend, and then takes the stage that the map now gives.
    void change_legend(const std::function<void(LegendStore&)>& change);

    std::shared_ptr<PackStore> pack; ///< Null for a lone map.
    host::Plugins plugins;
    MapStore store;
    level::Tuning tuning;
    Document document;
    Workbench bench;
    Viewport view;
    BackgroundAnalysis analysis;
    Autosave autosave;
    std::optional<paint::Scenery> scenery;
    paint::EnemySheets sheets;
    PaletteState palette;
    std::optional<LegendStore> legend; ///< Set while the legend tool is in hand.

    /// The px of the map that the pointer was last over.
    Point cursor;
    std::optional<level::Cell> playtest_start; ///< From --from.
    int ticks = 0;
    int last_input_tick = 0;
    /// Stands still soon after the last input, so that an idle editor has nothing to draw.
    int animation_ticks = 0;
    bool is_unnamed = false; ///< The first save asks for a name.
    bool shows_arc = false;
    bool shows_marks = true;
    std::size_t next_mark = 0;
    std::size_t param_page = 0;
    std::string edited_kind; ///< Narrows the panel of a selection with several kinds.
    bool drops_work = false; ///< Set to leave without saving. The next tick clears it.

private:
    struct Links {
        int version = -1;
        Wiring signals{};
        Wiring pairs{};
    };

    /// Changes whenever the solver's answer might.
    [[nodiscard]] int version() const { return document.stage_revision() + other_changes_; }
    /// Changes whenever the unsaved work might.
    [[nodiscard]] int work_version() const { return document.revision() + other_changes_; }
    [[nodiscard]] const Links& links() const;
    [[nodiscard]] maps::LevelFiles in_its_pack(const maps::LevelFiles& files) const;
    [[nodiscard]] host::Game game_with(level::StageMap map, level::Assists assists = {}) const;
    void update_analysis();
    [[nodiscard]] std::filesystem::path route_file() const;
    /// Writes the maker's route, if it wins the map as that is saved.
    void keep_route();
    void reload_plugins();
    void adopt_plugins(host::Plugins changed);
    void restore_from_workspace();
    /// Takes over each setting in which the files now differ from `before`, as an undo step.
    void adopt_saved_settings(const maps::StageSettings& before);
    [[nodiscard]] maps::LevelFiles files_as_edited() const;
    void reload_tuning();
    /// Whether the stage is the one that its file gives.
    [[nodiscard]] bool is_as_saved() const {
        return !store.is_new() && stage() == store.map().stage;
    }

    StageRoute route_;
    int other_changes_ = 0;
    int seen_version_ = -1;
    int ticks_unchanged_ = 0;
    level::Cell seen_origin_;
    int scenery_revision_ = -1; ///< The stage revision that the scenery was last given.
    maps::StageSettings shown_settings_;
    std::shared_ptr<app::Playtest> playtest_;
    level::Cell playtest_origin_;
    bool is_playtesting_ = false;
    mutable std::pair<int, bool> unsaved_{-1, false};
    mutable Links links_;
};

[[nodiscard]] std::filesystem::path drafts_folder(const app::Launch& launch);

} // namespace ledgehop::editor
