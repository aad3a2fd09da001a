#include "view/notices.hpp"

#include "base/wording.hpp"
#include "sim/rules.hpp"
#include "view/screen.hpp"
#include "view/widgets.hpp"

#include <algorithm>
#include <ranges>

namespace ledgehop::view {

void Notices::add(std::string text, bool is_problem) {
    constexpr std::size_t most_shown = 3;
    text.resize(base::cut_text(text, 600).size());
    std::erase_if(all_, [&](const Notice& notice) { return notice.text == text; });
    if (all_.size() == most_shown)
        all_.erase(all_.begin());
    all_.push_back({std::move(text), is_problem, (is_problem ? 15 : 3) * sim::ticks_per_second});
}

void Notices::dismiss_problems() {
    std::erase_if(all_, [](const Notice& notice) { return notice.is_problem; });
}

void Notices::advance() {
    for (Notice& notice : all_)
        --notice.ticks_left;
    std::erase_if(all_, [](const Notice& notice) { return notice.ticks_left <= 0; });
}

void Notices::draw(paint::Canvas& canvas, paint::Font& font) const {
    constexpr std::size_t most_lines = 4;
    const int line_height = paint::Font::line_height(2);
    int bottom = screen.h - 72; // Above the time bar, the title's menu and the editor's foot.
    for (const Notice& notice : all_ | std::views::reverse) {
        std::vector<std::string> lines = font.wrap(notice.text, 2, screen.w - 44);
        lines.resize(std::min(lines.size(), most_lines));
        Rect box{8, 0, 0, static_cast<int>(lines.size()) * line_height + 16};
        for (const std::string& line : lines)
            box.w = std::max(box.w, font.width(line, 2) + 28);
        box.y = bottom - box.h;
        draw_panel(canvas, box, notice.is_problem ? paint::color::coral : paint::color::lime);
        Point pen{box.x + 14, box.y + 7};
        for (const std::string& line : lines) {
            font.draw(canvas, line, pen);
            pen.y += line_height;
        }
        bottom = box.y - 4;
    }
}

} // namespace ledgehop::view
