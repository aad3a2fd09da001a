// The Windows game, against the one for Linux that the other tests have checked.
#include "windows/wine.hpp"

namespace ledgehop::test {
namespace {

class SameResults : public OnWindows {
protected:
    /// A recording fails the command if one of its hashes differs.
    void expect_the_same(const Words& arguments, const Words& on_windows = {},
                         const Words& on_linux = {}) const {
        const Ended expected = run_game(home, joined(arguments, on_linux));
        const Ended ended = game(joined(arguments, on_windows));
        ASSERT_EQ(expected.status, 0) << expected.err;
        EXPECT_EQ(ended.status, 0) << ended.err;
        EXPECT_THAT(ended.out, testing::HasSubstr("\"hash\""));
        EXPECT_EQ(ended.out, expected.out) << arguments.at(1);
    }

    void expect_the_same_log(const Words& arguments, const Words& on_windows = {},
                             const Words& on_linux = {}) const {
        expect_the_same(arguments, joined(on_windows, {"--trace", "windows.log"}),
                        joined(on_linux, {"--trace", "linux.log"}));
        EXPECT_TRUE(home.read("windows.log") == home.read("linux.log")) << arguments.at(1);
    }

    const fs::path frozen = source_file("tests/frozen/v1");
};

TEST_F(SameResults, ForTheRecordingOfVersionOneWithItsPlugin) {
    build_dll("tests/frozen/v1/veteran.c", "veteran.dll");
    expect_the_same_log({"sim", frozen / "map.csv", "--replay", frozen / "run.replay"},
                        {"--plugins", "veteran.dll"}, {"--plugins", fixture("veteran")});
}

TEST_F(SameResults, ForTheRecordingsOfLaterVersionsWithTheirModules) {
    for (const fs::path& release : {source_file("tests/frozen/v2"), source_file("tests/frozen/v3")})
        expect_the_same_log({"sim", release / "pack/one.txt", "--replay", release / "run.replay"});
}

TEST_F(SameResults, ForTheGhostOfVersionOne) {
    expect_the_same_log({"sim", source_file("maps/campaign/1-1.txt"), "--replay",
                         frozen / "ghosts/628b78ec84f0453b-2269.replay"});
}

TEST_F(SameResults, OnEveryTickOfTheLongRuns) {
    for (const std::string name : {"1", "2", "3", "4"}) {
        const std::string keys = home.read(frozen / "runs" / (name + ".replay"));
        home.write("keys.replay",
                   "version 1\nassist endless_lives\nassist invincible\n" + keys + "end\n");
        expect_the_same_log({"sim", frozen / "runs" / (name + ".csv"), "--replay", "keys.replay"});
    }
}

TEST_F(SameResults, ForEveryQuestionAboutTerrain) {
    build_dll("tests/frozen/v1/examiner.cpp", "examiner.dll");
    home.write("legend.toml", "examiner = ['o']");
    for (int terrain = 0; terrain < 20; ++terrain)
        expect_the_same_log({"sim", frozen / "terrain" / (std::to_string(terrain) + ".txt"),
                             "--legend", "legend.toml", "--ticks", "200"},
                            {"--plugins", "examiner.dll"}, {"--plugins", fixture("examiner")});
}

TEST_F(SameResults, ForTheRecordingsOfEveryBundledStage) {
    int count = 0;
    for (const fs::path& pack : {source_file("maps/campaign"), source_file("maps/adventure")})
        for (const fs::directory_entry& entry : fs::directory_iterator{pack / "replays"}) {
            const fs::path& recording = entry.path();
            const std::string name = recording.stem();
            // A stage's further routes are named STAGE-all and STAGE-secret.
            const std::string stage =
                fs::exists(pack / (name + ".txt")) ? name : name.substr(0, name.rfind('-'));
            expect_the_same({"sim", pack / (stage + ".txt"), "--replay", recording});
            ++count;
        }
    EXPECT_EQ(count, 111);
}

TEST_F(SameResults, ForAPackWithAModuleThatWasMadeOnLinux) {
    home.copy_in(wine().unpacked() / "share/ledgehop/packs/burrs.zip", "いが の パック.zip");
    const std::string stage = "いが の パック.zip/thicket.txt";
    ASSERT_EQ(run_game(home, {"solve", stage, "--record", "run.replay"}).status, 0);
    expect_the_same_log({"sim", stage, "--replay", "run.replay"});
    EXPECT_THAT(home.read("windows.log"), testing::HasSubstr("\"burr\""));
}

} // namespace
} // namespace ledgehop::test
