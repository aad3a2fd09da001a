#include "cli/command.hpp"

namespace ledgehop::test {
namespace {

class Recording : public Command {
protected:
    Recording() {
        home.write("glide.csv", "glider,0,0,0,0,0,0,0,0,0,0,0\nplayer,0,0,0,0,0,0,0,0,0,0,0\n1,1,1,"
                                "1,1,1,1,1,1,1,1,1\n");
        home.write("keys", "70\n30 right\n50");
        hash = summary({"sim", "glide.csv", "--plugins", fixture("glider_fast"), "--replay", "keys",
                        "--record", "r"})
                   .text("hash");
    }

    static Words play_back(const std::string& plugin, const std::string& map = "glide.csv") {
        return {"sim", map, "--plugins", fixture(plugin), "--replay", "r"};
    }

    std::string hash;
};

TEST_F(Recording, PlaysBackBitForBitAlsoWithARebuiltPluginThatBehavesTheSame) {
    EXPECT_EQ(summary(play_back("glider_fast")).text("hash"), hash);
    EXPECT_EQ(summary(play_back("glider_rebuilt")).text("hash"), hash);
}

TEST_F(Recording, ThatNoLongerMatchesSaysWhereAndWhatHasChanged) {
    expect_failure(play_back("glider_still"), "r: the run differs from the recording at tick 60. "
                                              "What has changed: the plugin for 'glider'");
    Words tuned = play_back("glider_fast");
    tuned.insert(tuned.end(), {"--tuning", home.write("t.toml", "[player]\nmax_speed = 100")});
    expect_failure(tuned,
                   "at tick 120 (it still matched at tick 60). What has changed: the tuning");
    expect_failure(
        play_back("glider_fast",
                  home.write("ends.csv", "glider,0,0,0,0,0,0,0,0,0,0,0\nplayer,goal\n1,1\n")),
        "What has changed: the map");
}

class RecordedTuning : public Command {
protected:
    RecordedTuning() {
        home.write("p/pack.toml", "version = 1\n[[stage]]\nfile = 'a.txt'\ntuning = 'slow.toml'");
        home.write("p/a.txt", home.read("map.txt"));
        home.write("p/slow.toml", slow);
        home.write("keys", "70 right");
    }

    std::string recorded(const Words& arguments) const {
        return summary(joined(joined({"sim"}, arguments), {"--replay", "keys", "--record", "r"}))
            .text("hash");
    }

    std::string played(const std::string& map) const {
        return summary({"sim", map, "--replay", "r"}).text("hash");
    }

    const std::string slow =
        "[player]\nmax_speed = 50.1\nwall_jump = true\n[enemy.walker]\nspeed = 7.3";
};

TEST_F(RecordedTuning, AStageThatIsNamedAloneHasItsPacksTuning) {
    EXPECT_EQ(recorded({"p/a.txt"}), recorded({"map.txt", "--tuning", "p/slow.toml"}));
    EXPECT_NE(recorded({"p/a.txt"}), recorded({"map.txt"}));
}

TEST_F(RecordedTuning, ARecordingHoldsItsTuning) {
    const std::string hash = recorded({"p/a.txt"});
    home.write("p/slow.toml", "[player]\nmax_speed = 99");
    EXPECT_EQ(played("p/a.txt"), hash);
    EXPECT_EQ(played("map.txt"), hash);
}

TEST_F(RecordedTuning, OneFromVersionTwoFindsItsTuningByItsFingerprint) {
    const std::string untuned = recorded({"map.txt"});
    EXPECT_EQ(played("p/a.txt"), untuned) << "a stage that was named alone had no tuning then";

    const std::string tuned = recorded({"map.txt", "--tuning", "p/slow.toml"});
    home.write("r", run(home, {"grep", "-v", "^tune ", "r"}).out);
    EXPECT_EQ(played("map.txt"), tuned);
}

} // namespace
} // namespace ledgehop::test
