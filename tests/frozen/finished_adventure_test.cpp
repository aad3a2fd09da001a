// v2/finished/ is the data folder of 2.0.0 after it had played the stored routes of every stage of
// its adventure. Only the maps' paths in the ghosts have been changed, to those of an installed
// game. medals.txt lists the medal that 2.0.0 gave each stage.
#include "adventure/adventure.hpp"
#include "support/driver.hpp"
#include "support/process.hpp"

#include <fstream>

namespace ledgehop::test {
namespace {

class FinishedAdventure : public testing::Test {
protected:
    static app::Launch launch_finished(const Scratch& home) {
        fs::copy(source_file("tests/frozen/v2/finished"), home / "data",
                 fs::copy_options::recursive);
        app::Launch launch = launch_in(home);
        launch.packs = {{"adventure", adventure()}};
        return launch;
    }

    Scratch home;
    Driver driver{home, launch_finished(home)};
    app::GameData& data = driver.game.data();
    const app::ListedPack& pack = data.launch.packs.front();
    std::vector<saves::StageProgress> progress =
        data.stage_progress_in(pack, data.catalog_for(pack));
};

TEST_F(FinishedAdventure, KeepsEveryClearGemAndMedalAndTheTimesOfUnchangedStages) {
    std::ifstream medals{home / "data/medals.txt"};
    std::string file;
    int count = 0;
    for (int medal = 0; medals >> file >> medal; ++count) {
        const packs::PackStage& stage = adventure_stage(fs::path{file}.stem().string());
        const saves::StageProgress& own =
            progress.at(std::size_t(&stage - adventure().stages.data()));
        ASSERT_TRUE(own.is_cleared && own.is_open) << file;
        EXPECT_EQ(own.record->prizes, 0b111) << file;
        EXPECT_EQ(own.record->medal, medal) << file;
        EXPECT_EQ(own.record->best_ticks.has_value(), stage.file == file) << file;
    }
    EXPECT_EQ(count, 30);
    EXPECT_EQ(driver.notices(), "");
}

TEST_F(FinishedAdventure, HasTheNewFirstAndLastStagesOpenAndItsCoinsToSpend) {
    for (std::size_t index = 0; const packs::PackStage& stage : adventure().stages)
        EXPECT_EQ(progress[index++].is_open, !stage.is_hidden) << stage.file;
    EXPECT_GT(data.profile.coins_to_spend("adventure"), 1000);
    driver.tap({Key::enter});
    EXPECT_TRUE(driver.find_text(adventure().stages.back().title)) << "the last stage is selected";
}

TEST_F(FinishedAdventure, LONG_EachGhostStillPlaysOnTheMapThatItWasMadeOn) {
    int count = 0;
    for (const fs::directory_entry& ghost : fs::directory_iterator{home / "data/ghosts"}) {
        const fs::path map = saves::read_replay(ghost.path()).recording.value().map.file;
        const Ended played =
            run_game(home, {"sim", adventure().folder / map.filename(), "--replay", ghost.path()});
        EXPECT_EQ(played.status, 0) << played.err;
        EXPECT_EQ(parse_log(played.out).at(0).text("outcome"), "cleared") << map;
        ++count;
    }
    EXPECT_EQ(count, 30);
}

} // namespace
} // namespace ledgehop::test
