#pragma once

#include "paint/images/image.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace ledgehop::paint {

/// A pixel font of 12 px to the em, in any format that FreeType reads, gzipped or not.
class FontFile {
public:
    /// Throws FileError.
    explicit FontFile(const std::filesystem::path& file);
    FontFile(const FontFile&) = delete;
    FontFile& operator=(const FontFile&) = delete;
    ~FontFile();

    /// A white glyph, as wide as its advance and as tall as a line. Nothing if the font lacks it.
    [[nodiscard]] std::optional<Image> glyph(char32_t character) const;

private:
    struct Face;
    std::unique_ptr<Face> face_;
};

} // namespace ledgehop::paint
