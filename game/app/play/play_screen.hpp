#pragma once

#include "app/app.hpp"
#include "app/play/restart_hold.hpp"
#include "app/play/workshop.hpp"
#include "session/attempt.hpp"
#include "session/time_controls.hpp"
#include "view/debug_overlay.hpp"
#include "view/stage_view.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// A stage in play. It connects an attempt to the controls, the view, the log and the profile.
class PlayScreen : public Screen {
public:
    /// With a replay, it starts by watching that. Throws if the stage cannot be loaded.
    PlayScreen(App& app, StageChoice stage, const std::optional<saves::Replay>& replay);

    [[nodiscard]] std::string name() const override { return "play"; }
    void press(const Press& press) override;
    void point(Point pixel) override { workshop_.point(pixel); }
    void click(Point pixel) override;
    void release() override { workshop_.release(); }
    void interrupt() override;
    void tick(bool on_top) override;
    [[nodiscard]] bool follows_game_speed() const override { return true; }
    void draw(paint::Canvas& canvas, float part, bool on_top) override;
    void leave() override;

private:
    void respond(session::TimeControls::Moved moved);
    void restart();
    void take_up_changes();
    void take_up_look();
    void note_result();
    void show_result_when_due();
    void keep_recording();
    void draw_banners(paint::Canvas& canvas);
    [[nodiscard]] view::Tune tune_now() const;
    [[nodiscard]] view::Inspected inspected() const;

    App& app_;
    StageChoice stage_;
    maps::MapLook look_; ///< Set as the attempt is made.
    session::Attempt attempt_;
    session::TimeControls time_;
    Workshop workshop_;
    view::StageView view_;
    view::Tune tune_;
    std::vector<view::GhostPose> ghost_;
    RestartHold restart_hold_;

    bool assisted_ = false;
    bool moved_on_ = false; ///< Whether the last tick went forward, so that frames may glide.
    int ticks_since_end_ = 0;
    std::vector<std::string> results_;
};

} // namespace ledgehop::app
