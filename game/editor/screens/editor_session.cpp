#include "editor/screens/editor_session.hpp"

#include "base/messages.hpp"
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
constexpr int ticks_between_drafts = 90;
constexpr int ticks_between_looks = 15;

std::optional<PackStore> pack_of(const maps::LevelFiles& files) {
    return files.pack.empty() ? std::nullopt : std::optional{PackStore{files.pack}};
}

} // namespace

std::filesystem::path drafts_folder(const app::Launch& launch) {
    return launch.data_folder.empty() ? "" : launch.data_folder / "drafts";
}

EditorSession::EditorSession(const Services& services, const maps::LevelFiles& files)
    : Services{services}, pack{pack_of(files)}, plugins{data.plugins_for(files.pack, ui.notices)},
      store{in_its_pack(files), plugins.catalog},
      tuning{maps::read_tuning(store.files(), plugins.catalog)}, document{store.map().stage},
      bench{document, plugins.catalog}, view{layout::map}, draft{drafts_folder(data.launch)} {
    reload_art();
    if (pack)
        for (const base::Problem& warning : pack->pack().warnings)
            ui.notices.warn(warning.message);
    ui.notices.try_or_warn([this] { route_.load(store.files().map, route_file()); });
    cursor = stage().start().value_or(level::Cell{}).box().center();
    view.open_on(stage().bounds(), cursor);
    for (const base::Problem& problem : store.map().problems.list())
        if (problem.severity != base::Severity::note)
            ui.notices.warn(problem.message);
}

maps::LevelFiles EditorSession::in_its_pack(const maps::LevelFiles& files) const {
    const std::optional<std::size_t> index = pack ? pack->index_of(files.map) : std::nullopt;
    if (!pack || !index)
        return files;
    return pack->pack().files_of(pack->pack().stages[*index], files);
}

bool EditorSession::has_unsaved_work() const {
    if (unsaved_.first != version())
        unsaved_ = {version(), !store.holds(stage())};
    return unsaved_.second;
}

const Wiring& EditorSession::wiring() const {
    if (wiring_.first != version())
        wiring_ = {version(), wiring_of(stage(), catalog(), tuning)};
    return wiring_.second;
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
    follow_origin();
    if (ticks % ticks_between_looks == 0 && !is_playtesting_ && !bench.is_dragging()) {
        ui.notices.try_or_warn([this] { notice_changes(false); });
        if (data.launch.watch)
            ui.notices.try_or_warn([this] { reload_plugins(); });
    }
    update_analysis();
    update_draft();
    watch_export();
}

void EditorSession::follow_origin() {
    const level::Cell origin = document.grid().origin();
    const level::Cell shift = origin - std::exchange(seen_origin_, origin);
    view.pan({shift.column * view.cell_size(), shift.row * view.cell_size()});
    view.stay_near(document.grid().whole().box());
    if (playtest_start)
        playtest_start = *playtest_start + shift;
}

void EditorSession::update_analysis() {
    if (std::exchange(seen_version_, version()) != version()) {
        analysis.look_away();
        ticks_unchanged_ = 0;
    }
    if (++ticks_unchanged_ == ticks_before_solving)
        analysis.look_at(game_with(stage()), version(), route_.begin_version());
    analysis.poll();
    if (const Findings* found = findings()) {
        route_.learn(found->solve_report);
        keep_route();
    }
}

std::filesystem::path EditorSession::route_file() const {
    const std::filesystem::path& map = store.files().map;
    return saves::stored_route_file(map, pack && pack->index_of(map) ? &pack->pack() : nullptr);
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

void EditorSession::update_draft() {
    if (draft.is_writing())
        return;
    try {
        if (draft.wait() && !std::exchange(draft_problem_, "").empty())
            ui.notices.tell(tr("Unsaved work is being backed up again"));
        if (drafted_revision_ == version() || ++ticks_undrafted_ < ticks_between_drafts)
            return;
        ticks_undrafted_ = 0;
        drafted_revision_ = version();
        if (has_unsaved_work()) {
            draft.keep(game_with(stage()).level, {store.files().map, store.base()});
        } else {
            draft.discard();
            draft_problem_.clear();
        }
    } catch (const std::runtime_error& error) {
        drafted_revision_ = -1; // The draft is then tried again.
        if (std::exchange(draft_problem_, error.what()) != error.what())
            ui.notices.warn(
                tr("{}. Your unsaved work cannot be backed up, so a crash would lose it",
                   error.what()));
    }
}

void EditorSession::settle_draft() {
    if (drops_work || !has_unsaved_work())
        return draft.discard();
    draft.keep(game_with(stage()).level, {store.files().map, store.base()});
    draft.wait();
}

void EditorSession::watch_export() {
    if (!exporting.valid() ||
        exporting.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
        return;
    ui.notices.try_or_warn([this] {
        const check::FileReport report = exporting.get();
        if (const std::string* error = report.first_error())
            return ui.notices.warn(*error);
        for (const check::FileReport::ReportLine& line : report.lines)
            if (line.severity == base::Severity::warning && !line.is_about_a_file)
                ui.notices.warn(line.message);
        ui.notices.tell(report.lines.back().message);
    });
}

void EditorSession::start_playtest(std::optional<level::Cell> start,
                                   const std::optional<saves::Replay>& replay) {
    if (!start && !stage().start())
        throw std::runtime_error{
            tr("place the player first, or play from the cursor with Shift+F5")};
    if (start && (!stage().contains(*start) || stage().has(*start, level::tiles::walls)))
        throw std::runtime_error{tr("point at an open cell of the map to play from there")};
    app::StageChoice choice{store.files(), file_name()};
    if (start)
        choice.files.start = fmt::format("{},{}", store.map().name_of.first_column + start->column,
                                         store.map().name_of.first_row + start->row);
    choice.playtest = std::make_shared<app::Playtest>(
        app::Playtest{game_with(start ? stage().started_at(*start) : stage(),
                                replay ? replay->assists() : data.assists()),
                      store.map().look});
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
        adopt(data.plugins_for(store.files().pack, ui.notices));
    if (level::Tuning now = maps::read_tuning(store.files(), catalog()); now != tuning) {
        tuning = std::move(now);
        ++other_changes_;
    }
}

void EditorSession::reload_files() {
    const bool is_analysed = findings() != nullptr;
    store.refile(in_its_pack(store.files()));
    ++other_changes_;
    if (is_analysed)
        keep_route(); // The maker may be leaving.
    reload_art();
    tuning = maps::read_tuning(store.files(), catalog());
}

void EditorSession::load_file() {
    bench.release();
    document.replace(store.map().stage);
    document.commit();
    store.accept_changes();
}

void EditorSession::notice_changes(bool at_once) {
    const bool had_unsaved_work = has_unsaved_work();
    if (!(at_once ? store.refresh() : store.poll()))
        return;
    ++other_changes_;
    reload_art();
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
}

void EditorSession::reload_plugins() {
    const host::Registry::PollResult news = data.registry.poll();
    ui.notices.warn_all(news.errors);
    if (!news.loaded.empty())
        adopt(data.plugins_for(store.files().pack, ui.notices));
}

void EditorSession::adopt(host::Plugins changed) {
    const auto fits = [&](const level::Placement& body) {
        return level::fits(body, changed.catalog);
    };
    bench.release();
    if (!document.all_bodies(fits))
        throw std::runtime_error{tr("the plugin was not reloaded, because its new version lacks a "
                                    "kind or a parameter that this map or its undo history uses")};
    tuning = maps::read_tuning(store.files(), changed.catalog);
    bench.forget_unless(fits);
    plugins = std::move(changed);
    analysis.look_away();
    analysis.forget_figures();
    ++other_changes_;
    reload_art();
}

void EditorSession::reload_art() {
    maps::MapLook look = store.map().look;
    if (const std::optional<std::string> problem = maps::theme_problem(look, data.launch.assets)) {
        ui.notices.warn(*problem);
        look.theme = maps::default_theme;
    }
    ui.art.make_room_for(catalog());
    scenery.emplace(ui.art, look, stage());
    sheets = {ui.art, catalog(), *document.stage()};
}

} // namespace ledgehop::editor
