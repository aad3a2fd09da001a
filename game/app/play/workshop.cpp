#include "app/play/workshop.hpp"

#include "app/play/play_banners.hpp"
#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::app {
namespace {

void draw_footprints(paint::Canvas& canvas, std::span<const session::Footprint> paths,
                     bool is_previous) {
    using namespace paint::color;
    for (const auto& [id, center] : paths)
        if (is_previous)
            canvas.outline({center.x - 2, center.y - 2, 5, 5}, ink.faded(70));
        else
            canvas.fill({center.x - 1, center.y - 1, 3, 3}, id == sim::player_id ? navy : red);
}

} // namespace

level::Assists assists_in_play(const App& app, level::Assists own) {
    level::Assists assists = app.profile.settings.assists();
    assists.endless_lives = assists.endless_lives || own.endless_lives || app.launch.watch;
    return assists;
}

Workshop::Workshop(App& app, session::Attempt& attempt, session::TimeControls& time,
                   const StageChoice& stage, maps::MapLook& look)
    : app_{app}, attempt_{attempt}, time_{time}, files_{stage.files},
      own_assists_{stage.own_assists()}, look_{look}, tuning_{attempt.game()} {
    if (app.launch.watch)
        live_reload_.emplace(files_, attempt.level().catalog, look,
                             stage.trial ? session::LiveReload::Map::unsaved
                                         : session::LiveReload::Map::saved);
    if (app.sliders && app.sliders->first == files_.map && !time.is_watching()) {
        tuning_ = app.sliders->second;
        tuning_.take_up(attempt.game());
        has_inherited_changes_ = !tuning_.changes().empty();
    }
}

Workshop::Changed Workshop::tick() {
    if (take_up_files())
        return Changed::files;
    return take_up_numbers() ? Changed::numbers : Changed::nothing;
}

bool Workshop::take_up_files() {
    if (!live_reload_)
        return false;
    session::LiveReload::News news = live_reload_->poll(app_.registry, *tuning_.from_files().level);
    if (!news.changed.empty())
        app_.notices.dismiss_problems();
    for (const std::string& problem : news.problems)
        app_.warn(problem);
    if (const std::string errors = app_.registry.build_errors();
        std::exchange(build_errors_, errors) != errors && !errors.empty())
        trace::error(errors.substr(0, errors.size() - 1));
    if (!news.game)
        return false;

    look_ = news.look.value_or(look_);
    const bool is_same_map = news.game->level->stage == attempt_.level().stage;
    tuning_.take_up(std::move(*news.game));
    apply(true);
    if (time_.is_looping())
        attempt_.seek(time_.loop()->first_tick);
    if (selection_ && is_same_map)
        selection_->refresh();
    else
        selection_.reset();
    app_.tell(tr("Reloaded {}", news.changed));
    return true;
}

bool Workshop::take_up_numbers() {
    // Each change starts a worker, so a drag is taken up only this often.
    constexpr int ticks_between_changes = 6;
    if (std::exchange(has_inherited_changes_, false)) {
        apply(true);
        return true;
    }
    if (const level::Assists assists = assists_in_play(app_, own_assists_);
        assists != attempt_.level().assists && !app_.launch.replay) {
        host::Game game = tuning_.from_files();
        level::Level level = *game.level;
        level.assists = assists;
        game.level = std::make_shared<const level::Level>(std::move(level));
        tuning_.take_up(std::move(game));
        apply(true);
        return true;
    }
    ticks_since_change_ = std::min(ticks_since_change_ + 1, ticks_between_changes);
    return ticks_since_change_ == ticks_between_changes && take_up_slider();
}

bool Workshop::take_up_slider() {
    const std::optional<Selection::Change> change =
        selection_ ? selection_->take_change() : std::nullopt;
    if (!change)
        return false;
    ticks_since_change_ = 0;
    tuning_.set(change->value);
    app_.sliders.emplace(files_.map, tuning_);
    apply(change->is_first_of_drag);
    return true;
}

void Workshop::apply(bool is_new_version) {
    if (!time_.is_looping())
        return attempt_.reload(tuning_.game());
    const int tick = attempt_.tick();
    attempt_.restart(tuning_.game());
    attempt_.seek(tick);
    if (is_new_version)
        previous_paths_ = std::move(paths_);
    trace_loop();
}

void Workshop::trace_loop() {
    paths_ =
        session::retrace_paths(attempt_.game(), attempt_.stretch(time_.loop()->first_tick + 1,
                                                                 time_.loop()->last_tick.value()));
}

void Workshop::mark_loop() {
    time_.mark_loop();
    paths_.clear();
    previous_paths_.clear();
    if (time_.is_looping())
        trace_loop();
}

void Workshop::save_tuning() {
    take_up_slider();
    if (tuning_.changes().empty())
        return app_.tell(
            tr("No slider has been moved. Freeze with F2, and click a body to see its own."));
    const bool is_given = !app_.launch.files.tunings.empty();
    // A pack's folder may be the game's own.
    const bool is_beside_map = !app_.launch.files.map.empty() && !files::as_zipped(files_.map);
    const std::filesystem::path file =
        is_given        ? app_.launch.files.tunings.back()
        : is_beside_map ? std::filesystem::path{files_.map}.replace_extension(".tuning.toml")
                        : app_.profile.data_folder() / "tuning.toml";
    try {
        if (!is_given && !is_beside_map)
            files::make_folder(file.parent_path());
        tuning_.write_to(file);
        app_.tell(is_given ? tr("Saved {}", file.string())
                           : tr("Saved {}; give it to --tuning", file.string()));
    } catch (const std::runtime_error& error) {
        app_.warn(error.what());
    }
}

void Workshop::follow() {
    if (selection_)
        selection_->follow();
}

bool Workshop::press(const Press& press) {
    if (press.is(Action::loop))
        mark_loop();
    else if (press.is(Action::save_tuning))
        save_tuning();
    else
        return selection_ && selection_->press(press);
    return true;
}

void Workshop::click(Point pixel, std::optional<Id> body) {
    if (selection_ && selection_->click(pixel))
        return;
    take_up_slider();
    selection_.reset();
    // A player who only wants the focus back should get no panel.
    if (body && (time_.is_frozen() || time_.is_looping() || app_.launch.watch))
        selection_.emplace(attempt_, tuning_, *body);
}

void Workshop::point(Point pixel) {
    if (selection_)
        selection_->point(pixel);
}

void Workshop::release() {
    if (selection_)
        selection_->release();
}

void Workshop::draw_marks(paint::Canvas& canvas, const view::Inspected& seen) const {
    if (time_.is_looping()) {
        draw_footprints(canvas, previous_paths_, true);
        draw_footprints(canvas, paths_, false);
    }
    if (selection_)
        selection_->draw_marks(canvas, seen);
}

void Workshop::draw_panels(paint::Canvas& canvas, const view::Inspected& seen) {
    constexpr int past_debug_panel = 266;
    if (selection_)
        selection_->draw_panels(canvas, app_.art.font(), seen,
                                app_.shows_debug ? past_debug_panel : 8, time_.is_frozen());
    if (!build_errors_.empty())
        draw_build_errors(canvas, app_.art.font(), build_errors_);
}

} // namespace ledgehop::app
