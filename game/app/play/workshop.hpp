#pragma once

#include "app/app.hpp"
#include "app/play/selection.hpp"
#include "session/live_reload.hpp"
#include "session/time_controls.hpp"

namespace ledgehop::app {

/// All that changes a stage while it is played: saved files, sliders and assists. It also shows
/// what a change has done to a loop.
class Workshop {
public:
    enum class Changed : std::uint8_t { nothing, numbers, files };

    /// All but the stage must outlive this. It keeps the look up to date with its files.
    Workshop(App& app, session::Attempt& attempt, session::TimeControls& time,
             const StageChoice& stage, maps::MapLook& look);

    /// Call each tick, to take up what has changed.
    [[nodiscard]] Changed tick();
    /// Call after each move of the attempt.
    void follow();

    /// Returns whether the press was for it.
    bool press(const Press& press);
    /// `body` is the one under the pixel.
    void click(Point pixel, std::optional<Id> body);
    void point(Point pixel);
    void release();

    /// On a canvas that looks from the camera.
    void draw_marks(paint::Canvas& canvas, const view::Inspected& seen) const;
    void draw_panels(paint::Canvas& canvas, const view::Inspected& seen);

private:
    bool take_up_files();
    bool take_up_numbers();
    bool take_up_slider();
    void apply(bool is_new_version);
    void mark_loop();
    void trace_loop();
    void save_tuning();

    App& app_;
    session::Attempt& attempt_;
    session::TimeControls& time_;
    maps::LevelFiles files_;
    level::Assists own_assists_;
    maps::MapLook& look_;
    std::optional<session::LiveReload> live_reload_;
    session::LiveTuning tuning_;
    std::optional<Selection> selection_;
    std::vector<session::Footprint> paths_;
    std::vector<session::Footprint> previous_paths_;
    std::string build_errors_;
    int ticks_since_change_ = 0;
    bool has_inherited_changes_ = false; ///< From before a restart, and not yet applied.
};

/// Those of the settings. With --watch, lives do not run out.
[[nodiscard]] level::Assists assists_in_play(const App& app, level::Assists own = {});

} // namespace ledgehop::app
