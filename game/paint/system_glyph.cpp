// sf::Font would need a display, and a texture and a draw call of its own.
#include "paint/system_glyph.hpp"

#include "os/fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <memory>
#include <string>

namespace ledgehop::paint {
namespace {

Image image_of(const FT_GlyphSlotRec& glyph) {
    const int width = std::clamp(static_cast<int>(glyph.advance.x / 64), 1, 32);
    Image image{{width, system_glyph_height}};
    for (int y = 0; y < system_glyph_height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int row = y - system_glyph_baseline + glyph.bitmap_top;
            const int column = x - glyph.bitmap_left;
            if (row >= 0 && row < static_cast<int>(glyph.bitmap.rows) && column >= 0 &&
                column < static_cast<int>(glyph.bitmap.width) &&
                (glyph.bitmap.buffer[row * glyph.bitmap.pitch + column / 8] &
                 (0x80 >> column % 8)) != 0)
                image[{x, y}] = color::white;
        }
    }
    return image;
}

} // namespace

std::optional<Image> system_glyph(char32_t character) {
    FT_Library raw_library = nullptr;
    if (FT_Init_FreeType(&raw_library) != 0)
        return std::nullopt;
    // It owns the face too.
    const std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library{raw_library,
                                                                            FT_Done_FreeType};
    FT_Face face = nullptr;
    if (FT_New_Face(library.get(), os::font_file_with(character, "DotGothic16").c_str(), 0,
                    &face) != 0 ||
        FT_Get_Char_Index(face, character) == 0 || FT_Set_Pixel_Sizes(face, 0, 16) != 0 ||
        FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0 ||
        face->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_MONO)
        return std::nullopt;
    return image_of(*face->glyph);
}

} // namespace ledgehop::paint
