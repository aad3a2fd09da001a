#pragma once

#include "app/app.hpp"
#include "editor/model/background_analysis.hpp"
#include "editor/model/bodies.hpp"
#include "editor/model/drafts.hpp"
#include "editor/model/map_store.hpp"
#include "editor/model/pack_store.hpp"
#include "editor/model/viewport.hpp"
#include "editor/model/workbench.hpp"
#include "os/tool.hpp"
#include "paint/enemy_sheets.hpp"
#include "paint/scenery.hpp"

namespace ledgehop::app {

/// One map that is open in the editor, with all that its panels and commands share.
class EditorSession {
public:
    /// Throws if the map, its tuning or its theme cannot be loaded.
    EditorSession(App& game, const maps::LevelFiles& files);
    EditorSession(const EditorSession&) = delete;
    EditorSession& operator=(const EditorSession&) = delete;

    /// Keeps the solver, the draft and what is known of the files up to date.
    void tick();
    /// Keeps what is on the screen where it is, once the map has grown to the left or upward.
    void follow_origin();
    /// Writes the draft now, or drops it if nothing is unsaved.
    void settle_draft();

    [[nodiscard]] const level::Catalog& catalog() const { return plugins.catalog; }
    [[nodiscard]] const level::StageMap& stage() const { return *document.stage(); }
    [[nodiscard]] std::string file_name() const { return store.files().map.filename().string(); }
    /// How near an edge or a handle a click must be, in px of the map.
    [[nodiscard]] int reach() const { return 7 * tile_size / view.cell_size(); }
    /// As the file was last read. `store.refresh` makes sure.
    [[nodiscard]] bool has_unsaved_work() const;
    /// Whether the last try at writing the draft failed.
    [[nodiscard]] bool has_no_draft() const { return !draft_problem_.empty(); }
    /// Of the map as it now is, or null.
    [[nodiscard]] const editor::Findings* findings() const {
        return analysis.findings_of(version());
    }
    [[nodiscard]] const editor::Wiring& wiring() const;

    /// Plays it over the editor, from that cell or its own start.
    void try_out(std::optional<level::Cell> start,
                 const std::optional<saves::Replay>& replay = std::nullopt);
    /// Of the last such run, and how far the map has since been shifted, in px.
    [[nodiscard]] const Trial* last_trial() const { return trial_.get(); }
    [[nodiscard]] Point trial_shift() const;
    [[nodiscard]] bool is_in_a_trial() const { return is_in_a_trial_; }
    void return_from_trial();

    /// Call after the store has been read or written, or the pack changed.
    void take_up_files();
    /// Makes the map that of its file, as a step that can be undone.
    void load_file();
    /// Likewise if the file has changed and nothing here would be lost; or else says so.
    void notice_changes(bool at_once);

    App& app;
    std::optional<editor::PackStore> pack;
    host::Plugins plugins;
    editor::MapStore store;
    level::Tuning tuning;
    editor::Document document;
    editor::Workbench bench;
    editor::Viewport view;
    editor::BackgroundAnalysis analysis;
    editor::Draft draft;
    std::optional<paint::Scenery> scenery;
    paint::EnemySheets sheets;
    /// The zip that is being made, and what makes it.
    std::optional<os::Tool> exporting;

    /// The px of the map that the pointer was last over.
    Point cursor;
    std::optional<level::Cell> start_of_trials; ///< From --from.
    int ticks = 0;
    bool is_unnamed = false; ///< The first save asks for a name.
    bool shows_arc = false;
    bool shows_marks = true;
    std::size_t next_remark = 0;
    std::size_t param_page = 0;
    bool drops_work = false; ///< For leaving without saving. It lasts until the next tick.

private:
    /// Changes whenever what the solver would say does.
    [[nodiscard]] int version() const { return document.revision() + other_changes_; }
    [[nodiscard]] maps::LevelFiles in_its_pack(const maps::LevelFiles& files) const;
    [[nodiscard]] host::Game game_with(level::StageMap map, level::Assists assists = {}) const;
    void keep_analysis();
    void keep_draft();
    void watch_export();
    void take_up_plugins();
    void adopt(host::Plugins changed);
    void take_up_art();

    int other_changes_ = 0;
    int seen_version_ = -1;
    int ticks_unchanged_ = 0;
    int drafted_revision_ = 0;
    int ticks_undrafted_ = 0;
    std::string draft_problem_;
    level::Cell seen_origin_;
    std::shared_ptr<Trial> trial_;
    level::Cell trial_origin_;
    bool is_in_a_trial_ = false;
    mutable std::pair<int, bool> unsaved_{-1, false};
    mutable std::pair<int, editor::Wiring> wiring_{-1, {}};
};

[[nodiscard]] std::filesystem::path drafts_folder(const App& app);

} // namespace ledgehop::app
