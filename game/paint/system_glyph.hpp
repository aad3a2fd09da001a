#pragma once

#include "paint/image.hpp"

#include <optional>

namespace ledgehop::paint {

inline constexpr int system_glyph_height = 20;
inline constexpr int system_glyph_baseline = 16;

/// A character from an installed font, white, 16 px to the em and as wide as its advance. It
/// prefers DotGothic16, a pixel font. Nothing if no font has the character.
[[nodiscard]] std::optional<Image> system_glyph(char32_t character);

} // namespace ledgehop::paint
