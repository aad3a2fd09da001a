#include "paint/drawings/words.hpp"

#include "sim/presentation.hpp"

#include <algorithm>

namespace ledgehop::paint {
namespace {

constexpr int tail_length = 10;

void paint_rounded(Canvas& canvas, Rect box, Color color) {
    canvas.fill(box.grown(-4, 0), color);
    canvas.fill(box.grown(-2, -2), color);
    canvas.fill(box.grown(0, -4), color);
}

void paint_tail(Canvas& canvas, Point root) {
    for (int down = 0; down < tail_length; down += art_scale) {
        const int half = tail_length - down;
        canvas.fill({root.x - half, root.y + down, 2 * half, art_scale}, color::ink);
        canvas.fill({root.x - half + 2, root.y + down, 2 * half - 4, art_scale}, color::cream);
    }
}

void paint_bubble(Canvas& canvas, Font& font, Point anchor, const std::string& text, Rect room) {
    constexpr int widest_text = 400;
    constexpr int spacing = 26;
    const std::vector<std::string> lines = font.wrap(text, 2, widest_text);
    Size size{48, spacing * static_cast<int>(lines.size()) + 14};
    for (const std::string& line : lines)
        size.w = std::max(size.w, font.width(line, 2) + 28);
    const Rect box{sim::keep_inside(anchor.x - size.w / 2, size.w, room.x, room.w),
                   sim::keep_inside(anchor.y - tail_length - size.h + 2, size.h, room.y, room.h),
                   size.w, size.h};
    paint_rounded(canvas, box, color::ink);
    paint_rounded(canvas, box.grown(-2, -2), color::cream);
    paint_tail(canvas, {std::clamp(anchor.x, box.x + 16, box.right() - 16), box.bottom() - 2});
    for (Point at{box.x + 14, box.y + 9}; const std::string& line : lines) {
        font.draw(canvas, line, at, {color::ink});
        at.y += spacing;
    }
}

} // namespace

void paint_words(Canvas& canvas, Font& font, const sim::Drawing& drawing, std::string_view texts,
                 Rect room, const Translator& translate) {
    if (drawing.shape != sim::Shape::text && drawing.shape != sim::Shape::bubble)
        return;
    const std::string text = translate ? translate(drawing.text.in(texts), drawing.format.in(texts))
                                       : std::string{drawing.text.in(texts)};
    if (text.empty())
        return;
    if (drawing.shape == sim::Shape::bubble)
        return paint_bubble(canvas, font, drawing.from, text, room);
    font.draw(canvas, text, drawing.from - Point{0, Font::line_height(drawing.size) / 2},
              {color_from(drawing.color), drawing.size, Align::center, true});
}

} // namespace ledgehop::paint
