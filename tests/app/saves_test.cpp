#include "app/progress.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ledgehop::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void add_time(saves::Profile& profile, const std::string& stage, int ticks) {
    profile.add_result({"test", stage, 1}, {ticks, {}, 1, 2}, {});
}

TEST(Saves, SettingsAndProgressReadBackAsTheyWereWritten) {
    saves::Settings settings{10, 20, true, true, false, false, 70, true, true, 50};
    settings.language = "ja";
    settings.keys["jump"] = {"\\", "'"};
    settings.use_pads = false;
    settings.window_width = 700;
    settings.window_height = 500;
    settings.last_pack = "packs/\x8A\x5E";
    EXPECT_EQ(saves::parse_settings(saves::format_settings(settings), ""), settings);
    const saves::Progress progress{
        {{{"a \"b\"", "\u86D9.csv"}, {5, 4, 3, 9}},
         {{"\x8A\x5E", "d", ~0ULL}, {{}, 4, 0, 0, 1, 2, 3, 2}}},
        {{"\x8A\x5E", {"id", "A\n\"title\"", "\u86D9"}, "/packs/\x8A\x5E", {0, ~0ULL}},
         {"b", {}, ""}},
        {{"\x8A\x5E", {{"a\n.txt", 7, {"b", "c"}, 3, true}, {"d"}}}}};
    EXPECT_EQ(saves::parse_progress(saves::format_progress(progress), ""), progress);
}

TEST(Saves, AFileThatIsCutOffAnywhereIsNoticed) {
    const std::string text = saves::format_progress({{{first_stage(), {1234, 99, 3, 9}}}});
    for (std::size_t length = 0; length < text.size() - 1; ++length)
        EXPECT_NE(
            error_of([&] { static_cast<void>(saves::parse_progress(text.substr(0, length), "")); }),
            "")
            << length;
}

TEST(Saves, WithAnEmptyCutOffOrNewerFileTheGameStartsSaysSoAndKeepsIt) {
    for (const auto& [text, cause] : {std::pair{"", "is empty"},
                                      {"version = 1\n", "is cut off"},
                                      {"version = 9\nx = 1\n", "newer game"}}) {
        const Scratch home;
        home.write("data/progress.toml", text);
        home.write("data/progress.toml.kept-1", "an earlier one");
        home.write("config/settings.toml", text);
        Driver driver{home, launch_pack(home)};
        driver.frames(1);
        EXPECT_THAT(driver.notices(),
                    testing::AllOf(HasSubstr(cause), HasSubstr("progress.toml.kept-2"),
                                   HasSubstr("settings.toml.kept-1")));

        driver.tap({Key::enter});
        clear_selected_stage(driver);
        EXPECT_TRUE(fs::exists(home / "data/progress.toml.kept-2"));
        EXPECT_EQ(home.read("data/progress.toml.kept-2"), text);
        EXPECT_EQ(home.read("data/progress.toml.kept-1"), "an earlier one");
        EXPECT_TRUE(profile_in(home).record_of(first_stage()));
    }
}

TEST(Saves, TwoCopiesOfTheGameKeepEachOthersSettings) {
    const Scratch home;
    saves::Profile one = profile_in(home);
    saves::Profile other = profile_in(home);
    one.settings.keys["jump"] = {"B"};
    one.settings.music_volume = 10;
    one.save_settings();
    other.settings.language = "ja";
    other.settings.music_volume = 20;
    other.save_settings();
    one.settings.flashes = false;
    one.save_settings();

    saves::Settings expected{.music_volume = 20, .flashes = false, .language = "ja"};
    expected.keys["jump"] = {"B"};
    EXPECT_EQ(profile_in(home).settings, expected);
}

TEST(Saves, AFullDiskLosesNothingThatWasSaved) {
    const Scratch home;
    saves::Profile profile = profile_in(home);
    add_time(profile, "a.txt", 100);
    const std::string saved = home.read("data/progress.toml");

    // A write past this limit fails halfway, as one to a full disk does.
    rlimit normal{};
    getrlimit(RLIMIT_FSIZE, &normal);
    const rlimit full{20, normal.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    add_time(profile, "b.txt", 200);
    setrlimit(RLIMIT_FSIZE, &normal);

    EXPECT_THAT(profile.take_problems(),
                ElementsAre(HasSubstr("progress.toml: cannot be written")));
    EXPECT_EQ(home.read("data/progress.toml"), saved);
    EXPECT_EQ(std::distance(fs::directory_iterator{home / "data"}, {}), 2)
        << "no temporary file is left";
    add_time(profile, "c.txt", 300);
    EXPECT_TRUE(profile_in(home).record_of({"test", "b.txt", 1}))
        << "the next save makes up for it";
}

TEST(Saves, AFolderThatCannotBeWrittenDoesNotStopPlay) {
    const Scratch home;
    home.write("data", "a file where the folder should be");
    Driver driver{home, launch_pack(home)};
    driver.tap({Key::enter});
    clear_selected_stage(driver);
    EXPECT_THAT(driver.notices(), HasSubstr("data: cannot be made: Not a directory"));
    clear_selected_stage(driver);
}

TEST(Saves, TwoCopiesRunningAtOnceLoseNoneOfEachOthersProgress) {
    const Scratch home;
    saves::Profile profile = profile_in(home);
    const pid_t other = fork();
    for (int stage = 0; stage < 20; ++stage)
        add_time(profile, (other == 0 ? "theirs" : "ours") + std::to_string(stage), 100);
    add_time(profile, "shared", other == 0 ? 50 : 70);
    if (other == 0)
        _exit(0);
    waitpid(other, nullptr, 0);

    const saves::StageRecords progress =
        saves::parse_progress(home.read("data/progress.toml"), "").records;
    EXPECT_EQ(progress.size(), 41U);
    EXPECT_EQ(progress.at({"test", "shared", 1}).best_ticks, 50);
}

TEST(Saves, BeingKilledAtAnyMomentLeavesNoDamagedSave) {
    const Scratch home;
    for (int round = 0; round < 40; ++round) {
        const pid_t saver = fork();
        if (saver == 0) {
            saves::Profile profile = profile_in(home);
            for (unsigned stage = 0;; ++stage)
                add_time(profile, std::to_string(stage % 50), 100 - round);
        }
        usleep(static_cast<useconds_t>(3000 + round * 371));
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        ASSERT_THAT(profile_in(home).take_problems(), testing::IsEmpty());
    }
}

TEST(Saves, AStartRemovesWhatAKilledGameLeft) {
    const Scratch home;
    for (const std::string folder : {"config", "data", "data/ghosts"}) {
        const std::string left = home.write(folder + "/.ledgehop-2147483647.tmp", "");
        profile_in(home);
        EXPECT_FALSE(fs::exists(left)) << folder;
    }
}

TEST(LastAttempt, IsKeptAsSoonAsAPluginFails) {
    const Scratch home;
    home.copy_in(fixture("glider_crashing"), "mods/glider.so");
    home.write("map.legend.toml", "glider = ['g']");
    Driver driver{home, launch_map(home, "Pg..\n####\n")};
    driver.frames(40);
    EXPECT_THAT(home.read("data/last.replay"), HasSubstr("\n30\nend fault: enemy 'glider'"));
}

} // namespace
} // namespace ledgehop::test
