#include "app/play/workshop.hpp"

#include "app/play/play_banners.hpp"
#include "base/messages.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::app {
namespace {

/// Each change starts a worker, so a drag is applied only this often.
constexpr int ticks_between_changes = 6;

std::string advice_to_restart(const ui::Controls& controls) {
    return tr("The stage now starts differently. Hold {} to restart it and see",
              controls.hint_for("retry"));
}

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

Workshop::Workshop(ui::ScreenContext& ui, GameData& data, DebugState& debug,
                   session::Attempt& attempt, session::TimeControls& time, const StageChoice& stage,
                   maps::MapLook& look)
    : ui_{ui}, data_{data}, debug_{debug}, attempt_{attempt}, time_{time}, files_{stage.files},
      own_assists_{stage.own_assists()}, look_{look}, tuning_{attempt.game()} {
    ui.notices.dismiss(advice_to_restart(ui.controls));
    if (data.launch.watch)
        live_reload_.emplace(files_, attempt.level().catalog, look,
                             stage.playtest ? session::LiveReload::Map::unsaved
                                            : session::LiveReload::Map::saved);
    if (debug.sliders && debug.sliders->first == files_.map && !time.is_watching()) {
        tuning_ = debug.sliders->second;
        tuning_.take_up(attempt.game());
        has_inherited_changes_ = !tuning_.changes().empty();
    }
}

Workshop::Changed Workshop::tick() {
    if (reload_files())
        return Changed::files;
    if (apply_numbers())
        return Changed::numbers;
    if (ticks_since_change_ == ticks_between_changes && std::exchange(is_start_unchecked_, false) &&
        attempt_.needs_restart())
        ui_.notices.warn(advice_to_restart(ui_.controls));
    return Changed::nothing;
}

bool Workshop::reload_files() {
    if (!live_reload_)
        return false;
    session::LiveReload::ReloadResult news =
        live_reload_->poll(data_.registry, *tuning_.from_files().level);
    if (!news.changed.empty())
        ui_.notices.dismiss_problems();
    ui_.notices.warn_all(news.problems);
    if (const std::string errors = data_.registry.build_errors();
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
    if (tuning_panel_ && is_same_map)
        tuning_panel_->refresh();
    else
        tuning_panel_.reset();
    ui_.notices.tell(tr("Reloaded {}", news.changed));
    is_start_unchecked_ = true;
    return true;
}

bool Workshop::apply_numbers() {
    if (std::exchange(has_inherited_changes_, false)) {
        apply(true);
        return true;
    }
    if (const level::Assists assists = data_.assists(own_assists_);
        assists != attempt_.level().assists && !data_.launch.replay) {
        host::Game game = tuning_.from_files();
        level::Level level = *game.level;
        level.assists = assists;
        game.level = std::make_shared<const level::Level>(std::move(level));
        tuning_.take_up(std::move(game));
        apply(true);
        return true;
    }
    ticks_since_change_ = std::min(ticks_since_change_ + 1, ticks_between_changes);
    return ticks_since_change_ == ticks_between_changes && apply_slider();
}

bool Workshop::apply_slider() {
    const std::optional<TuningPanel::SliderMove> change =
        tuning_panel_ ? tuning_panel_->take_change() : std::nullopt;
    if (!change)
        return false;
    ticks_since_change_ = 0;
    tuning_.set(change->value);
    debug_.sliders.emplace(files_.map, tuning_);
    apply(change->is_first_of_drag);
    is_start_unchecked_ = true;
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
    paths_ = session::retrace_paths(
        attempt_.game(),
        attempt_.tick_range(time_.loop()->first_tick + 1, time_.loop()->last_tick.value()));
}

void Workshop::mark_loop() {
    time_.mark_loop();
    paths_.clear();
    previous_paths_.clear();
    if (time_.is_looping())
        trace_loop();
}

void Workshop::save_tuning() {
    apply_slider();
    if (tuning_.changes().empty())
        return ui_.notices.tell(
            tr("No slider has been moved. Freeze with F2, and click a body to see its sliders."));
    const bool is_given = !data_.launch.files.tunings.empty();
    // A pack's folder may be the game's own.
    const bool is_beside_map = !data_.launch.files.map.empty() && !files::as_zipped(files_.map);
    const std::filesystem::path file =
        is_given        ? data_.launch.files.tunings.back()
        : is_beside_map ? std::filesystem::path{files_.map}.replace_extension(".tuning.toml")
                        : data_.profile.data_folder() / "tuning.toml";
    ui_.notices.try_or_warn([&] {
        if (!is_given && !is_beside_map)
            files::make_folder(file.parent_path());
        tuning_.write_to(file);
        ui_.notices.tell(is_given ? tr("Saved {}", file.string())
                                  : tr("Saved {}; use it with --tuning", file.string()));
    });
}

void Workshop::follow() {
    if (tuning_panel_)
        tuning_panel_->follow();
}

bool Workshop::press(const ui::Press& press) {
    if (press.is(ui::Action::loop))
        mark_loop();
    else if (press.is(ui::Action::save_tuning))
        save_tuning();
    else
        return tuning_panel_ && tuning_panel_->press(press);
    return true;
}

void Workshop::click(Point pixel, std::optional<sim::BodyName> body) {
    if (tuning_panel_ && tuning_panel_->click(pixel))
        return;
    apply_slider();
    tuning_panel_.reset();
    // A player who only wants the focus back should get no panel.
    if (body && (time_.is_frozen() || time_.is_looping() || data_.launch.watch))
        tuning_panel_.emplace(ui_, attempt_, tuning_, *body);
}

void Workshop::point(Point pixel) {
    if (tuning_panel_)
        tuning_panel_->point(pixel);
}

void Workshop::release() {
    if (tuning_panel_)
        tuning_panel_->release();
}

void Workshop::draw_marks(paint::Canvas& canvas, const view::Inspected& seen) const {
    if (time_.is_looping()) {
        draw_footprints(canvas, previous_paths_, true);
        draw_footprints(canvas, paths_, false);
    }
    if (tuning_panel_)
        tuning_panel_->draw_marks(canvas, seen);
}

void Workshop::draw_panels(paint::Canvas& canvas, const view::Inspected& seen, Rect hero) {
    constexpr int past_debug_panel = 266;
    if (tuning_panel_)
        tuning_panel_->draw_panels(canvas, seen, debug_.shows_overlay ? past_debug_panel : 8,
                                   time_.is_frozen());
    if (!build_errors_.empty())
        draw_build_errors(canvas, ui_.art.font(), build_errors_, hero);
}

} // namespace ledgehop::app
