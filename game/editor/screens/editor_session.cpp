#include "editor/screens/editor_session.hpp"

#include "base/messages.hpp"
#include "editor/model/library.hpp"
#include "editor/screens/layout.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "saves/stored_route.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::editor {
namespace {

/// Without a delay, fast painting would start two workers for each cell.
constexpr int ticks_before_solving = 2;
constexpr int ticks_until_idle = 120;
constexpr int ticks_between_polls = 15;

} // namespace

std::filesystem::path drafts_folder(const app::Launch& launch) {
    return launch.data_folder.empty() ? "" : launch.data_folder / "drafts";
}

EditorSession::EditorSession(const Services& services, const maps::LevelFiles& files)
    : Services{services}, pack{files.pack.empty() ? nullptr : workspace->pack_at(files.pack)},
      plugins{data.plugins_for(files.pack, ui.notices)}, store{in_its_pack(files), plugins.catalog},
      tuning{maps::read_tuning(store.files(), plugins.catalog)}, document{store.contents()},
      bench{document, rules()}, view{layout::map},
      autosave{drafts_folder(data.launch), document, store, catalog(), ui.notices} {
    cursor = stage().start().value_or(level::Cell{}).box().center();
    show_start();
    restore_from_workspace();
    shown_settings_ = document.settings();
    reload_tuning();
    reload_art();
    bench.prop_box = [this](const maps::Piece& piece, level::Cell cell) {
        const std::optional<paint::Sheet>& sheet =
            scenery.value().pieces().find(maps::DecorLayer::behind, piece.name);
        return sheet ? paint::prop_box(*sheet, cell) : cell.box();
    };
    if (!store.is_new())
        note_opened(data.launch.data_folder, store.files().map);
    if (pack)
        for (const base::Problem& warning : pack->pack().warnings)
            ui.notices.warn(warning.message);
    ui.notices.try_or_warn([this] { route_.load(store.files().map, route_file()); });
    for (const base::Problem& problem : store.map().problems.list())
        if (problem.severity != base::Severity::note)
            ui.notices.warn(problem.message);
}

EditorSession::~EditorSession() {
    if (!store.is_new())
        workspace->put_away({store.files().map, std::move(document), view});
}

void EditorSession::restore_from_workspace() {
    const auto fits = [this](const level::Placement& body) { return level::fits(body, catalog()); };
    bench.clipboard = workspace->clipboard;
    bench.forget_unless(fits);
    std::optional<Workspace::ClosedMap> closed = workspace->take_out(store.files().map);
    if (!closed || !closed->document.all_bodies(fits))
        return;
    document = std::move(closed->document);
    view = closed->view;
    seen_origin_ = document.grid().origin();
    if (!store.holds(document.contents()))
        document.replace(store.contents());
    document.commit();
}

std::optional<std::size_t> EditorSession::stage_index(int steps) const {
    const std::optional<std::size_t> own = pack ? pack->index_of(store.files().map) : std::nullopt;
    if (!own)
        return std::nullopt;
    const std::size_t index = *own + static_cast<std::size_t>(steps); // Wraps round below 0.
    return index < pack->pack().stages.size() ? std::optional{index} : std::nullopt;
}

maps::LevelFiles EditorSession::files_as_edited() const {
    maps::LevelFiles files = store.files();
    files.player = document.settings().player;
    return files;
}

maps::MapLook EditorSession::look(OwnArt own_art) const {
    maps::MapLook edited = store.map().look;
    if (own_art == OwnArt::left_out || !is_as_saved())
        edited.artwork.reset();
    document.settings().apply_to(edited);
    edited.decoration = std::make_shared<const maps::Decoration>(document.decoration());
    return edited;
}

maps::LevelFiles EditorSession::in_its_pack(const maps::LevelFiles& files) const {
    const std::optional<std::size_t> index = pack ? pack->index_of(files.map) : std::nullopt;
    if (!pack || !index) {
        maps::LevelFiles unlisted = files;
        unlisted.listing.reset();
        return unlisted;
    }
    return pack->pack().files_of(pack->pack().stages[*index], files);
}

bool EditorSession::has_unsaved_work() const {
    if (unsaved_.first != work_version())
        unsaved_ = {work_version(), !store.holds(document.contents())};
    return unsaved_.second;
}

const EditorSession::Links& EditorSession::links() const {
    if (links_.version != version())
        links_ = {version(), wiring_of(stage(), rules()),
                  wiring_of(stage(), rules(), level::ParamChoice::pair)};
    return links_;
}

host::Game EditorSession::game_with(level::StageMap map, level::Assists assists) const {
    return {std::make_shared<const level::Level>(
                level::Level{std::move(map), tuning, catalog(), assists}),
            plugins};
}

void EditorSession::tick() {
    ++ticks;
    animation_ticks += ticks - last_input_tick <= ticks_until_idle ? 1 : 0;
    drops_work = false;
    follow_document();
    if (ticks % ticks_between_polls == 0 && !is_playtesting_ && !bench.is_dragging()) {
        ui.notices.try_or_warn([this] { notice_changes(false); });
        if (data.launch.watch)
            ui.notices.try_or_warn([this] { reload_plugins(); });
    }
    update_analysis();
    autosave.tick(work_version(), has_unsaved_work());
}

void EditorSession::follow_document() {
    const level::Cell origin = document.grid().origin();
    const level::Cell shift = origin - std::exchange(seen_origin_, origin);
    view.pan({shift.column * view.cell_size(), shift.row * view.cell_size()});
    view.stay_near(document.grid().whole().box());
    if (playtest_start)
        playtest_start = *playtest_start + shift;

    if (document.settings() != shown_settings_) {
        shown_settings_ = document.settings();
        reload_art();
        ui.notices.try_or_warn([this] { reload_tuning(); });
    }
    if (std::exchange(scenery_revision_, document.stage_revision()) == document.stage_revision())
        return;
    scenery.value().set_stage(stage());
    if (legend && !is_as_saved())
        show_legend(false);
}

void EditorSession::show_start() {
    view.open_on(stage().bounds(), stage().start().value_or(level::Cell{}).box().center());
}

void EditorSession::update_analysis() {
    if (std::exchange(seen_version_, version()) != version()) {
        analysis.cancel();
        ticks_unchanged_ = 0;
    }
    if (++ticks_unchanged_ == ticks_before_solving)
        analysis.start(game_with(stage()), version(), route_.begin_version());
    analysis.poll();
    if (const Findings* found = findings()) {
        route_.learn(found->solve_report);
        keep_route();
    }
}

std::filesystem::path EditorSession::route_file() const {
    return saves::stored_route_file(store.files().map, stage_index() ? &pack->pack() : nullptr);
}

void EditorSession::keep_route() {
    const std::filesystem::path& map = store.files().map;
    if (!route_.is_unkept(map) || store.is_new() || has_unsaved_work() || files::as_zipped(map) ||
        !os::may_write(map))
        return;
    ui.notices.try_or_warn([&] {
        route_.keep(map, route_file());
        ui.notices.tell(tr("Your run is kept as this stage's route, in {}", route_file().string()));
    });
}

void EditorSession::settle_draft() {
    if (drops_work || !has_unsaved_work())
        autosave.discard();
    else
        autosave.write_now();
}

void EditorSession::start_playtest(std::optional<level::Cell> start,
                                   const std::optional<saves::Replay>& replay) {
    if (!start && !stage().start())
        throw std::runtime_error{
            tr("place the player first, or play from the cursor with Shift+F5")};
    if (start && (!stage().contains(*start) || stage().has(*start, level::tiles::walls)))
        throw std::runtime_error{tr("point at an open cell of the map to play from there")};
    app::StageChoice choice{files_as_edited(), file_name()};
    if (start)
        choice.files.start = fmt::format("{},{}", store.map().name_of.first_column + start->column,
                                         store.map().name_of.first_row + start->row);
    choice.playtest = std::make_shared<app::Playtest>(
        app::Playtest{game_with(start ? stage().started_at(*start) : stage(),
                                replay ? replay->assists() : data.assists()),
                      look(OwnArt::wanted)});
    ui.notices.clear();
    router.push_stage(choice, replay);
    playtest_ = choice.playtest;
    playtest_origin_ = document.grid().origin();
    is_playtesting_ = true;
}

Point EditorSession::playtest_shift() const {
    const Rect shift = (document.grid().origin() - playtest_origin_).box();
    return {shift.x, shift.y};
}

void EditorSession::end_playtest() {
    is_playtesting_ = false;
    if (const level::Level& played = *playtest_->game.level;
        playtest_->clean_run && played.stage.start() == stage().start() &&
        !played.assists.invincible) {
        route_.offer(*playtest_->clean_run);
        ++other_changes_;
    }
    reload_art(); // The stage's view may have made room in the atlas.
    if (data.launch.watch)
        adopt_plugins(data.plugins_for(store.files().pack, ui.notices));
    reload_tuning();
}

void EditorSession::reload_tuning() {
    if (level::Tuning now = maps::read_tuning(files_as_edited(), catalog()); now != tuning) {
        tuning = std::move(now);
        ++other_changes_;
    }
}

void EditorSession::adopt_saved_settings(const maps::StageSettings& before) {
    document.set_settings(maps::with_changes(document.settings(), before, store.map().settings));
    document.commit();
}

void EditorSession::reload_files() {
    const bool is_analysed = findings() != nullptr;
    const maps::StageSettings before = store.map().settings;
    store.refile(in_its_pack(store.files()));
    adopt_saved_settings(before);
    ++other_changes_;
    if (is_analysed)
        keep_route(); // The maker may be leaving.
    reload_art();
    reload_tuning();
}

void EditorSession::load_file() {
    bench.release();
    document.replace(store.contents());
    document.commit();
    store.accept_changes();
}

void EditorSession::notice_changes(bool at_once) {
    const bool had_unsaved_work = has_unsaved_work();
    const maps::StageSettings before = store.map().settings;
    if (!(at_once ? store.refresh() : store.poll()))
        return;
    ++other_changes_;
    if (had_unsaved_work)
        adopt_saved_settings(before);
    if (store.is_broken()) {
        ui.notices.warn(tr("{} was deleted, or another program saved it with errors", file_name()));
    } else if (!had_unsaved_work && has_unsaved_work()) {
        load_file();
        ui.notices.tell(tr("Reloaded {}, which another program changed", file_name()));
    } else if (!had_unsaved_work) {
        store.accept_changes();
    } else if (store.has_changed_elsewhere()) {
        ui.notices.warn(
            tr("another program has changed {}; saving will ask what to keep", file_name()));
    }
    if (store.is_broken() || !is_as_saved())
        legend.reset();
    reload_art();
    if (legend)
        legend->read();
}

void EditorSession::show_legend(bool shows) {
    if (shows == legend.has_value())
        return;
    if (shows && !is_as_saved())
        throw std::runtime_error{tr("save or undo your changes to the stage first")};
    bench.cancel();
    if (shows)
        legend.emplace(store.files(), catalog());
    else
        legend.reset();
    palette.first_row = 0;
    reload_art();
}

bool EditorSession::is_imported() const {
    return store.map().look.artwork != nullptr && !store.is_broken() &&
           (files::is_file(store.files().legend_path()) || !store.files().pack_legend.empty());
}

void EditorSession::change_legend(const std::function<void(LegendStore&)>& change) {
    // Another program may have changed the map while a question was open.
    if (!legend)
        throw std::runtime_error{tr("save or undo your changes to the stage first")};
    change(*legend);
    store.refile(store.files());
    document.replace({store.map().stage, maps::Decoration{document.decoration()},
                      maps::StageSettings{document.settings()}});
    document.commit();
    ++other_changes_;
    reload_art();
}

void EditorSession::reload_plugins() {
    const host::Registry::PollResult news = data.registry.poll();
    ui.notices.warn_all(news.errors);
    if (!news.loaded.empty())
        adopt_plugins(data.plugins_for(store.files().pack, ui.notices));
}

void EditorSession::adopt_plugins(host::Plugins changed) {
    const auto fits = [&](const level::Placement& body) {
        return level::fits(body, changed.catalog);
    };
    bench.release();
    if (!document.all_bodies(fits))
        throw std::runtime_error{tr("the plugin was not reloaded, because its new version lacks a "
                                    "kind or a parameter that this map or its undo history uses")};
    tuning = maps::read_tuning(files_as_edited(), changed.catalog);
    bench.forget_unless(fits);
    plugins = std::move(changed);
    analysis.cancel();
    analysis.forget_figures();
    ++other_changes_;
    reload_art();
}

void EditorSession::reload_art() {
    maps::MapLook shown = look(legend ? OwnArt::wanted : OwnArt::left_out);
    if (const std::optional<std::string> problem = maps::theme_problem(shown, data.launch.assets)) {
        ui.notices.warn(*problem);
        shown.theme = maps::default_theme;
    }
    ui.art.make_room_for(catalog());
    const paint::Scenery& made = scenery.emplace(ui.art, shown, stage());
    scenery_revision_ = document.stage_revision();
    // This pointer owns nothing. It spares the scenery a copy for each stroke.
    scenery->set_decoration({std::shared_ptr<void>{}, &document.decoration()});
    ui.notices.warn_all(made.problems());
    palette.items = palette_items(catalog(), made.pieces().files(maps::DecorLayer::walls),
                                  made.pieces().files(maps::DecorLayer::behind));
    sheets = {ui.art, catalog(), *document.stage()};
}

} // namespace ledgehop::editor
