#pragma once

#include "app/input/controls.hpp"
#include "app/play/slider_range.hpp"
#include "session/live_tuning.hpp"
#include "session/trail.hpp"
#include "view/debug_overlay.hpp"
#include "view/tuning_panel.hpp"

#include <utility>

namespace ledgehop::app {

/// The body that has been clicked, with the sliders for its kind.
class Selection {
public:
    /// The body must be in the world. Both references must outlive this.
    Selection(const session::Attempt& attempt, const session::LiveTuning& tuning, Id id);

    /// Call after each move of the attempt.
    void follow() { trail_.follow(*attempt_); }
    /// Call after its plugins or files have changed.
    void refresh();

    /// Returns whether the click was on the panel.
    bool click(Point pixel);
    void point(Point pixel);
    void release();
    /// Returns whether the press was for the sliders.
    bool press(const Press& press);

    struct Change {
        maps::TuningValue value;
        bool is_first_of_drag = false;
    };
    /// The latest, if a slider has moved since this was last called.
    [[nodiscard]] std::optional<Change> take_change() {
        return std::exchange(change_, std::nullopt);
    }

    /// Its outline and path, on a canvas that looks from the camera.
    void draw_marks(paint::Canvas& canvas, const view::Inspected& seen) const;
    /// `left` is clear of other panels.
    void draw_panels(paint::Canvas& canvas, paint::Font& font, const view::Inspected& seen,
                     int left, bool is_frozen);

private:
    void choose(std::size_t slider);
    void move_chosen_to(double value);
    [[nodiscard]] view::TuningPanel panel() const;
    [[nodiscard]] std::vector<view::Series> plots() const;
    [[nodiscard]] bool has_own_value(const std::string& param) const;

    const session::Attempt* attempt_;
    const session::LiveTuning* tuning_;
    session::Trail trail_;
    std::string kind_; ///< Empty for the player.
    std::vector<maps::TuningValue> values_;
    std::vector<SliderRange> ranges_;
    std::size_t chosen_ = 0;
    std::size_t first_shown_ = 0;
    int left_ = 8;
    bool is_dragging_ = false;
    bool has_dragged_ = false;
    std::optional<Change> change_;
};

} // namespace ledgehop::app
