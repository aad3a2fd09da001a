#pragma once

#include "app/menus/stage_menus.hpp"
#include "app/play/restart_hold.hpp"
#include "app/play/results.hpp"
#include "app/play/workshop.hpp"
#include "app/sharing.hpp"
#include "session/attempt.hpp"
#include "session/time_controls.hpp"
#include "view/audio.hpp"
#include "view/debug_overlay.hpp"
#include "view/stage_view.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ledgehop::app {

/// A stage in play: connects an attempt to the controls, the view, the log and the profile.
class PlayScreen : public ui::Screen {
public:
    /// Given a replay, starts by watching it. Throws if the stage cannot be loaded.
    PlayScreen(ui::ScreenContext& ui, Router& router, GameData& data, DebugState& debug,
               StageChoice stage, const std::optional<saves::Replay>& replay);

    [[nodiscard]] std::string name() const override { return "play"; }
    void press(const ui::Press& press) override;
    void point(Point pixel) override { workshop_.point(pixel); }
    void click(Point pixel) override;
    void release() override { workshop_.release(); }
    void interrupt() override;
    void tick(bool on_top) override;
    [[nodiscard]] bool follows_game_speed() const override { return true; }
    void draw(paint::Canvas& canvas, float part, bool on_top) override;
    [[nodiscard]] Rect kept_clear() const override;
    void leave() override;

private:
    void press_time_key(const ui::Press& press);
    void respond(session::TimeControls::Movement moved);
    void restart();
    void apply_changes();
    void reload_look();
    void note_result();
    void show_result_when_due();
    [[nodiscard]] bool awaits_result() const;
    void show_result();
    void save_recording();
    void draw_banners(paint::Canvas& canvas);
    [[nodiscard]] view::Tune tune_now() const;
    [[nodiscard]] view::Inspected inspected() const;

    ui::ScreenContext& ui_;
    Router& router_;
    GameData& data_;
    DebugState& debug_;
    StageChoice stage_;
    StageMenus menus_{ui_, router_, data_, stage_,
                      [this] { share_run(ui_, data_, stage_, attempt_, look_); }};
    maps::MapLook look_; ///< Set while `attempt_` is constructed.
    session::Attempt attempt_;
    session::TimeControls time_;
    Workshop workshop_;
    view::StageView view_;
    view::Tune tune_;
    view::Tune ambience_;
    std::vector<view::GhostPose> ghost_;
    RestartHold restart_hold_;

    bool assisted_ = false;
    bool moved_on_ = false; ///< The last tick went forward, so frames may interpolate.
    int ticks_since_end_ = 0;
    StageResults results_;
};

} // namespace ledgehop::app
