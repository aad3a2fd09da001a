#include "packs/pack.hpp"
#include "support/log_records.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

packs::Pack campaign() {
    return packs::read_pack(source_file("maps/campaign"));
}

TEST(CampaignPack, HasThreeWorldsOfFourAndCheckFindsNothingWrong) {
    const Scratch home;
    const Ended checked = run_game(home, {"check", campaign().folder});
    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(checked.err, "");
    std::string worlds;
    for (const packs::PackStage& stage : campaign().stages)
        worlds += stage.theme.front();
    EXPECT_EQ(worlds, "mmmmcccctttt");
}

class CampaignStage : public testing::TestWithParam<std::size_t> {
protected:
    Scratch home;
    packs::PackStage stage = campaign().stages.at(GetParam());
    std::string map = campaign().folder / stage.file;
};

TEST_P(CampaignStage, ItsCommittedReplayClearsItInTwentySecondsOrMore) {
    const Ended played = run_game(home, {"sim", map, "--replay", campaign().replay_of(stage)});
    EXPECT_EQ(played.status, 0)
        << played.err << "Remake the replays: cmake --build build/release --target replays";
    const LogRecord summary = parse_log(played.out).at(0);
    EXPECT_EQ(summary.text("outcome"), "cleared");
    EXPECT_EQ(summary["deaths"], 0);
    EXPECT_GE(summary["ticks"], 20 * 60);
}

TEST_P(CampaignStage, LONG_ItsMainRouteNeedsNoExpertJump) {
    home.write("weak.toml", "[player]\nmax_speed = 220\njump_speed = 610\n");
    const Ended solved = run_game(home, {"solve", map, "--tuning", "weak.toml"});
    EXPECT_EQ(solved.status, 0) << solved.out;
}

INSTANTIATE_TEST_SUITE_P(All, CampaignStage, testing::Range<std::size_t>(0, 12));

} // namespace
} // namespace ledgehop::test
