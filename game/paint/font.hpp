#pragma once

#include "paint/canvas.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace ledgehop::paint {

enum class Align : std::uint8_t { left, center, right };

struct TextStyle {
    Color color = color::cream;
    int scale = 2;
    Align align = Align::left;
    bool outlined = false; ///< For text that stands on the scenery.
};

/// The game's pixel font. Other scripts fall back to an installed font.
class Font {
public:
    static constexpr Size cell{8, 12};

    /// `sheet` holds ASCII from the space on. `atlas` must outlive the font.
    Font(Atlas& atlas, const Sheet& sheet);

    [[nodiscard]] static int line_height(int scale) { return cell.h * scale; }
    [[nodiscard]] int width(std::string_view text, int scale);

    /// One line of UTF-8, with `at` on its top edge. Returns its width.
    int draw(Canvas& canvas, std::string_view text, Point at, TextStyle style = {});

    /// Breaks text into lines that fit, at spaces where it can.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int scale, int room);
    /// Cuts text that does not fit, and ends it with dots.
    [[nodiscard]] std::string shorten(std::string_view text, int scale, int room);

    /// For when their place in the atlas has been freed.
    void forget_system_glyphs();

private:
    struct Glyph {
        Rect source;
        bool from_system = false;
    };

    /// Where a glyph goes when the pen is at the origin, and how far the pen then moves.
    struct Placed {
        Rect source;
        Rect target;
        int advance = 0;
    };

    Placed place(char32_t character, int scale);
    void draw_run(Canvas& canvas, std::string_view text, Point pen, int scale, Color color);
    /// How many bytes of `text` fit; at least one character.
    std::size_t fitting(std::string_view text, int scale, int room);

    Atlas* atlas_;
    std::unordered_map<char32_t, Glyph> glyphs_;
};

} // namespace ledgehop::paint
