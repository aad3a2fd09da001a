#include "formats/packs/pack.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST(Pack, ReadsItsStagesInOrderAndSaysWhichKindsAreMissing) {
    const formats::Pack pack = formats::parse_pack(
        "version = 1\ntitle = '\u86D9'\nrequires = ['Walker', 'dragon']\ntuning = 'moon.toml'\n"
        "[[stage]]\nfile = 'b.csv'\ntheme = 'Cave'\n[[stage]]\nfile = 'a.txt'\ntitle = 'Last'\n",
        "p/pack.toml");
    EXPECT_EQ(pack.title, "\u86D9");
    EXPECT_THAT(pack.missing_kinds(test_plugins().catalog),
                testing::HasSubstr("kinds: dragon. Put the .wasm of each in p/plugins,"));
    ASSERT_EQ(pack.stages.size(), 2U);
    EXPECT_EQ(pack.stages[0].title, "b");
    EXPECT_EQ(pack.stages[0].theme, "cave");
    const formats::LevelFiles files = pack.files_of(pack.stages[1], {{}, {}, {"mine.toml"}});
    EXPECT_EQ(files.map, "p/a.txt");
    EXPECT_THAT(files.tunings, testing::ElementsAre("p/moon.toml", "mine.toml"));
}

TEST(Pack, ExplainsWhatIsWrongWithIt) {
    const auto error = [](const char* text) {
        return error_of([&] { static_cast<void>(formats::parse_pack(text, "pack.toml")); });
    };
    EXPECT_THAT(error("title = 'x'"), HasSubstr("has no version"));
    EXPECT_THAT(error("version = 2"), HasSubstr("from a newer game"));
    EXPECT_THAT(error("version = 1"), HasSubstr("has no stages"));
    EXPECT_THAT(error("version = 1\n[[stage]]\nfiel = 'a'"),
                HasSubstr("line 3: unknown key 'fiel' (did you mean 'file'?)"));
}

} // namespace
} // namespace ledgehop::test
