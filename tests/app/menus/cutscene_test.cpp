#include "app/progress.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

constexpr const char* meeting = R"(version = 1
map = "yard.txt"
[[step]]
actor = "hero"
at = [2, 14]
[[step]]
actor = "Bob"
kind = "walker"
at = [20, 14]
to = [8, 14]
[[step]]
actor = "bob"
say = "Hello"
sound = "caw"
music = "magpie"
seconds = 1
)";

class Cutscenes : public testing::Test {
protected:
    app::Launch launch_with(const std::string& script) {
        home.write("pack/a.txt", "P..G\n####\n");
        home.write("pack/yard.txt", repeated(".\n", 15) + repeated(std::string(30, '#') + "\n", 2));
        home.write("pack/meeting.toml", script);
        home.write("pack/languages/ja.toml", "");
        home.write("pack/pack.toml", "version = 1\nending_cutscene = 'meeting.toml'\n"
                                     "[[stage]]\nfile = 'a.txt'\ncutscene = 'meeting.toml'\n");
        app::Launch launch = launch_in(home);
        launch.packs = {{"test", packs::read_pack(home / "pack")}};
        return launch;
    }

    std::string problems_of(const std::string& steps) {
        launch_with("version = 1\n[[step]]\n" + steps);
        return run_game(home, {"check", "pack"}).err;
    }

    Scratch home;
};

TEST_F(Cutscenes, AnActorWalksAndThenSpeaksAndThenTheStageStarts) {
    Driver driver{home, launch_with(meeting)};
    driver.tap({Key::enter, Key::enter});
    ASSERT_EQ(driver.screen(), "cutscene");
    const auto has_a_figure_at = [&](int x) {
        return std::ranges::any_of(driver.canvas.quads(), [&](const paint::Quad& quad) {
            return quad.style.flip_x && std::abs(quad.target.center().x - x) < 6;
        });
    };
    driver.frames(60);
    EXPECT_TRUE(has_a_figure_at(14 * tile_size + 16)) << "half way, facing left";
    EXPECT_FALSE(driver.find_text("Hello"));
    driver.frames(90);
    EXPECT_TRUE(has_a_figure_at(8 * tile_size + 16));
    EXPECT_TRUE(driver.find_text("Hello"));
    EXPECT_EQ(driver.game.ui().sounds.music.name, "magpie");
    driver.frames(70);
    EXPECT_EQ(driver.screen(), "play");
    EXPECT_EQ(driver.notices(), "");
}

TEST_F(Cutscenes, OnePressSkipsOneAndItPlaysAgainOnlyFromThePauseMenu) {
    Driver driver{home, launch_with(meeting)};
    driver.tap({Key::enter, Key::enter, Key::z});
    EXPECT_EQ(driver.screen(), "play");
    Driver later{home, launch_with(meeting)};
    later.tap({Key::enter, Key::enter});
    ASSERT_EQ(later.screen(), "play");
    later.tap({Key::escape});
    later.click_on("Watch the story, and restart");
    EXPECT_EQ(later.screen(), "cutscene");
}

TEST_F(Cutscenes, TheLastOneComesBeforeTheEnding) {
    Driver driver{home, launch_with(meeting)};
    driver.tap({Key::enter, Key::enter});
    clear_selected_stage(driver);
    driver.tap({Key::enter});
    ASSERT_EQ(driver.screen(), "cutscene");
    driver.click({});
    EXPECT_EQ(driver.screen(), "ending");
    driver.frames(1);
    EXPECT_EQ(driver.game.ui().sounds.music.name, "ending");
}

TEST_F(Cutscenes, ABrokenOneIsNamedAndTheStageStartsAllTheSame) {
    Driver driver{home, launch_with("version = 1\n[[step]]\nactor = 'hero'\n")};
    driver.tap({Key::enter, Key::enter});
    EXPECT_EQ(driver.screen(), "play");
    EXPECT_THAT(driver.notices(), HasSubstr("meeting.toml: line 2: the first step of 'hero'"));
}

TEST_F(Cutscenes, CheckNamesWhatAScriptAsksForThatDoesNotExist) {
    const std::string placed = "at = [1, 1]\n";
    EXPECT_THAT(problems_of(placed + "actor = 'hero'\nlook = 'slep'"),
                HasSubstr("meeting.toml: line 2: there is no look 'slep' (did you mean 'sleep'"));
    EXPECT_THAT(problems_of(placed + "actor = 'a'\nkind = 'walkr'"), HasSubstr("no kind 'walkr'"));
    EXPECT_THAT(problems_of(placed + "actor = 'a'\nkind = 'tusker'\nlook = 'fly'"),
                HasSubstr("no look 'fly'"));
    EXPECT_THAT(problems_of(placed + "actor = 'a'\nlook = 'treee'"), HasSubstr("no look 'treee'"));
    EXPECT_THAT(problems_of(placed + "actor = 'a'"), HasSubstr("must give a look or a kind"));
    EXPECT_THAT(problems_of("sound = 'honk'"), HasSubstr("no sound 'honk'"));
    EXPECT_THAT(problems_of("music = 'waltz'"), HasSubstr("no tune 'waltz'"));
}

TEST_F(Cutscenes, ItsMapMustBeInsideThePack) {
    home.write("outside.txt", "#\n");
    launch_with("version = 1\nmap = '../outside.txt'\n[[step]]\nsay = 'Hi'");
    EXPECT_THAT(run_game(home, {"check", "pack"}).err, HasSubstr("outside the pack"));
}

TEST_F(Cutscenes, AnExportedPackHasItsSceneryAndCheckListsItsWordsToTranslate) {
    launch_with(meeting);
    const Ended exported = run_game(home, {"pack", "export", "pack", "out.zip"});
    ASSERT_EQ(exported.status, 0) << exported.err;
    const Ended checked = run_game(home, {"check", "out.zip"});
    EXPECT_EQ(checked.status, 0) << checked.err;
    EXPECT_THAT(checked.out + checked.err, HasSubstr("Hello"));
}

} // namespace
} // namespace ledgehop::test
