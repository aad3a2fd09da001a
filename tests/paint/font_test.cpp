#include "host/folders.hpp"
#include "paint/art.hpp"
#include "support/places.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::ElementsAre;

class Lettering : public testing::Test {
protected:
    /// The part of the atlas that each character is drawn from.
    std::vector<Rect> glyphs_of(std::string_view line) {
        paint::Canvas canvas{{400, 40}};
        font.draw(canvas, line, {0, 10});
        std::vector<Rect> sources(canvas.quads().size());
        std::ranges::transform(canvas.quads(), sources.begin(), &paint::Quad::source);
        return sources;
    }

    std::vector<std::string> wrapped(std::string_view text, int kanji_in_a_line) {
        return font.wrap(text, 1, 12 * kanji_in_a_line);
    }

    paint::Art art{host::game_assets_folder()};
    paint::Font& font = art.font();
};

TEST_F(Lettering, WrapsAndShortensToFit) {
    EXPECT_THAT(font.wrap("one two three\nfour", 2, font.width("one two", 2)),
                ElementsAre("one two", "three", "four"));
    EXPECT_LE(font.width(font.shorten(std::string(99, 'W'), 2, 100), 2), 100);
    EXPECT_EQ(font.shorten("あいうえおかきくけこ", 1, 60), "あいうえ...");
}

TEST_F(Lettering, ALineWithAnAccentOrAKanjiIsWhollyInTheOtherFont) {
    const Rect own = glyphs_of("e").at(0);
    const Rect beside_an_accent = glyphs_of("eé").at(0);
    EXPECT_NE(beside_an_accent, own);
    EXPECT_EQ(glyphs_of("e蛙").at(0), beside_an_accent);
    EXPECT_EQ(font.width("蛙蛙", 2), 46);
    EXPECT_EQ(font.width_up_to("me蛙", 2, 1), font.width("me蛙", 1) - 12);

    font.use_file_for_all(true);
    EXPECT_EQ(glyphs_of("e").at(0), beside_an_accent);
    EXPECT_THAT(font.take_problems(), testing::IsEmpty());
}

TEST_F(Lettering, JapaneseBreaksBetweenAnyTwoCharactersThatKinsokuDoesNotBind) {
    EXPECT_THAT(wrapped("あいうえおか", 4), ElementsAre("あいうえ", "おか"));
    EXPECT_THAT(wrapped("あいうえ。か", 4), ElementsAre("あいう", "え。か"));
    EXPECT_THAT(wrapped("あいチャージ", 4), ElementsAre("あい", "チャージ"));
    EXPECT_THAT(wrapped("あいう「え」", 4), ElementsAre("あいう", "「え」"));
    EXPECT_THAT(wrapped("あいう！　え", 4), ElementsAre("あい", "う！　え"));
    EXPECT_THAT(wrapped("ーーーーーー", 4), ElementsAre("ーーーー", "ーー"));
}

TEST_F(Lettering, AWordInLatinLettersStaysWhole) {
    EXPECT_THAT(wrapped("あいう--watchを", 5), ElementsAre("あいう", "--watchを"));
    EXPECT_THAT(font.wrap("un élève", 1, font.width("un élè", 1)), ElementsAre("un", "élève"));
}

TEST(FontFile, OneThatIsMissingOrDamagedIsNamedOnceAndEnglishIsStillShown) {
    for (const std::string bytes : {"", "no font", "\x1F\x8B", "\x1F\x8B cut off"}) {
        const Scratch home;
        fs::create_directory_symlink(source_file("assets"), home / "assets");
        if (!bytes.empty())
            home.write("fonts/b12.pcf.gz", bytes);
        paint::Art art{home / "assets"};
        const int width = art.font().width("Hop", 1);
        art.font().use_file_for_all(true);
        EXPECT_EQ(art.font().width("Hop", 1), width);
        EXPECT_GT(art.font().width("蛙", 1), 0);
        EXPECT_THAT(art.font().take_problems(), ElementsAre(testing::HasSubstr("b12.pcf.gz: ")));
    }
}

TEST_F(Lettering, DecomposedTextLooksTheSameAsComposed) {
    const std::string composed = "\u30AC\u30D1\u00E9";
    const std::string decomposed = "\u30AB\u3099\u30CF\u309Ae\u0301";
    EXPECT_EQ(glyphs_of(decomposed), glyphs_of(composed));
    EXPECT_EQ(font.width(decomposed, 1), font.width(composed, 1));
    EXPECT_EQ(wrapped(decomposed, 2), wrapped(composed, 2));
}

} // namespace
} // namespace ledgehop::test
