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

} // namespace
} // namespace ledgehop::test
