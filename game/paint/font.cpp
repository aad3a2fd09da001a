#include "paint/font.hpp"

#include "base/utf8.hpp"
#include "paint/system_glyph.hpp"

#include <algorithm>

namespace ledgehop::paint {
namespace {

constexpr char32_t unknown_character = 127;
constexpr int space_width = 3;
constexpr int baseline = 9;

int inked_width(const Image& image, Rect cell) {
    for (int width = cell.w; width > 0; --width)
        for (int y = cell.y; y < cell.bottom(); ++y)
            if (image[{cell.x + width - 1, y}].alpha > 0)
                return width;
    return space_width;
}

} // namespace

Font::Font(Atlas& atlas, const Sheet& sheet) : atlas_{&atlas} {
    for (char32_t character = U' '; character <= unknown_character; ++character) {
        Rect source = sheet.at(static_cast<int>(character - U' '));
        source.w = inked_width(atlas.image(), source);
        glyphs_[character] = {source};
    }
}

void Font::forget_system_glyphs() {
    std::erase_if(glyphs_, [](const auto& each) { return each.first > unknown_character; });
}

Font::Placed Font::place(char32_t character, int scale) {
    character = std::max(character, U' ');
    if (!glyphs_.contains(character)) {
        const std::optional<Image> image = system_glyph(character);
        const std::optional<Rect> source = image ? atlas_->add(*image) : std::nullopt;
        glyphs_[character] = source ? Glyph{*source, true} : glyphs_.at(unknown_character);
    }
    const auto [source, from_system] = glyphs_.at(character);
    if (!from_system)
        return {source, {0, 0, source.w * scale, source.h * scale}, (source.w + 1) * scale};
    // These are about twice as tall as our own.
    const int half = std::max(scale / 2, 1);
    return {source,
            {0, baseline * scale - (system_glyph_baseline - 1) * half, source.w * half,
             source.h * half},
            (source.w + 1) * half};
}

int Font::width(std::string_view text, int scale) {
    int total = 0;
    while (!text.empty())
        total += place(base::take_character(text), scale).advance;
    return std::max(total - scale, 0);
}

void Font::draw_run(Canvas& canvas, std::string_view text, Point pen, int scale, Color color) {
    while (!text.empty()) {
        const Placed glyph = place(base::take_character(text), scale);
        canvas.draw(glyph.source, glyph.target.moved(pen.x, pen.y), {color});
        pen.x += glyph.advance;
    }
}

int Font::draw(Canvas& canvas, std::string_view text, Point at, TextStyle style) {
    const int length = width(text, style.scale);
    at.x -= style.align == Align::left ? 0 : length / (style.align == Align::center ? 2 : 1);
    if (style.outlined) {
        const int step = std::min(style.scale, 2);
        for (const int dy : {-step, 0, step, step + style.scale / 2})
            for (const int dx : {-step, 0, step})
                draw_run(canvas, text, at + Point{dx, dy}, style.scale,
                         color::ink.faded(style.color.alpha));
    }
    draw_run(canvas, text, at, style.scale, style.color);
    return length;
}

std::size_t Font::fitting(std::string_view text, int scale, int room) {
    std::size_t fits = 0;
    room += scale; // The last glyph needs no space after it.
    for (std::string_view rest = text; !rest.empty() && rest.front() != '\n';) {
        room -= place(base::take_character(rest), scale).advance;
        if (room < 0 && fits > 0)
            break;
        fits = text.size() - rest.size();
    }
    return fits;
}

std::vector<std::string> Font::wrap(std::string_view text, int scale, int room) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::size_t end = fitting(text, scale, room);
        if (end < text.size() && text[end] != '\n')
            if (const std::size_t space = text.rfind(' ', end);
                space != std::string_view::npos && space > 0)
                end = space;
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end);
        if (text.starts_with(' ') || text.starts_with('\n'))
            text.remove_prefix(1);
    }
    return lines;
}

std::string Font::shorten(std::string_view text, int scale, int room) {
    if (fitting(text, scale, room) == text.size())
        return std::string{text};
    return std::string{text.substr(0, fitting(text, scale, room - width("....", scale)))} + "...";
}

} // namespace ledgehop::paint
