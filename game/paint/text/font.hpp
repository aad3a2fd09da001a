#pragma once

#include "base/problems.hpp"
#include "paint/canvas.hpp"
#include "paint/text/font_file.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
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

/// Two pixel fonts of one size. A line that is all ASCII uses the built-in font, and any other line
/// uses the font file throughout.
class Font {
public:
    static constexpr Size cell{8, 12};

    /// `sheet` holds ASCII from the space on. `atlas` must outlive the font. The file is read when
    /// it is first needed.
    Font(Atlas& atlas, const Sheet& sheet, std::filesystem::path file);

    /// Uses the font file for ASCII too, so that "F2" matches a translated hint beside it.
    void use_file_for_all(bool all) { uses_file_for_all_ = all; }

    [[nodiscard]] static int line_height(int scale) { return cell.h * scale; }
    [[nodiscard]] int width(std::string_view text, int scale);
    /// The width of a line's first bytes, in the font that the whole line uses.
    [[nodiscard]] int width_up_to(std::string_view line, std::size_t bytes, int scale);

    /// Draws one line of UTF-8, with `at` on its top edge. Returns the line's width.
    int draw(Canvas& canvas, std::string_view text, Point at, TextStyle style = {});

    /// Breaks text into lines that fit `room`, preferably where the script allows a break.
    [[nodiscard]] std::vector<std::string> wrap(std::string_view text, int scale, int room);
    /// Cuts text that does not fit, and ends it with dots.
    [[nodiscard]] std::string shorten(std::string_view text, int scale, int room);

    /// Call when the glyphs' place in the atlas has been freed.
    void forget_file_glyphs() { file_glyphs_.clear(); }
    /// Why the font file could not be read, reported once. Its letters are then drawn as boxes.
    [[nodiscard]] std::vector<std::string> take_problems() { return problems_.take(); }

private:
    struct Glyph {
        Rect source;
        int advance = 0;
        int top = 0;
    };

    [[nodiscard]] bool needs_file(std::string_view line) const;
    Glyph glyph_of(char32_t character, bool from_file);
    Glyph load_glyph(char32_t character);
    /// At a scale of 1.
    int advance_of(std::string_view text, bool from_file);
    void draw_run(Canvas& canvas, std::string_view text, Point position, int scale, Color color);
    /// How many bytes of `text` fit; at least one character.
    std::size_t fitting(std::string_view text, int scale, int room);

    Atlas* atlas_;
    std::vector<Glyph> own_glyphs_;
    std::unordered_map<char32_t, Glyph> file_glyphs_;
    std::filesystem::path unread_file_;
    std::unique_ptr<FontFile> file_;
    base::ProblemQueue problems_;
    bool uses_file_for_all_ = false;
};

} // namespace ledgehop::paint
