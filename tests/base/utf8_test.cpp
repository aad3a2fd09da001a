#include "base/utf8.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(Utf8, CharactersOfEachLengthComeBackAsTheyWent) {
    const std::u32string characters = U"a\u00E9\u86D9\U0001F438\uFFFD";
    std::string text;
    for (const char32_t character : characters)
        base::append_character(text, character);
    EXPECT_EQ(text, "a\xC3\xA9\xE8\x9B\x99\xF0\x9F\x90\xB8\xEF\xBF\xBD");
    EXPECT_TRUE(base::is_utf8(text));

    std::u32string taken;
    for (std::string_view rest = text; !rest.empty();)
        taken += base::take_character(rest);
    EXPECT_EQ(taken, characters);
}

TEST(Utf8, EachBadByteBecomesOneReplacementCharacter) {
    // A stray, a cut-off, an overlong and a surrogate sequence, and one past the last character.
    for (const std::string bad :
         {"\x80", "\xE8\x9B", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        std::string expected = "\u00E9";
        for (std::size_t byte = 0; byte < bad.size(); ++byte)
            expected += "\uFFFD";
        EXPECT_FALSE(base::is_utf8(bad));
        EXPECT_EQ(base::valid_utf8("\u00E9" + bad), expected);
        EXPECT_EQ(base::valid_utf8("\u00E9" + bad + "z"), expected + "z");
    }
}

} // namespace
} // namespace ledgehop::test
