#include "paint/text/font.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/utf8.hpp"
#include "files/composed.hpp"
#include "paint/text/line_breaks.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::paint {
namespace {

constexpr char32_t unknown_character = 127;
constexpr int space_width = 3;
/// The file's baseline is a row below that of the game's own font.
constexpr int file_glyph_top = -1;

bool has_ink(const Image& image, Rect cell, int column) {
    for (int y = cell.y; y < cell.bottom(); ++y)
        if (image[{column, y}].alpha > 0)
            return true;
    return false;
}

/// Trims the empty columns at a glyph's sides.
Rect inked_part(const Image& image, Rect cell) {
    Rect part = cell;
    while (part.w > 0 && !has_ink(image, cell, part.right() - 1))
        --part.w;
    for (; part.w > 0 && !has_ink(image, cell, part.x); --part.w)
        ++part.x;
    return part.w > 0 ? part : Rect{cell.x, cell.y, std::min(space_width, cell.w), cell.h};
}

} // namespace

Font::Font(Atlas& atlas, const Sheet& sheet, std::filesystem::path file)
    : atlas_{&atlas}, own_glyphs_(unknown_character - U' ' + 1), unread_file_{std::move(file)} {
    for (int index = 0; Glyph & glyph : own_glyphs_) {
        Rect source = sheet.at(index++);
        source.w = inked_part(atlas.image(), source).right() - source.x;
        glyph = {source, source.w + 1};
    }
}

bool Font::needs_file(std::string_view line) const {
    return uses_file_for_all_ ||
           std::ranges::any_of(line, [](unsigned char byte) { return byte > unknown_character; });
}

Font::Glyph Font::load_glyph(char32_t character) {
    try {
        if (!unread_file_.empty())
            file_ = std::make_unique<FontFile>(std::exchange(unread_file_, {}));
    } catch (const base::FileError& error) {
        problems_.add(tr("{}; only English letters can be shown", error.what()));
    }
    const std::optional<Image> image = file_ ? file_->glyph(character) : std::nullopt;
    const std::optional<Rect> place = image ? atlas_->add(*image) : std::nullopt;
    if (!place)
        return own_glyphs_[std::min(character, unknown_character) - U' '];
    // Kana and kanji keep their squares, and letters are set as closely as the game's own.
    if (place->w > cell.w)
        return {*place, place->w, file_glyph_top};
    const Rect source = inked_part(atlas_->image(), *place);
    return {source, source.w + 1, file_glyph_top};
}

Font::Glyph Font::glyph_of(char32_t character, bool from_file) {
    character = std::max(character, U' ');
    if (!from_file)
        return own_glyphs_[character - U' '];
    if (!file_glyphs_.contains(character))
        file_glyphs_[character] = load_glyph(character);
    return file_glyphs_.at(character);
}

int Font::advance_of(std::string_view text, bool from_file) {
    int total = 0;
    const std::string letters = files::composed(text);
    for (std::string_view rest = letters; !rest.empty();)
        total += glyph_of(base::take_character(rest), from_file).advance;
    return total;
}

int Font::width(std::string_view text, int scale) {
    return width_up_to(text, text.size(), scale);
}

int Font::width_up_to(std::string_view line, std::size_t bytes, int scale) {
    return std::max(advance_of(line.substr(0, bytes), needs_file(line)) - 1, 0) * scale;
}

void Font::draw_run(Canvas& canvas, std::string_view text, Point position, int scale, Color color) {
    const bool from_file = needs_file(text);
    while (!text.empty()) {
        const auto [source, advance, top] = glyph_of(base::take_character(text), from_file);
        canvas.draw(source,
                    {position.x, position.y + top * scale, source.w * scale, source.h * scale},
                    {color});
        position.x += advance * scale;
    }
}

int Font::draw(Canvas& canvas, std::string_view text, Point at, TextStyle style) {
    const std::string letters = files::composed(text);
    const int length = width(letters, style.scale);
    at.x -= style.align == Align::left ? 0 : length / (style.align == Align::center ? 2 : 1);
    if (style.outlined) {
        const int step = std::min(style.scale, 2);
        for (const int dy : {-step, 0, step, step + style.scale / 2})
            for (const int dx : {-step, 0, step})
                draw_run(canvas, letters, at + Point{dx, dy}, style.scale,
                         color::ink.faded(style.color.alpha));
    }
    draw_run(canvas, letters, at, style.scale, style.color);
    return length;
}

std::size_t Font::fitting(std::string_view text, int scale, int room) {
    std::size_t fits = 0;
    int advance = 0;
    bool from_file = uses_file_for_all_;
    for (std::string_view rest = text; !rest.empty() && rest.front() != '\n';) {
        const char32_t character = base::take_character(rest);
        const std::size_t end = text.size() - rest.size();
        // One letter past ASCII changes the font of the whole line.
        if (character > unknown_character && !std::exchange(from_file, true))
            advance = advance_of(text.substr(0, end), true);
        else
            advance += glyph_of(character, from_file).advance;
        if ((advance - 1) * scale > room && fits > 0)
            break;
        fits = end;
    }
    return fits;
}

std::vector<std::string> Font::wrap(std::string_view text, int scale, int room) {
    const std::string letters = files::composed(text);
    text = letters;
    const std::vector<bool> may_end = line_breaks(text);
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t most = start + fitting(text.substr(start), scale, room);
        std::size_t end = most;
        if (most < text.size() && text[most] != '\n' && text[most] != ' ') {
            while (end > start + 1 && !may_end[end - 1])
                --end;
            end = end <= start + 1 ? most : end - (text[end - 1] == ' ' ? 1 : 0);
        }
        lines.emplace_back(text.substr(start, end - start));
        start = end + (end < text.size() && (text[end] == ' ' || text[end] == '\n') ? 1 : 0);
    }
    return lines;
}

std::string Font::shorten(std::string_view text, int scale, int room) {
    const std::string letters = files::composed(text);
    text = letters;
    if (fitting(text, scale, room) == text.size())
        return std::string{text};
    return std::string{text.substr(0, fitting(text, scale, room - width("....", scale)))} + "...";
}

} // namespace ledgehop::paint
