#include "view/widgets.hpp"

#include "sim/rules.hpp"
#include "view/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ledgehop::view {

namespace color = paint::color;

void draw_panel(paint::Canvas& canvas, Rect box, paint::Color rim) {
    canvas.fill(box.grown(0, -2), color::ink);
    canvas.fill(box.grown(-2, 0), color::ink);
    canvas.fill({box.x + 4, box.y + 2, box.w - 8, 2}, rim);
    canvas.fill({box.x + 2, box.y + 4, 2, box.h - 8}, rim);
    canvas.fill({box.x + 4, box.bottom() - 4, box.w - 8, 2}, rim.faded(150));
    canvas.fill({box.right() - 4, box.y + 4, 2, box.h - 8}, rim.faded(150));
    canvas.fill(box.grown(-4, -4), color::night.faded(150));
}

int draw_counter(paint::Canvas& canvas, paint::Art& art, paint::Strip icon, const std::string& text,
                 Point at, paint::Color color) {
    canvas.draw_at(art.prop(icon), at);
    return tile_size + 2 +
           art.font().draw(canvas, text, at + Point{tile_size + 2, 5},
                           {.color = color, .outlined = true});
}

int draw_table(paint::Canvas& canvas, paint::Font& font, const std::string& heading,
               const std::vector<Row>& rows, Point at, int width) {
    constexpr int padding = 10;
    constexpr int row_height = 14;
    int label_width = 0;
    for (const Row& row : rows)
        label_width = std::max(label_width, font.width(row.label, 1) + padding);
    const int room = width - 2 * padding;

    std::vector<Row> lines;
    for (const Row& row : rows) {
        lines.push_back({row.label, "", row.color});
        for (const std::string& part : font.wrap(row.value, 1, room - label_width))
            (lines.back().value.empty() ? lines.back() : lines.emplace_back()).value = part;
    }

    const int height = 40 + static_cast<int>(lines.size()) * row_height;
    draw_panel(canvas, {at.x, at.y, width, height});
    font.draw(canvas, font.shorten(heading, 2, room), at + Point{padding, 6}, {color::gold});
    Point pen = at + Point{padding, 32};
    for (const Row& line : lines) {
        font.draw(canvas, line.label, pen, {line.color, 1});
        font.draw(canvas, line.value, pen + Point{label_width, 0}, {color::white, 1});
        pen.y += row_height;
    }
    return height;
}

void draw_wipe(paint::Canvas& canvas, float part) {
    constexpr int band = 18;
    constexpr int slant = screen.h / 2;
    const int edge = between(-slant, screen.w, part);
    for (int y = 0; y < screen.h; y += band)
        canvas.fill({edge + y / 2, y, screen.w + slant, band}, color::ink);
}

std::string format_time(int ticks) {
    const int seconds = ticks / sim::ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                       ticks % sim::ticks_per_second * 100 / sim::ticks_per_second);
}

} // namespace ledgehop::view
