#include "paint/text/line_breaks.hpp"

#include "base/utf8.hpp"

namespace ledgehop::paint {
namespace {

// The strict kinsoku of JIS X 4051, with the half-width forms.
constexpr std::u32string_view never_first =
    U"、。，．・：；？！‼⁇⁈⁉)]}）］｝〕〉》」』】〙〗〟’”｠»"
    U"ヽヾゝゞ々〻ー‐゠–〜～…‥゛゜％℃\u3099\u309A\u3000"
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
    U"｡､･｣ｰｧｨｩｪｫｬｭｮｯﾞﾟ,.:;?!% ";
constexpr std::u32string_view never_last = U"([{（［｛〔〈《「『【〘〖〝‘“｟«｢￥＄＃";

bool is_among(std::u32string_view characters, char32_t character) {
    return characters.find(character) != std::u32string_view::npos;
}

/// Kana, kanji and their punctuation, which are written without spaces.
bool is_unspaced(char32_t character) {
    return (character >= 0x2E80 && character <= 0x9FFF) ||
           (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFF9F) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

bool may_break_between(char32_t before, char32_t after) {
    if (before == U' ')
        return after < 0x80 || !is_among(never_first, after);
    return (is_unspaced(before) || is_unspaced(after)) && !is_among(never_last, before) &&
           !is_among(never_first, after);
}

} // namespace

std::vector<bool> line_breaks(std::string_view text) {
    std::vector<bool> may_end(text.size());
    char32_t before = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        const char32_t character = base::take_character(rest);
        if (start > 0)
            may_end[start - 1] = may_break_between(before, character);
        before = character;
    }
    return may_end;
}

} // namespace ledgehop::paint
