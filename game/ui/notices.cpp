#include "ui/notices.hpp"

#include "base/wording.hpp"
#include "sim/rules.hpp"
#include "trace/diagnostics.hpp"
#include "ui/drawing.hpp"
#include "ui/geometry.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace ledgehop::ui {
namespace {

struct Panel {
    Rect box;
    std::vector<std::string> lines;
    bool is_problem = false;
};

/// The newest notice is nearest to the edge. The list ends before the first that is in the way.
std::vector<Panel> lay_out(const std::vector<Notices::Notice>& notices, paint::Font& font,
                           bool at_top, Rect kept_clear) {
    constexpr std::size_t most_lines = 4;
    std::vector<Panel> panels;
    int used = at_top ? 48 : 72; // Clear of the counters, or the time bar and the bottom menus.
    for (const Notices::Notice& notice : notices | std::views::reverse) {
        std::vector<std::string> lines = font.wrap(notice.text, 2, screen.w - 44);
        lines.resize(std::min(lines.size(), most_lines));
        const int height = static_cast<int>(lines.size()) * paint::Font::line_height(2) + 16;
        const Rect box{8, at_top ? used : screen.h - used - height, widest_line(font, lines) + 28,
                       height};
        if (box.overlaps(kept_clear))
            break;
        panels.push_back({box, std::move(lines), notice.is_problem});
        used += height + 4;
    }
    return panels;
}

} // namespace

void Notices::tell(const std::string& news) {
    trace::info(news);
    add(news, false);
}

void Notices::warn(const std::string& problem) {
    trace::warn(problem);
    add(problem, true);
}

void Notices::warn_all(const std::vector<std::string>& problems) {
    for (const std::string& problem : problems)
        warn(problem);
}

void Notices::fail(const std::string& problem) {
    has_failed_ = true;
    trace::error(problem);
    add(problem, true);
}

bool Notices::try_or_warn(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::runtime_error& error) {
        warn(error.what());
        return false;
    }
}

void Notices::add(std::string text, bool is_problem) {
    constexpr std::size_t most_shown = 3;
    text.resize(base::cut_text(text, 600).size());
    dismiss(text);
    if (all_.size() == most_shown)
        all_.erase(all_.begin());
    all_.push_back({std::move(text), is_problem, (is_problem ? 15 : 3) * sim::ticks_per_second});
}

void Notices::dismiss(const std::string& text) {
    std::erase_if(all_, [&](const Notice& notice) { return notice.text == text; });
}

void Notices::dismiss_problems() {
    std::erase_if(all_, [](const Notice& notice) { return notice.is_problem; });
}

void Notices::advance() {
    for (Notice& notice : all_)
        --notice.ticks_left;
    std::erase_if(all_, [](const Notice& notice) { return notice.ticks_left <= 0; });
}

void Notices::draw(paint::Canvas& canvas, paint::Font& font, Rect kept_clear) {
    is_at_other_edge_ = is_at_other_edge_ && !all_.empty();
    const bool is_at_top = (kept_clear.w > 0) != is_at_other_edge_;
    std::vector<Panel> panels = lay_out(all_, font, is_at_top, kept_clear);
    if (panels.size() < all_.size())
        if (std::vector<Panel> opposite = lay_out(all_, font, !is_at_top, kept_clear);
            opposite.size() > panels.size()) {
            is_at_other_edge_ = !is_at_other_edge_;
            panels = std::move(opposite);
        }
    for (const auto& [box, lines, is_problem] : panels) {
        draw_panel(canvas, box, is_problem ? paint::color::coral : paint::color::lime);
        draw_lines(canvas, font, lines, {box.x + 14, box.y + 7}, paint::Font::line_height(2));
    }
}

void Notices::draw_in_status_bar(paint::Canvas& canvas, paint::Font& font) const {
    constexpr std::size_t most_lines = 3;
    constexpr Rect box{1, status_bar.y + 16, screen.w - 2, status_bar.h - 17};
    if (!all_.empty())
        canvas.fill(box, paint::color::night);
    Point position{box.x + 5, box.y};
    std::size_t room = most_lines;
    for (const Notice& notice : all_ | std::views::reverse) {
        std::vector<std::string> lines = font.wrap(notice.text, 1, box.w - 10);
        if (lines.size() > room && room < most_lines)
            break;
        lines.resize(std::min(lines.size(), room));
        room -= lines.size();
        position = draw_lines(canvas, font, lines, position, paint::Font::line_height(1),
                              {notice.is_problem ? paint::color::coral : paint::color::lime, 1});
    }
}

} // namespace ledgehop::ui
