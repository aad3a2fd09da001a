// What version 1 stored or was built against must keep working. Nothing under v1/ may change.
#include "formats/encoding.hpp"
#include "formats/progress.hpp"
#include "formats/settings.hpp"
#include "support/log_records.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

const fs::path frozen = source_file("tests/frozen/v1");

TEST(VersionOne, APluginBuiltAgainstItsHeaderGetsTheSameAnswers) {
    const Scratch home;
    const Ended ended = run_game(home, {"sim", frozen / "map.csv", "--plugins", fixture("veteran"),
                                        "--ticks", "6", "--trace", "log"});
    ASSERT_EQ(ended.status, 0) << ended.err;
    const std::string log = home.read("log");
    EXPECT_EQ(records_of(log, 1).at(0).text("notes"),
              "1 0 256x96 4,1 1 0 44 1 224 2 2 1 walker 194 2339934983 1.00 1 4 1");
    EXPECT_TRUE(records_of(log, 2).at(0).has_event("defeat"));
    EXPECT_EQ(records_of(log, 3).at(1)["vx"], 30);
    EXPECT_TRUE(records_of(log, 3).back().has_event("vanish"));
}

TEST(VersionOne, ItsRecordingStillMatches) {
    const Scratch home;
    const Ended ended = run_game(home, {"sim", frozen / "map.csv", "--plugins", fixture("veteran"),
                                        "--replay", frozen / "run.replay"});
    EXPECT_EQ(ended.status, 0) << ended.err;
    EXPECT_THAT(
        ended.out,
        testing::StartsWith(
            R"({"outcome":"cleared","ticks":192,"deaths":1,"coins":0,"hash":"39e85e641fc17762","faults":[])"));
}

TEST(VersionOne, ItsSettingsOpenWhole) {
    const formats::Settings expected{10,
                                     20,
                                     true,
                                     true,
                                     false,
                                     false,
                                     70,
                                     true,
                                     true,
                                     50,
                                     {{"jump", {"Up", "K"}},
                                      {"left", {"H"}},
                                      {"pause", {"P"}},
                                      {"rewind", {"Backspace"}},
                                      {"right", {"L"}}},
                                     {{"jump", {"Button 2"}},
                                      {"left", {"D-pad left"}},
                                      {"pause", {"Button 7"}},
                                      {"rewind", {"Axis 2+"}},
                                      {"right", {"D-pad right"}}}};
    EXPECT_EQ(
        formats::parse_settings(formats::read_text(frozen / "settings.toml"), "settings.toml"),
        expected);
}

TEST(VersionOne, ItsProgressOpensWhole) {
    const formats::Progress expected{{{"campaign", "1-1.txt"}, {2269, 2100, 31, 80}},
                                     {{"packs/mine", "\u86D9.csv"}, {{}, 900, 0, 0}}};
    EXPECT_EQ(
        formats::parse_progress(formats::read_text(frozen / "progress.toml"), "progress.toml"),
        expected);
}

} // namespace
} // namespace ledgehop::test
