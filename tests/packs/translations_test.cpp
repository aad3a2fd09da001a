#include "packs/translations.hpp"
#include "support/places.hpp"
#include "support/speaking.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

std::string problem_with_language_file(const std::string& name, std::string_view bytes) {
    const Scratch home;
    home.write("languages/" + name, bytes);
    const packs::Translations read = packs::read_translations(home.path());
    EXPECT_THAT(read.languages, testing::IsEmpty());
    return read.problems.at(0).message;
}

TEST(Translations, ATextIsShownInTheBestLanguageThatHasIt) {
    const Scratch home;
    home.write("languages/pt.toml", "One = 'Um'\nTwo = 'Dois'\nThree = ''\n");
    home.write("languages/pt-br.toml", "\xEF\xBB\xBFOne = 'Um!'\r\n");
    home.write("languages/en.toml", "'洞くつ' = 'Caves'\n");
    const packs::Translations read = packs::read_translations(home.path());
    EXPECT_EQ(read.of("One"), "One");
    EXPECT_EQ(read.of("洞くつ"), "Caves");

    const Speaking system{"ja"};
    EXPECT_EQ(read.of("洞くつ"), "洞くつ");
    files::choose_language("pt_BR");
    EXPECT_EQ(read.of("One"), "Um!");
    EXPECT_EQ(read.of("Two"), "Dois");
    EXPECT_EQ(read.of("Three"), "Three");
}

TEST(Translations, ABadFileIsLeftOutAndNamedWithItsCause) {
    using testing::HasSubstr;
    EXPECT_THAT(problem_with_language_file("japanese.toml", ""), HasSubstr("a language's code"));
    EXPECT_THAT(problem_with_language_file("jp.toml", ""), HasSubstr("such as ja.toml"));
    EXPECT_THAT(problem_with_language_file("ja.toml", "a = 'b"), HasSubstr("is not valid TOML"));
    EXPECT_THAT(problem_with_language_file("ja.toml", "\na = 1"), HasSubstr("ja.toml: line 2"));
    EXPECT_THAT(problem_with_language_file("ja.toml", "a = '" + std::string(4097, 'b') + "'"),
                HasSubstr("limit of 4096 bytes"));
}

TEST(Translations, AMapThatIsSavedElsewhereTakesThoseOfItsTextsAndOverwritesNone) {
    const Scratch home;
    home.write("old/languages/ja.toml", "Hop = '跳べ'\nRun = '走れ'\nOther = 'ほか'\n");
    home.write("new/languages/ja.toml", "Run = 'ダッシュ'");
    packs::carry_translations({"Hop", "Run"}, home / "old", home / "new/map.txt");
    EXPECT_EQ(home.read("new/languages/ja.toml"), "Run = 'ダッシュ'\n\"Hop\" = \"跳べ\"\n");
}

} // namespace
} // namespace ledgehop::test
