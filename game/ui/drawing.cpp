#include "ui/drawing.hpp"

#include "base/messages.hpp"
#include "sim/rules.hpp"
#include "ui/geometry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace ledgehop::ui {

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
               const std::vector<TableRow>& rows, Point at, int width) {
    constexpr int padding = 10;
    constexpr int row_height = 14;
    int label_width = 0;
    for (const TableRow& row : rows)
        label_width = std::max(label_width, font.width(row.label, 1) + padding);
    const int room = width - 2 * padding;

    std::vector<TableRow> lines;
    for (const TableRow& row : rows) {
        lines.push_back({row.label, "", row.color});
        for (const std::string& part : font.wrap(row.value, 1, room - label_width))
            (lines.back().value.empty() ? lines.back() : lines.emplace_back()).value = part;
    }

    const int height = 40 + static_cast<int>(lines.size()) * row_height;
    draw_panel(canvas, {at.x, at.y, width, height});
    font.draw(canvas, font.shorten(heading, 2, room), at + Point{padding, 6}, {color::gold});
    Point position = at + Point{padding, 32};
    for (const TableRow& line : lines) {
        font.draw(canvas, line.label, position, {line.color, 1});
        font.draw(canvas, line.value, position + Point{label_width, 0}, {color::white, 1});
        position.y += row_height;
    }
    return height;
}

int widest_line(paint::Font& font, const std::vector<std::string>& lines) {
    int widest = 0;
    for (const std::string& line : lines)
        widest = std::max(widest, font.width(line, 2));
    return widest;
}

Point draw_lines(paint::Canvas& canvas, paint::Font& font, const std::vector<std::string>& lines,
                 Point at, int spacing, paint::TextStyle style) {
    for (const std::string& line : lines) {
        font.draw(canvas, line, at, style);
        at.y += spacing;
    }
    return at;
}

void draw_graph(paint::Canvas& canvas, paint::Font& font, const Series& series, Rect box) {
    using namespace paint::color;
    double low = 0;
    double high = 0;
    for (const double value : series.values)
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    const Rect graph{box.x, box.y + 13, box.w, box.h - 15};
    const auto y_of = [&](double value) {
        // In halves, so that the widest range stays finite.
        return between(graph.bottom() - 1, graph.y,
                       high > low ? static_cast<float>((value / 2 - low / 2) / (high / 2 - low / 2))
                                  : 0);
    };
    canvas.fill(graph, ink);
    canvas.fill({graph.x, y_of(0), graph.w, 1}, slate);
    std::optional<Point> last;
    for (int index = 0; const double value : series.values) {
        const int x = graph.x + index++ * graph.w / static_cast<int>(series.values.size());
        const std::optional<Point> next =
            std::isfinite(value) ? std::optional{Point{x, y_of(value)}} : std::nullopt;
        if (next)
            canvas.line(last.value_or(*next), *next, mint);
        last = next;
    }
    const std::string now =
        std::isnan(series.values.back()) ? "" : fmt::format(" {:.5g}", series.values.back());
    font.draw(canvas, font.shorten(series.name, 1, 90) + now, {box.x, box.y}, {white, 1});
    font.draw(canvas, tr("{:.4g} to {:.4g}", low, high), {box.right(), box.y},
              {steel, 1, paint::Align::right});
}

std::string format_time(int ticks) {
    const int seconds = ticks / sim::ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                       ticks % sim::ticks_per_second * 100 / sim::ticks_per_second);
}

} // namespace ledgehop::ui
