// The texts and speech bubbles that plugins draw.
#pragma once

#include "paint/text/font.hpp"
#include "sim/drawing.hpp"

#include <functional>
#include <string>

namespace ledgehop::paint {

/// Gives the text to show, from a plugin's text and the printf format that made it, if any.
using Translator = std::function<std::string(std::string_view text, std::string_view format)>;

/// Paints a text or a bubble, and nothing for any other drawing. `texts` is the picture's `text`. A
/// bubble stays within `room`.
void paint_words(Canvas& canvas, Font& font, const sim::Drawing& drawing, std::string_view texts,
                 Rect room, const Translator& translate = {});

} // namespace ledgehop::paint
