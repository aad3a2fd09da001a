#include "packs/pack.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST(Pack, ReadsItsStagesInOrderAndSaysWhichKindsAreMissing) {
    const packs::Pack pack = packs::parse_pack(
        "version = 1\ntitle = '\u86D9'\nrequires = ['Walker', 'dragon']\ntuning = 'moon.toml'\n"
        "[[stage]]\nfile = 'b.csv'\ntheme = 'Cave'\n[[stage]]\nfile = 'a.txt'\ntitle = 'Last'\n",
        "p/pack.toml");
    EXPECT_EQ(pack.title, "\u86D9");
    EXPECT_THAT(pack.missing_kinds(test_plugins().catalog),
                testing::HasSubstr("kinds: dragon. Put the .wasm of each in p/plugins,"));
    ASSERT_EQ(pack.stages.size(), 2U);
    EXPECT_EQ(pack.stages[0].title, "b");
    EXPECT_EQ(pack.stages[0].theme, "cave");
    const maps::LevelFiles files = pack.files_of(pack.stages[1], {{}, {}, {"mine.toml"}});
    EXPECT_EQ(files.map, "p/a.txt");
    EXPECT_THAT(files.all_tunings(), testing::ElementsAre("p/moon.toml", "mine.toml"));
}

TEST(Pack, AStageFollowsOnInItsWorldAndWinsMedalsUpToTheTick) {
    const packs::Pack pack = packs::parse_pack(
        "version = 1\n[[stage]]\nfile = 'a'\nworld = 'Hills'\nlight = 'Dusk'\nweather = 'rain'\n"
        "medals = [10, 20.0, 30]\nplace = [5, 6]\n[[stage]]\nfile = 'b'\ngems = 1\n"
        "[[stage]]\nfile = 'c'",
        "pack.toml");
    const packs::PackStage& first = pack.stages[0];
    EXPECT_EQ(pack.files_of(first, {}).look().mood,
              (maps::Mood{maps::Light::dusk, maps::Weather::rain}));
    EXPECT_THAT((std::array{first.medal_for(600), first.medal_for(601), first.medal_for(1800),
                            first.medal_for(1801), pack.stages[1].medal_for(1)}),
                testing::ElementsAre(3, 2, 1, 0, 0));
    EXPECT_EQ(pack.stages[2].world, "Hills");
    EXPECT_EQ(pack.stages[1].place, (Point{37, 6}));
    EXPECT_EQ(pack.stage_after(0), 2U);
    EXPECT_EQ(pack.stage_after(2), std::nullopt);
}

TEST(Pack, ExplainsWhatIsWrongWithIt) {
    const auto error = [](const char* text) {
        return error_of([&] { static_cast<void>(packs::parse_pack(text, "pack.toml")); });
    };
    EXPECT_THAT(error("title = 'x'"), HasSubstr("has no version"));
    EXPECT_THAT(error("version = 2"), HasSubstr("from a newer game"));
    EXPECT_THAT(error("version = 1"), HasSubstr("has no stages"));
    EXPECT_THAT(error("version = 1\n[[stage]]\nfiel = 'a'"),
                HasSubstr("line 3: unknown key 'fiel' (did you mean 'file'?)"));
    for (const auto& [line, message] : std::map<std::string, std::string>{
             {"weather = 'rian'", "there is no weather 'rian' (did you mean 'rain'?)"},
             {"medals = [90, 60, 40]", "medals must be"},
             {"medals = [1.5, 2, 3]", "medals must be"},
             {"medals = 40", "medals must be"},
             {"place = [480, 0]", "place must be"},
             {"place = [5, 1e20]", "place must be"},
             {"place = [nan, 0.5]", "place must be"},
             {"place = ['1', true]", "place must be"}})
        EXPECT_THAT(error(("version = 1\n[[stage]]\nfile = 'a'\n" + line).c_str()),
                    HasSubstr("line 4: " + message));
}

} // namespace
} // namespace ledgehop::test
