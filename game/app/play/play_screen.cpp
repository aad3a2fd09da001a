#include "app/play/play_screen.hpp"

#include "app/play/ghost.hpp"
#include "app/play/play_banners.hpp"
#include "app/play/results_screen.hpp"
#include "base/wording.hpp"
#include "files/files.hpp"
#include "trace/diagnostics.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"
#include "view/hud.hpp"
#include "view/inspector.hpp"

namespace ledgehop::app {
namespace {

constexpr int ticks_before_result = 60;
/// A jump that was meant for the stage must not skip the goal's sequence.
constexpr int ticks_before_skipping = 20;

host::Game load_game(const GameData& data, ui::Notices& notices, StageChoice& stage,
                     const std::optional<saves::Replay>& replay, maps::MapLook& look) {
    if (stage.playtest) {
        look = stage.playtest->look;
        return stage.playtest->game;
    }
    const host::Plugins plugins = data.plugins_for(stage.files.pack, notices);
    const maps::LoadedLevel loaded =
        maps::load_level(stage.files, plugins.catalog,
                         replay ? replay->assists() : data.assists(stage.own_assists()));
    for (const base::Problem& warning : loaded.warnings)
        trace::warn(warning.message);
    look = loaded.look;
    stage.medal_seconds = loaded.medal_seconds;
    return {loaded.level, plugins};
}

/// An absolute path lets the recording find its map from any working directory.
maps::LevelFiles with_absolute_map(maps::LevelFiles files) {
    files.map = std::filesystem::absolute(files.map).lexically_normal();
    return files;
}

} // namespace

PlayScreen::PlayScreen(ui::ScreenContext& ui, Router& router, GameData& data, DebugState& debug,
                       StageChoice stage, const std::optional<saves::Replay>& replay)
    : ui_{ui}, router_{router}, data_{data}, debug_{debug}, stage_{std::move(stage)},
      attempt_{load_game(data, ui.notices, stage_, replay, look_), with_absolute_map(stage_.files),
               replay.value_or(saves::Replay{}), data.launch.replay_file.string()},
      time_{attempt_, replay.has_value(), [&ui] { return ui.controls.take_input(); },
            [this](session::TimeControls::Movement moved) { respond(moved); }},
      workshop_{ui, data, debug, attempt_, time_, stage_, look_},
      view_{ui.art, look_, attempt_.game().level, attempt_.world()},
      assisted_{!data.launch.files.tunings.empty()} {
    reload_look();
    ghost_ = find_ghost(stage_, attempt_, data_.profile, ui_.notices);
}

void PlayScreen::press(const ui::Press& press) {
    if (stage_.playtest && (press.is(ui::Action::pause) || press.is(ui::Action::playtest)))
        ui_.screens.pop();
    else if (press.is(ui::Action::pause))
        ui::open_menu(ui_, menus_.pause());
    else if (press.is(ui::Action::confirm) && awaits_result() &&
             attempt_.world().outcome == sim::Outcome::cleared &&
             ticks_since_end_ >= ticks_before_skipping)
        show_result();
    else if (press.is(ui::Action::retry) && !time_.is_watching())
        restart_hold_.begin(); // The next tick also gets the press as input.
    else if (!workshop_.press(press))
        press_time_key(press);
}

void PlayScreen::press_time_key(const ui::Press& press) {
    using ui::Action;
    if (press.is(Action::freeze))
        return time_.toggle_freeze();
    if (press.is(Action::step))
        return time_.step();
    if (press.is(Action::step_back) || (time_.is_frozen() && press.is(Action::rewind)))
        return time_.step_back();
    if (!time_.is_watching())
        return;
    if (press.is(Action::menu_left) || press.is(Action::menu_right)) {
        time_.skip(!press.is(Action::menu_left));
    } else if (press.is(Action::up) || press.is(Action::down)) {
        time_.change_speed(press.is(Action::up));
    } else if (press.is(Action::confirm)) {
        time_.take_over();
        for (const sim::PlayerIndex index :
             {attempt_.world().leader, sim::partner_of(attempt_.world().leader)})
            ui_.controls.set_joined(index, attempt_.world().players[index].is_present());
        ui_.controls.forget_presses();
    }
}

void PlayScreen::interrupt() {
    if (time_.is_frozen() || time_.is_looping() || attempt_.has_ended())
        return;
    if (stage_.playtest)
        time_.toggle_freeze();
    else
        ui::open_menu(ui_, menus_.pause());
}

void PlayScreen::click(Point pixel) {
    workshop_.click(pixel, view::body_at(inspected(), pixel + view_.origin(attempt_.world(), 1)));
}

void PlayScreen::tick(bool on_top) {
    moved_on_ = false;
    apply_changes();
    ui_.controls.allow_joining(on_top && !time_.is_watching());
    if (on_top) {
        attempt_.want_queries(debug_.shows_overlay || time_.is_frozen());
        ui::Controls& keys = ui_.controls;
        if (!time_.tick({keys.held(ui::Action::rewind), keys.held(ui::Action::step),
                         keys.held(ui::Action::step_back)}))
            keys.drop_unused_presses();
        show_result_when_due();
    }
    if (attempt_.has_ended() && !time_.is_frozen())
        view_.idle(attempt_.world());
    for (const std::string& problem : attempt_.take_problems()) {
        ui_.notices.warn(problem);
        save_recording(); // A crash can then be replayed under a debugger at once.
    }
    ui_.notices.warn_all(view_.take_problems());
    ui_.sounds.music = tune_now();
    ui_.sounds.ambience = ambience_;
    if (restart_hold_.tick(ui_.controls.held(ui::Action::retry), on_top && !time_.is_watching()))
        restart();
}

void PlayScreen::restart() {
    if (!stage_.playtest)
        return router_.start_stage(stage_);
    // The editor must stay on the stack, under the new attempt.
    auto fresh = std::make_shared<PlayScreen>(ui_, router_, data_, debug_, stage_, std::nullopt);
    ui_.screens.pop();
    ui_.screens.push(std::move(fresh));
}

view::Tune PlayScreen::tune_now() const {
    if (attempt_.has_ended())
        return {};
    // A boss that asks for no tune gets the game's boss tune, unless the stage chose its own.
    const bool is_in_a_fight =
        look_.music.empty() && !tune_.bytes && view::boss_near(attempt_.level(), attempt_.world());
    return view::tune_asked_for(attempt_.world(), attempt_.game().level)
        .value_or(is_in_a_fight ? view::Tune{"boss"} : tune_);
}

void PlayScreen::respond(session::TimeControls::Movement moved) {
    const sim::World& world = attempt_.world();
    ticks_since_end_ = 0;
    workshop_.follow();
    if (stage_.playtest) {
        const Playtest::TrailPoint now{world.player().body.box.center(),
                                       world.death_pause.has_value()};
        stage_.playtest->trail.resize(static_cast<std::size_t>(world.tick), now);
        if (world.outcome == sim::Outcome::cleared && world.deaths == 0 && !world.is_co_op)
            stage_.playtest->clean_run = attempt_.inputs();
    }
    if (moved == session::TimeControls::Movement::elsewhere) {
        view_.jump_to(world);
        results_ = {};
        return;
    }

    moved_on_ = !time_.is_frozen();
    assisted_ = assisted_ || data_.profile.settings.game_speed != 100 ||
                attempt_.level().assists != stage_.own_assists();
    view_.observe(world, attempt_.report());
    view::request_sounds(ui_.sounds, attempt_.report(), attempt_.game().level,
                         view_.visible(world).grown(64, 64));
    if (view_.has_found_passage())
        ui_.sounds.play("secret");
    if (std::ranges::count(view_.prizes(), 1, &view::Prize::flight_ticks_left) > 0)
        ui_.sounds.play("gem_slot");
    if (view_.has_boss_explosion())
        ui_.sounds.play("blast");
    if (debug_.log)
        debug_.log->add(world, attempt_.report(), attempt_.level().catalog);
    if (time_.is_looping())
        return;
    if (world.outcome == sim::Outcome::cleared)
        note_result();
    // Save now, in case the game is killed, and while nothing moves that a wait could disturb.
    if (attempt_.has_ended() || world.death_pause == 1)
        save_recording();
}

void PlayScreen::apply_changes() {
    const Workshop::Changed changed = workshop_.tick();
    if (changed == Workshop::Changed::files) {
        if (const std::optional<std::string> problem =
                maps::theme_problem(look_, data_.launch.assets)) {
            ui_.notices.warn(*problem);
            look_.theme = maps::default_theme;
        }
        view_ = {ui_.art, look_, attempt_.game().level, attempt_.world()};
        reload_look();
    }
    if (changed != Workshop::Changed::nothing)
        workshop_.follow();
}

void PlayScreen::reload_look() {
    ui_.notices.warn_all(view_.take_problems());
    try {
        stage_.translations = packs::read_translations(look_.home);
        if (!stage_.translations.problems.empty())
            ui_.notices.warn(stage_.translations.problems.front().message);
        // An unchanged tune plays on through a reload.
        if (view::Tune tune = view::tune_of(look_, data_.launch.assets);
            !tune.bytes || !tune_.bytes || *tune.bytes != *tune_.bytes)
            tune_ = std::move(tune);
        ambience_ = view::ambience_of(look_, data_.launch.assets);
    } catch (const base::FileError& error) {
        ui_.notices.warn(error.what());
    }
}

void PlayScreen::note_result() {
    std::vector<Id> prizes(view_.prizes().size());
    std::ranges::transform(view_.prizes(), prizes.begin(), &view::Prize::id);
    results_ = record_result(data_, stage_, attempt_, prizes,
                             assisted_ || time_.was_used() || attempt_.was_interrupted());
    if (stage_.link && !ghost_.empty() && !attempt_.world().is_co_op)
        results_.ghost_ticks = static_cast<int>(ghost_.size());
    const std::string& exit = attempt_.world().exit;
    if (stage_.pack != nullptr && !exit.empty() && !results_.opened &&
        !stage_.pack->pack.stages[stage_.index].exits.empty())
        ui_.notices.warn(
            tr("the exit {} opens nothing, since the stage's exits in pack.toml have other names",
               base::quote(exit)));
}

bool PlayScreen::awaits_result() const {
    // A replay stays on its last tick, from which the user can still seek.
    return attempt_.has_ended() && restart_hold_.progress() == 0 && !time_.is_frozen() &&
           !time_.is_watching() && !time_.is_looping();
}

void PlayScreen::show_result_when_due() {
    if (!awaits_result())
        return;
    const int since_blasts =
        ++ticks_since_end_ - (view_.has_boss_explosion() ? view::BossExplosion::length : 0);
    if (since_blasts == ticks_before_skipping && attempt_.world().outcome == sim::Outcome::cleared)
        ui_.sounds.play("fanfare");
    if (since_blasts >= ticks_before_result)
        show_result();
}

void PlayScreen::show_result() {
    ticks_since_end_ = 0;
    if (stage_.playtest)
        return ui_.screens.pop();
    if (attempt_.world().outcome == sim::Outcome::cleared)
        return open_results(ui_, results_, menus_.stage_clear(results_.opened), kept_clear());
    ui_.sounds.play("game_over");
    ui::open_menu(ui_, menus_.game_over());
}

void PlayScreen::leave() {
    ui_.controls.allow_joining(false);
    save_recording();
}

void PlayScreen::save_recording() {
    const saves::Replay recording = attempt_.recording();
    if (recording.inputs.length() == 0)
        return;
    const std::string text = saves::format_replay(recording);
    if (!time_.is_watching()) {
        std::error_code missing;
        const bool is_input = std::filesystem::equivalent(
            data_.launch.replay_file, data_.profile.data_folder() / "last.replay", missing);
        data_.profile.store(is_input ? "last-taken-over.replay" : "last.replay", text);
    }
    try {
        if (!data_.launch.record_file.empty())
            files::replace_file(data_.launch.record_file, text);
    } catch (const base::FileError& error) {
        ui_.notices.fail(error.what());
    }
}

view::Inspected PlayScreen::inspected() const {
    return {attempt_.level(), attempt_.world(), attempt_.report(), view_};
}

void PlayScreen::draw(paint::Canvas& canvas, float part, bool on_top) {
    const saves::Settings& settings = data_.profile.settings;
    view::FrameOptions options{moved_on_ ? part : 1, settings.screen_shake && moved_on_,
                               settings.flashes && moved_on_};
    if (const auto tick = static_cast<std::size_t>(attempt_.tick());
        tick > 0 && tick <= ghost_.size() && !attempt_.world().is_co_op)
        options.ghost = ghost_[tick - 1];
    options.outfits = {data_.outfit(), partners_outfit(data_.outfit())};
    options.has_iris = moved_on_;
    options.draw_plugins = std::bind_front(&session::Attempt::draw, &attempt_);
    options.translate = [&](std::string_view text, std::string_view format) {
        return ui_.controls.with_hints(
            stage_.translations.of(std::string{text}, std::string{format}));
    };
    view_.draw(canvas, attempt_.world(), options);
    if (debug_.shows_overlay)
        view::draw_debug_shapes(canvas, inspected(), options.part);
    workshop_.draw_marks(canvas, inspected());
    canvas.look_from({});
    view::draw_hud(canvas, ui_.art, attempt_.level(), attempt_.world(), view_, options.outfits);
    draw_plugin_prompts(canvas, ui_.art.font(), ui_.controls, attempt_.world(), view_, options);
    if (debug_.shows_overlay)
        view::draw_debug_panel(canvas, ui_.art.font(), inspected(),
                               stage_.files.map.filename().string());
    workshop_.draw_panels(canvas, inspected(), kept_clear());
    if (on_top)
        draw_banners(canvas);
}

Rect PlayScreen::kept_clear() const {
    const Point corner = view_.origin(attempt_.world(), 1);
    return attempt_.world().player().body.box.moved(-corner.x, -corner.y).grown(24, 24);
}

void PlayScreen::draw_banners(paint::Canvas& canvas) {
    paint::Font& font = ui_.art.font();
    if (restart_hold_.progress() > 0)
        draw_restart_hold(canvas, font, ui_.controls, restart_hold_.progress());
    if (time_.is_frozen() || time_.is_watching() || time_.is_rewinding() || time_.loop())
        return draw_time_bar(canvas, font, time_, attempt_, ui_.controls);
    if (stage_.playtest)
        draw_playtest_help(canvas, font, ui_.controls);
    if (stage_.pack == nullptr && !stage_.link)
        return;
    // The title shares its place with a line, and with a boss's name card.
    if (const sim::Presentation& shown = attempt_.world().presentation;
        !shown.line && !shown.health)
        draw_stage_title(canvas, font, stage_.shown_title(),
                         stage_.link && !ghost_.empty()
                             ? tr("Race the ghost, which takes {}",
                                  ui::format_time(static_cast<int>(ghost_.size())))
                             : "",
                         attempt_.tick());
    const int start = attempt_.level().stage.start().value_or(level::Cell{}).box().x;
    if (stage_.index == 0 && std::abs(attempt_.world().player().body.box.x - start) < ui::screen.w)
        draw_controls_help(canvas, font, ui_.controls);
}

} // namespace ledgehop::app
