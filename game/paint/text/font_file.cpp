// FreeType is used directly, so that glyphs need no display and share the game's atlas.
#include "paint/text/font_file.hpp"

#include "base/messages.hpp"
#include "base/problems.hpp"
#include "files/files.hpp"
#include "files/inflate.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <string>

namespace ledgehop::paint {
namespace {

constexpr int em_size = 12;
constexpr int rows_above_baseline = 10;

/// Some FreeType builds cannot read gzip, and the others unpack the file again for each glyph.
std::string read_unzipped(const std::filesystem::path& file) {
    std::string bytes = files::read_file(file);
    if (!bytes.starts_with("\x1F\x8B") || bytes.size() < 4)
        return bytes;
    std::size_t size = 0; // A gzip file ends with its unpacked size, little-endian.
    for (std::size_t place = 0; place < 4; ++place)
        size |= std::size_t{static_cast<unsigned char>(bytes[bytes.size() - 4 + place])}
                << (8 * place);
    files::check_file_size(size, file);
    std::string whole(size, '\0');
    return files::inflate_exactly(bytes, std::as_writable_bytes(std::span{whole})) ? whole : "";
}

Image image_of(const FT_GlyphSlotRec& glyph) {
    const int width = std::clamp(static_cast<int>(glyph.advance.x / 64), 1, 2 * em_size);
    Image image{{width, em_size}};
    for (int y = 0; y < em_size; ++y) {
        for (int x = 0; x < width; ++x) {
            const int row = y - rows_above_baseline + glyph.bitmap_top;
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

struct FontFile::Face {
    std::string bytes;
    /// The library owns the face too.
    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library{nullptr, FT_Done_FreeType};
    FT_Face face = nullptr;
};

FontFile::FontFile(const std::filesystem::path& file) : face_{std::make_unique<Face>()} {
    face_->bytes = read_unzipped(file);
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        throw std::bad_alloc{};
    face_->library.reset(library);
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(face_->bytes.data()),
                           static_cast<FT_Long>(face_->bytes.size()), 0, &face_->face) != 0 ||
        FT_Set_Pixel_Sizes(face_->face, 0, em_size) != 0)
        throw base::FileError{file, "", tr("is not a font of {} px", em_size)};
}

FontFile::~FontFile() = default;

std::optional<Image> FontFile::glyph(char32_t character) const {
    // Windows types the wave dash as a full-width tilde, which the font draws as an accent.
    if (character == U'\uFF5E')
        character = U'\u301C';
    FT_Face face = face_->face;
    if (FT_Get_Char_Index(face, character) == 0 ||
        FT_Load_Char(face, character, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0 ||
        face->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_MONO)
        return std::nullopt;
    return image_of(*face->glyph);
}

} // namespace ledgehop::paint
