#pragma once

#include "app/play/results.hpp"
#include "ui/screen_context.hpp"
#include "view/particles.hpp"

namespace ledgehop::app {

/// A run's results in pictures, which come one after another: the time, the coins, the gems and
/// the medal.
class Tally {
public:
    explicit Tally(StageResults results);

    static constexpr int width = 412;
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool is_finished() const { return ticks_ >= end_; }

    /// `at` is the top left corner, as for `draw`.
    void tick(ui::ScreenContext& ui, Point at);
    /// Shows everything at once.
    void finish() { ticks_ = std::max(ticks_, end_); }
    void draw(paint::Canvas& canvas, paint::Art& art, Point at, float part) const;

private:
    enum class Row : std::uint8_t { time, coins, gems, medal, secret };

    struct TimedRow {
        Row row;
        int start = 0; ///< ticks
        int ticks = 0;
        int top = 0; ///< px
    };

    [[nodiscard]] bool shows_each_gem() const;
    [[nodiscard]] int medal() const;
    void cue(ui::ScreenContext& ui, const TimedRow& timed, Point at);
    void draw_row(paint::Canvas& canvas, paint::Art& art, const TimedRow& timed, Point at) const;
    void draw_gems(paint::Canvas& canvas, paint::Art& art, Point at, int age) const;
    void draw_medal(paint::Canvas& canvas, paint::Art& art, Point at, int age) const;

    StageResults results_;
    std::vector<TimedRow> rows_;
    int height_ = 0;
    int end_ = 0;
    int ticks_ = 0;
    view::Particles particles_;
};

} // namespace ledgehop::app
