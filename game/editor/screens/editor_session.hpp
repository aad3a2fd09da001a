#pragma once

#include "app/game_data.hpp"
#include "app/router.hpp"
#include "check/pack_export.hpp"
#include "editor/model/background_analysis.hpp"
#include "editor/model/bodies.hpp"
#include "editor/model/drafts.hpp"
#include "editor/model/map_store.hpp"
#include "editor/model/pack_store.hpp"
#include "editor/model/stage_route.hpp"
#include "editor/model/viewport.hpp"
#include "editor/model/workbench.hpp"
#include "paint/enemy_sheets.hpp"
#include "paint/scenery.hpp"
#include "ui/screen_context.hpp"

namespace ledgehop::editor {

/// What the editor uses of the game around it.
struct Services {
    ui::ScreenContext& ui;
    app::Router& router;
    app::GameData& data;
};

/// One map that is open in the editor, with all that its panels and commands share.
class EditorSession : public Services {
public:
    /// Throws if the map, its tuning or its theme cannot be loaded.
    EditorSession(const Services& services, const maps::LevelFiles& files);
    EditorSession(const EditorSession&) = delete;
    EditorSession& operator=(const EditorSession&) = delete;

    /// Keeps the solver, the draft and what is known of the files up to date.
    void tick();
    /// Keeps the view steady after the map has grown to the left or upward.
    void follow_origin();
    /// Writes the draft now, or drops it if nothing is unsaved.
    void settle_draft();

    [[nodiscard]] const level::Catalog& catalog() const { return plugins.catalog; }
    [[nodiscard]] const level::StageMap& stage() const { return *document.stage(); }
    [[nodiscard]] std::string file_name() const { return store.files().map.filename().string(); }
    /// How near an edge or a handle a click must be, in px of the map.
    [[nodiscard]] int reach() const { return 7 * tile_size / view.cell_size(); }
    /// Compares with the file as last read. Call `store.refresh` first to be sure.
    [[nodiscard]] bool has_unsaved_work() const;
    /// Whether the last try at writing the draft failed.
    [[nodiscard]] bool has_no_draft() const { return !draft_problem_.empty(); }
    /// The analysis of the current map, or null if none is ready.
    [[nodiscard]] const Findings* findings() const { return analysis.findings_of(version()); }
    [[nodiscard]] const Wiring& wiring() const;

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
    /// Replaces the map with its file's, as a step that can be undone.
    void load_file();
    /// If the file has changed, loads it; or warns instead, if unsaved work would be lost.
    void notice_changes(bool at_once);

    std::optional<PackStore> pack;
    host::Plugins plugins;
    MapStore store;
    level::Tuning tuning;
    Document document;
    Workbench bench;
    Viewport view;
    BackgroundAnalysis analysis;
    Draft draft;
    std::optional<paint::Scenery> scenery;
    paint::EnemySheets sheets;
    /// The running `pack export` command, if any.
    std::future<check::FileReport> exporting;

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
    std::size_t next_remark = 0;
    std::size_t param_page = 0;
    bool drops_work = false; ///< Set to leave without saving. The next tick clears it.

private:
    /// Changes whenever the solver's answer might.
    [[nodiscard]] int version() const { return document.revision() + other_changes_; }
    [[nodiscard]] maps::LevelFiles in_its_pack(const maps::LevelFiles& files) const;
    [[nodiscard]] host::Game game_with(level::StageMap map, level::Assists assists = {}) const;
    void update_analysis();
    [[nodiscard]] std::filesystem::path route_file() const;
    /// Writes the maker's route, if it wins the map as that is saved.
    void keep_route();
    void update_draft();
    void watch_export();
    void reload_plugins();
    void adopt(host::Plugins changed);
    void reload_art();

    StageRoute route_;
    int other_changes_ = 0;
    int seen_version_ = -1;
    int ticks_unchanged_ = 0;
    int drafted_revision_ = 0;
    int ticks_undrafted_ = 0;
    std::string draft_problem_;
    level::Cell seen_origin_;
    std::shared_ptr<app::Playtest> playtest_;
    level::Cell playtest_origin_;
    bool is_playtesting_ = false;
    mutable std::pair<int, bool> unsaved_{-1, false};
    mutable std::pair<int, Wiring> wiring_{-1, {}};
};

[[nodiscard]] std::filesystem::path drafts_folder(const app::Launch& launch);

} // namespace ledgehop::editor
