#include "app/play/play_screen.hpp"

#include "app/menus/stage_menus.hpp"
#include "app/play/ghost.hpp"
#include "app/play/play_banners.hpp"
#include "app/play/results.hpp"
#include "app/play/time_keys.hpp"
#include "base/messages.hpp"
#include "files/files.hpp"
#include "session/pack_plugins.hpp"
#include "trace/diagnostics.hpp"
#include "view/hud.hpp"
#include "view/inspector.hpp"
#include "view/screen.hpp"

namespace ledgehop::app {
namespace {

constexpr int ticks_before_result = 60;

host::Game load_game(App& app, const StageChoice& stage, const std::optional<saves::Replay>& replay,
                     maps::MapLook& look) {
    if (stage.trial) {
        look = stage.trial->look;
        return stage.trial->game;
    }
    const auto [plugins, skipped] = session::plugins_for(app.registry, stage.files.pack);
    for (const base::Problem& problem : skipped)
        app.warn(tr("skipped a plugin: {}", problem.message));
    const maps::LoadedLevel loaded =
        maps::load_level(stage.files, plugins.catalog,
                         replay ? replay->assists() : assists_in_play(app, stage.own_assists()));
    for (const base::Problem& warning : loaded.warnings)
        trace::warn(warning.message);
    look = loaded.look;
    return {loaded.level, plugins};
}

/// So that the recording finds its map from any working directory.
maps::LevelFiles with_absolute_map(maps::LevelFiles files) {
    files.map = std::filesystem::absolute(files.map).lexically_normal();
    return files;
}

} // namespace

PlayScreen::PlayScreen(App& app, StageChoice stage, const std::optional<saves::Replay>& replay)
    : app_{app}, stage_{std::move(stage)},
      attempt_{load_game(app, stage_, replay, look_), with_absolute_map(stage_.files),
               replay.value_or(saves::Replay{}), app.launch.replay_file.string()},
      time_{attempt_, replay.has_value(), [&app] { return app.controls.take_input(); },
            [this](session::TimeControls::Moved moved) { respond(moved); }},
      workshop_{app, attempt_, time_, stage_, look_},
      view_{app.art, look_, attempt_.game().level, attempt_.world()},
      assisted_{!app.launch.files.tunings.empty()} {
    take_up_look();
    if (stage_.pack != nullptr)
        if (const std::optional<saves::Replay> best =
                app.profile.ghost_of(stage_.pack->key_of(stage_.index, attempt_.level().stage)))
            ghost_ = trace_ghost(attempt_.game(), *best);
}

void PlayScreen::press(const Press& press) {
    if (stage_.trial && (press.is(Action::pause) || press.is(Action::trial)))
        app_.pop();
    else if (press.is(Action::pause))
        open_pause_menu(app_, stage_);
    else if (press.is(Action::retry) && !time_.is_watching())
        restart_hold_.begin(); // The next tick takes the press itself, as one of the player's keys.
    else if (!workshop_.press(press))
        press_time_key(time_, app_.controls, press);
}

void PlayScreen::interrupt() {
    if (time_.is_frozen() || time_.is_looping() || attempt_.has_ended())
        return;
    if (stage_.trial)
        time_.toggle_freeze();
    else
        open_pause_menu(app_, stage_);
}

void PlayScreen::click(Point pixel) {
    workshop_.click(pixel, view::body_at(inspected(), pixel + view_.origin(attempt_.world(), 1)));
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
    for (const std::string& problem : view_.take_problems())
        app_.warn(problem);
    app_.music = tune_now();
    if (restart_hold_.tick(app_.controls.held(Action::retry), on_top && !time_.is_watching()))
        restart();
}

void PlayScreen::restart() {
    if (!stage_.trial)
        return start_stage(app_, stage_);
    // The editor must stay on the stack, under the new attempt.
    auto fresh = std::make_shared<PlayScreen>(app_, stage_, std::nullopt);
    app_.pop();
    app_.push(std::move(fresh));
}

view::Tune PlayScreen::tune_now() const {
    if (attempt_.has_ended())
        return {};
    // A guardian that asks for nothing gets the game's tune for it, unless the stage chose its own.
    const bool is_in_a_fight = look_.music.empty() && !tune_.bytes &&
                               view::guardian_near(attempt_.level(), attempt_.world());
    return view::tune_asked_for(attempt_.world(), attempt_.game().level)
        .value_or(is_in_a_fight ? view::Tune{"boss"} : tune_);
}

void PlayScreen::respond(session::TimeControls::Moved moved) {
    const sim::World& world = attempt_.world();
    const level::Catalog& catalog = attempt_.level().catalog;
    ticks_since_end_ = 0;
    workshop_.follow();
    if (stage_.trial) {
        const Trial::Footstep now{world.player.body.box.center(), world.death_pause.has_value()};
        stage_.trial->trail.resize(static_cast<std::size_t>(world.tick), now);
    }
    if (moved == session::TimeControls::Moved::elsewhere) {
        view_.jump_to(world);
        results_ = {stage_.shown_title()};
        return;
    }

    moved_on_ = !time_.is_frozen();
    assisted_ = assisted_ || app_.profile.settings.game_speed != 100 ||
                attempt_.level().assists != stage_.own_assists();
    view_.observe(world, attempt_.report());
    app_.audio.play_tick(attempt_.report(), catalog, view_.visible(world).grown(64, 64));
    if (view_.has_found_passage())
        app_.audio.play("secret");
    if (view_.has_finale())
        app_.audio.play("blast");
    if (app_.log)
        app_.log->add(world, attempt_.report(), catalog);
    if (time_.is_looping())
        return;
    if (world.outcome == sim::Outcome::cleared)
        note_result();
    // Now, in case the game is killed, and while nothing moves that the wait could disturb.
    if (attempt_.has_ended() || world.death_pause == 1)
        keep_recording();
}

void PlayScreen::take_up_changes() {
    const Workshop::Changed changed = workshop_.tick();
    if (changed == Workshop::Changed::files) {
        if (const std::optional<std::string> problem =
                maps::theme_problem(look_, app_.launch.assets)) {
            app_.warn(*problem);
            look_.theme = maps::default_theme;
        }
        view_ = {app_.art, look_, attempt_.game().level, attempt_.world()};
        take_up_look();
    }
    if (changed != Workshop::Changed::nothing)
        workshop_.follow();
}

void PlayScreen::take_up_look() {
    for (const std::string& problem : view_.take_problems())
        app_.warn(problem);
    try {
        stage_.translations = packs::read_translations(look_.home);
        if (!stage_.translations.problems.empty())
            app_.warn(stage_.translations.problems.front().message);
        // A tune that is the same plays on through a reload.
        if (view::Tune tune = view::tune_of(look_, app_.launch.assets);
            !tune.bytes || !tune_.bytes || *tune.bytes != *tune_.bytes)
            tune_ = std::move(tune);
    } catch (const base::FileError& error) {
        app_.warn(error.what());
    }
}

void PlayScreen::note_result() {
    std::vector<Id> prizes(view_.prizes().size());
    std::ranges::transform(view_.prizes(), prizes.begin(), &std::pair<Id, std::size_t>::first);
    results_ = record_result(app_, stage_, attempt_, prizes,
                             assisted_ || time_.was_used() || attempt_.was_interrupted());
}

void PlayScreen::show_result_when_due() {
    if (restart_hold_.progress() > 0)
        return;
    // A replay stays on its last tick, where it can still be sought.
    if (!attempt_.has_ended() || time_.is_frozen() || time_.is_watching() || time_.is_looping() ||
        ++ticks_since_end_ < ticks_before_result + (view_.has_finale() ? view::Finale::length : 0))
        return;
    ticks_since_end_ = 0;
    if (stage_.trial)
        return app_.pop();
    if (attempt_.world().outcome == sim::Outcome::cleared)
        return open_clear_menu(app_, stage_, results_);
    app_.audio.play("game_over");
    open_game_over_menu(app_, stage_);
}

void PlayScreen::leave() {
    keep_recording();
}

void PlayScreen::keep_recording() {
    const saves::Replay recording = attempt_.recording();
    if (recording.inputs.length() == 0)
        return;
    const std::string text = saves::format_replay(recording);
    if (!time_.is_watching()) {
        std::error_code missing;
        const bool is_input = std::filesystem::equivalent(
            app_.launch.replay_file, app_.profile.data_folder() / "last.replay", missing);
        app_.profile.store(is_input ? "last-taken-over.replay" : "last.replay", text);
    }
    try {
        if (!app_.launch.record_file.empty())
            files::replace_file(app_.launch.record_file, text);
    } catch (const base::FileError& error) {
        app_.fail(error.what());
    }
}

view::Inspected PlayScreen::inspected() const {
    return {attempt_.level(), attempt_.world(), attempt_.report(), view_};
}

void PlayScreen::draw(paint::Canvas& canvas, float part, bool on_top) {
    const saves::Settings& settings = app_.profile.settings;
    view::FrameOptions options{moved_on_ ? part : 1, settings.screen_shake && moved_on_,
                               settings.flashes && moved_on_};
    if (const auto tick = static_cast<std::size_t>(attempt_.tick());
        tick > 0 && tick <= ghost_.size())
        options.ghost = ghost_[tick - 1];
    view_.draw(canvas, attempt_.world(), options);
    if (app_.shows_debug)
        view::draw_debug_shapes(canvas, inspected(), options.part);
    workshop_.draw_marks(canvas, inspected());
    canvas.look_from({});
    view::draw_hud(canvas, app_.art, attempt_.level(), attempt_.world(), view_);
    if (const std::string& line = attempt_.world().presentation.line.value;
        attempt_.world().presentation.line && !line.empty())
        view::draw_line(canvas, app_.art.font(),
                        app_.controls.with_hints(stage_.translations.of(line)));
    if (app_.shows_debug)
        view::draw_debug_panel(canvas, app_.art.font(), inspected(),
                               stage_.files.map.filename().string());
    workshop_.draw_panels(canvas, inspected());
    if (on_top)
        draw_banners(canvas);
}

void PlayScreen::draw_banners(paint::Canvas& canvas) {
    paint::Font& font = app_.art.font();
    if (restart_hold_.progress() > 0)
        draw_restart_hold(canvas, font, app_.controls, restart_hold_.progress());
    if (time_.is_frozen() || time_.is_watching() || time_.is_rewinding() || time_.loop())
        return draw_time_bar(canvas, font, time_, attempt_, app_.controls);
    if (stage_.trial)
        draw_trial_help(canvas, font, app_.controls);
    if (stage_.pack == nullptr)
        return;
    if (!attempt_.world().presentation.line) // They would stand in the same place.
        draw_stage_title(canvas, font, stage_.shown_title(), attempt_.tick());
    const int start = attempt_.level().stage.start().value_or(level::Cell{}).box().x;
    if (stage_.index == 0 && std::abs(attempt_.world().player.body.box.x - start) < view::screen.w)
        draw_controls_help(canvas, font, app_.controls);
}

} // namespace ledgehop::app
