#include "app/play/play_screen.hpp"

#include "app/menus/stage_menus.hpp"
#include "app/play/ghost.hpp"
#include "app/play/play_banners.hpp"
#include "app/play/time_keys.hpp"
#include "base/messages.hpp"
#include "formats/text/files.hpp"
#include "trace/diagnostics.hpp"
#include "view/hud.hpp"
#include "view/inspector.hpp"
#include "view/screen.hpp"

namespace ledgehop::app {
namespace {

constexpr int ticks_before_result = 60;
constexpr int inspected_path_ticks = 2 * sim::ticks_per_second;

host::Game load_game(App& app, const StageChoice& stage,
                     const std::optional<formats::Replay>& replay) {
    const host::Plugins& plugins = app.registry.plugins();
    const formats::LoadedLevel loaded = formats::load_level(
        stage.files, plugins.catalog, replay ? replay->assists() : app.profile.settings.assists());
    for (const base::Problem& warning : loaded.warnings)
        trace::warn(warning.message);
    return {loaded.level, plugins};
}

/// So that the recording finds its map from any working directory.
formats::LevelFiles with_absolute_map(formats::LevelFiles files) {
    files.map = std::filesystem::absolute(files.map).lexically_normal();
    return files;
}

std::string describe_time(int ticks, bool assisted,
                          const std::optional<formats::StageRecord>& before) {
    const std::string time = view::format_time(ticks);
    if (assisted)
        return tr("Time {} (assisted)", time);
    if (!before || !before->best_ticks)
        return tr("Time {}", time);
    if (ticks < *before->best_ticks)
        return tr("Time {}, a new best!", time);
    return tr("Time {}, best {}", time, view::format_time(*before->best_ticks));
}

} // namespace

PlayScreen::PlayScreen(App& app, StageChoice stage, const std::optional<formats::Replay>& replay)
    : app_{app}, stage_{std::move(stage)},
      live_reload_{app.launch.watch ? std::optional{session::LiveReload{
                                          stage_.files, app.registry.plugins().catalog}}
                                    : std::nullopt},
      attempt_{load_game(app, stage_, replay), with_absolute_map(stage_.files),
               replay.value_or(formats::Replay{}), app.launch.replay_file.string()},
      time_{attempt_, replay.has_value(), [&app] { return app.controls.take_input(); },
            [this](session::TimeControls::Moved moved) { respond(moved); }},
      view_{app.art, stage_.theme, attempt_.game().level, attempt_.world()},
      assisted_{!app.launch.files.tunings.empty()} {
    for (const std::string& problem : view_.sheet_problems())
        app_.warn(problem);
    if (stage_.pack != nullptr)
        if (const std::optional<formats::Replay> best =
                app.profile.ghost_of(stage_.pack->key_of(stage_.index, attempt_.level().stage)))
            ghost_ = trace_ghost(attempt_.game(), *best);
}

void PlayScreen::press(const Press& press) {
    if (press.is(Action::pause))
        open_pause_menu(app_, stage_);
    else
        press_time_key(time_, app_.controls, press);
}

void PlayScreen::interrupt() {
    if (!time_.is_frozen() && !attempt_.has_ended())
        open_pause_menu(app_, stage_);
}

void PlayScreen::click(Point pixel) {
    if (time_.is_frozen())
        select(view::body_at(inspected(), pixel + view_.origin(attempt_.world(), 1)));
}

void PlayScreen::select(std::optional<Id> id) {
    selection_.reset();
    if (id && time_.is_frozen())
        selection_ = {*id, attempt_.path_of(*id, inspected_path_ticks)};
}

void PlayScreen::tick(bool on_top) {
    moved_on_ = false;
    take_up_changes();
    if (on_top) {
        attempt_.want_queries(app_.shows_debug || time_.is_frozen());

        tick_with_keys(time_, app_.controls);
        show_result_when_due();
    }
    if (attempt_.has_ended() && !time_.is_frozen())
        view_.idle(attempt_.world());
    for (const std::string& problem : attempt_.take_problems()) {
        app_.warn(problem);
        keep_recording(); // So that a crash can be run again under a debugger at once.
    }
    app_.music = attempt_.has_ended()
                     ? view::Tune{}
                     : view::tune_asked_for(attempt_.world(), attempt_.game().level)
                           .value_or(view::Tune{stage_.theme});
}

void PlayScreen::respond(session::TimeControls::Moved moved) {
    const sim::World& world = attempt_.world();
    const level::Catalog& catalog = attempt_.level().catalog;
    ticks_since_end_ = 0;
    if (selection_)
        select(selection_->id);
    if (moved == session::TimeControls::Moved::elsewhere) {
        view_.jump_to(world);
        results_ = {stage_.title};
        return;
    }

    moved_on_ = !time_.is_frozen();
    assisted_ = assisted_ || app_.profile.settings.game_speed != 100 ||
                attempt_.level().assists != level::Assists{};
    view_.observe(world, attempt_.report());
    app_.audio.play_tick(attempt_.report(), catalog, view_.visible(world).grown(64, 64));
    if (app_.log)
        app_.log->add(world, attempt_.report(), catalog);
    if (world.outcome == sim::Outcome::cleared)
        note_result();
    // Now, in case the game is killed, and while nothing moves that the wait could disturb.
    if (attempt_.has_ended() || world.death_pause == 1)
        keep_recording();
}

void PlayScreen::take_up_changes() {
    const level::Level& level = attempt_.level();
    session::LiveReload::News news =
        live_reload_ ? live_reload_->poll(app_.registry, level) : session::LiveReload::News{};
    if (!news.changed.empty())
        app_.notices.dismiss_problems();
    for (const std::string& problem : news.problems)
        app_.warn(problem);
    if (news.game) {
        reload(std::move(*news.game));
        app_.tell(tr("Reloaded {}", news.changed));
    } else if (const level::Assists assists = app_.profile.settings.assists();
               assists != level.assists && !app_.launch.replay) {
        host::Game game = attempt_.game();
        game.level = std::make_shared<const level::Level>(
            level::Level{level.stage, level.tuning, level.catalog, assists});
        reload(std::move(game));
    }
}

void PlayScreen::reload(host::Game game) {
    attempt_.reload(std::move(game));
    view_ = {app_.art, stage_.theme, attempt_.game().level, attempt_.world()};
    selection_.reset();
    for (const std::string& problem : view_.sheet_problems())
        app_.warn(problem);
}

void PlayScreen::note_result() {
    const sim::World& world = attempt_.world();
    const bool assisted = assisted_ || time_.was_used() || attempt_.was_interrupted();
    formats::StageRecord result{
        {}, {}, world.coins, sim::coins_on_stage(world, attempt_.level().stage)};
    (assisted ? result.assisted_ticks : result.best_ticks) = world.tick;

    std::optional<formats::StageRecord> before;
    if (stage_.pack != nullptr) {
        const formats::StageKey key = stage_.pack->key_of(stage_.index, attempt_.level().stage);
        before = app_.profile.record_of(key);
        app_.profile.add_result(key, result, attempt_.recording());
    }
    results_ = {stage_.title, describe_time(world.tick, assisted, before),
                tr("Coins {} of {}", result.coins, result.coins_on_stage)};
}

void PlayScreen::show_result_when_due() {
    // A replay stays on its last tick, where it can still be sought.
    if (!attempt_.has_ended() || time_.is_frozen() || time_.is_watching() ||
        ++ticks_since_end_ < ticks_before_result)
        return;
    ticks_since_end_ = 0;
    if (attempt_.world().outcome == sim::Outcome::cleared)
        return open_clear_menu(app_, stage_, results_);
    app_.audio.play("game_over");
    open_game_over_menu(app_, stage_);
}

void PlayScreen::leave() {
    keep_recording();
}

void PlayScreen::keep_recording() {
    const formats::Replay recording = attempt_.recording();
    if (recording.inputs.length() == 0)
        return;
    const std::string text = formats::format_replay(recording);
    if (!time_.is_watching()) {
        std::error_code missing;
        const bool is_input = std::filesystem::equivalent(
            app_.launch.replay_file, app_.profile.data_folder() / "last.replay", missing);
        app_.profile.store(is_input ? "last-taken-over.replay" : "last.replay", text);
    }
    try {
        if (!app_.launch.record_file.empty())
            formats::replace_file(app_.launch.record_file, text);
    } catch (const base::FileError& error) {
        app_.fail(error.what());
    }
}

view::Inspected PlayScreen::inspected() const {
    return {attempt_.level(), attempt_.world(), attempt_.report(), view_};
}

void PlayScreen::draw(paint::Canvas& canvas, float part, bool on_top) {
    const formats::Settings& settings = app_.profile.settings;
    view::FrameOptions options{moved_on_ ? part : 1, settings.screen_shake && moved_on_,
                               settings.flashes && moved_on_};
    if (const auto tick = static_cast<std::size_t>(attempt_.tick());
        tick > 0 && tick <= ghost_.size())
        options.ghost = ghost_[tick - 1];
    view_.draw(canvas, attempt_.world(), options);
    if (app_.shows_debug)
        view::draw_debug_shapes(canvas, inspected(), options.part);
    if (selection_ && time_.is_frozen())
        view::draw_inspector(canvas, app_.art.font(), inspected(), selection_->id,
                             selection_->path);

    canvas.look_from({});
    view::draw_hud(canvas, app_.art, attempt_.level(), attempt_.world(), view_);
    if (app_.shows_debug)
        view::draw_debug_panel(canvas, app_.art.font(), inspected(),
                               stage_.files.map.filename().string());
    if (on_top)
        draw_banners(canvas);
}

void PlayScreen::draw_banners(paint::Canvas& canvas) {
    paint::Font& font = app_.art.font();
    if (time_.is_frozen() || time_.is_watching() || time_.is_rewinding())
        return draw_time_bar(canvas, font, time_, attempt_, app_.controls);
    if (stage_.pack == nullptr)
        return;
    draw_stage_title(canvas, font, stage_.title, attempt_.tick());
    const int start = attempt_.level().stage.start().value_or(level::Cell{}).box().x;
    if (stage_.index == 0 && std::abs(attempt_.world().player.body.box.x - start) < view::screen.w)
        draw_controls_help(canvas, font, app_.controls);
}

} // namespace ledgehop::app
