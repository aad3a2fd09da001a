#include "base/messages.hpp"
#include "files/languages.hpp"
#include "support/speaking.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

TEST(Languages, CodesAreReadAsEachSystemSpellsThem) {
    EXPECT_THAT(files::language_codes("pt-br.UTF-8:ja"), testing::ElementsAre("pt_BR", "pt", "ja"));
    EXPECT_THAT(files::language_codes("de_DE@euro"), testing::ElementsAre("de_DE", "de"));
    EXPECT_THAT(files::language_codes("zh-Hans-CN"), testing::ElementsAre("zh"));
    EXPECT_THAT(files::language_codes(":C:POSIX:../ja:日本語"), testing::IsEmpty());
}

TEST(Languages, AChoiceTakesEffectAtOnceAndNoChoiceFollowsTheSystem) {
    const Speaking system{"ja"};
    EXPECT_EQ(tr("Options"), "オプション");
    files::choose_language("en");
    EXPECT_EQ(tr("Options"), "Options");
    files::choose_language("");
    EXPECT_EQ(tr("Options"), "オプション");
}

TEST(Languages, OnlyTheBundledContentIsTranslatedAsContent) {
    const Speaking system{"ja"};
    EXPECT_EQ(files::translate_content("The Meadow"), "草原");
    EXPECT_EQ(files::translate_content("Options"), "Options");
    EXPECT_EQ(files::translate_content(""), "");
}

} // namespace
} // namespace ledgehop::test
