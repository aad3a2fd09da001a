#pragma once

#include "paint/canvas.hpp"
#include "paint/text/font.hpp"

#include <functional>
#include <string>
#include <vector>

namespace ledgehop::ui {

/// Messages at the edge of the screen, which go away by themselves.
class Notices {
public:
    struct Notice {
        std::string text;
        bool is_problem = false;
        int ticks_left = 0;
    };

    // These show a message, and print it to standard error. A problem stays on screen for longer.
    void tell(const std::string& news);
    void warn(const std::string& problem);
    void warn_all(const std::vector<std::string>& problems);
    /// For an output that was asked for and could not be written: the exit status becomes 1.
    void fail(const std::string& problem);
    [[nodiscard]] bool has_failed() const { return has_failed_; }

    /// Shows any std::runtime_error that `action` throws as a warning. Returns false if it threw.
    bool try_or_warn(const std::function<void()>& action);

    void clear() { all_.clear(); }
    void dismiss_problems();
    void dismiss(const std::string& text);
    void advance();

    [[nodiscard]] const std::vector<Notice>& all() const { return all_; }
    /// Notices are at the bottom, or in a stage at the top, which is clear of the ground. They
    /// change to the other edge when they would cover `kept_clear`. If both edges are too near, the
    /// older notices are left out.
    void draw(paint::Canvas& canvas, paint::Font& font, Rect kept_clear = {});
    /// In small letters, under the bar's first line. The older notices are left out if need be.
    void draw_in_status_bar(paint::Canvas& canvas, paint::Font& font) const;

private:
    void add(std::string text, bool is_problem);

    std::vector<Notice> all_;
    bool has_failed_ = false;
    bool is_at_other_edge_ = false;
};

} // namespace ledgehop::ui
