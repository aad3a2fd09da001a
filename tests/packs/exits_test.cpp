#include "packs/pack.hpp"
#include "packs/pack_text.hpp"
#include "support/games.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

class PackExits : public testing::Test {
protected:
    using Exits = std::map<std::string, std::size_t>;

    /// The first stage's own lines start on line 4.
    static std::string text_with(const std::string& first,
                                 const std::string& cellar = "hidden = true") {
        return "version = 1\n[[stage]]\nfile = 'a.txt'\n" + first +
               "\n[[stage]]\nfile = 'cellar.txt'\n" + cellar + "\n[[stage]]\nfile = 'b.txt'\n";
    }

    static packs::Pack parsed(const std::string& text) {
        return packs::parse_pack(text, "pack.toml");
    }

    static std::string error_in(const std::string& text) {
        return error_of([&] { static_cast<void>(parsed(text)); });
    }

    const std::string to_cellar = "exits = { secret = 'cellar.txt' }";
};

TEST_F(PackExits, AHiddenStageLeavesNoTraceOnTheMainRoad) {
    const packs::Pack pack = parsed(text_with(
        "world = 'Hills'\nexits = { secret = './cellar.txt' }", "hidden = true\nworld = 'Below'"));
    const packs::Pack plain = parsed("version = 1\nstage = [{file = 'a.txt'}, {file = 'b.txt'}]");
    EXPECT_EQ(pack.stages[0].exits, (Exits{{"secret", 1}}));
    EXPECT_EQ(pack.stage_after(0), 2U);
    EXPECT_EQ(pack.number_of(2), 2);
    EXPECT_EQ(pack.stages[2].world, "Hills");
    EXPECT_EQ(pack.stages[2].place, plain.stages[1].place);
    EXPECT_GT(pack.stages[1].place.y, pack.stages[0].place.y);
    EXPECT_THAT(pack.warnings, testing::IsEmpty());
}

TEST_F(PackExits, AnErrorNamesTheFileThePlaceAndTheCause) {
    for (const auto& [line, cause] : std::map<std::string, std::string>{
             {"exits = 'cellar.txt'", "exits must give a stage for each name"},
             {"exits = { Secret = 'cellar.txt' }", "'Secret' cannot be an exit's name"},
             {"exits = { '' = 'cellar.txt' }", "'' cannot be an exit's name"},
             {"exits = { secret = 2 }", "the exit 'secret' must name a stage's file"},
             {"exits = { secret = 'celar.txt' }",
              "the exit 'secret' leads to 'celar.txt', which is no stage's file (did you mean "
              "'cellar.txt'?)"},
             {"exits = { secret = 'a.txt' }", "the exit 'secret' leads to its own stage"},
             {"hidden = 'yes'", "hidden must be true or false"},
             {"hidden = true", "'a.txt' is hidden, so it cannot be the first stage"}})
        EXPECT_THAT(error_in(text_with(line)),
                    testing::AllOf(HasSubstr("pack.toml: line 4"), HasSubstr(cause)));
    EXPECT_THAT(error_in(text_with(to_cellar, "hidden = true\ngems = 3")),
                HasSubstr("cannot need gems"));
}

TEST_F(PackExits, HiddenStagesThatOnlyOpenEachOtherGetAWarningEach) {
    const packs::Pack pack = parsed(text_with("", "hidden = true\nexits.on = 'b.txt'") +
                                    "hidden = true\nexits.back = 'cellar.txt'");
    ASSERT_EQ(pack.warnings.size(), 2U);
    EXPECT_THAT(pack.warnings[0].message,
                testing::AllOf(HasSubstr("pack.toml: line 7"),
                               HasSubstr("'cellar.txt' is hidden, and no exit")));
}

TEST_F(PackExits, FollowTheirStagesThroughEachChangeHoweverTheyAreWritten) {
    for (const char* exits : {"exits = { secret = 'cellar.txt', warp = 'b.txt' } # Two",
                              "exits.secret = 'cellar.txt'\nexits.warp = 'b.txt'",
                              "[stage.exits]\nsecret = 'cellar.txt'\nwarp = 'b.txt'"}) {
        SCOPED_TRACE(exits);
        packs::PackText text{text_with(exits), "pack.toml"};
        text.set(0, "title", "First");
        text.swap_stages(1, 2);
        text.set_file(2, "deep.tmj");
        const packs::Pack pack = parsed(text.text());
        EXPECT_EQ(pack.stages[0].title, "First");
        EXPECT_EQ(pack.stages[0].exits, (Exits{{"secret", 2}, {"warp", 1}}));
        EXPECT_TRUE(pack.stages[2].is_hidden);

        text.swap_stages(0, 1);
        text.remove_stage(0);
        EXPECT_EQ(parsed(text.text()).stages[0].exits, (Exits{{"secret", 1}}));
        text.remove_stage(1);
        EXPECT_EQ(parsed(text.text()).stages[0].exits, Exits{});
    }
}

} // namespace
} // namespace ledgehop::test
