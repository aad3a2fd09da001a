#include "app/progress.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using saves::StageRecord;

class Records : public testing::Test {
protected:
    /// The first stage's record, as a newly started game finds it.
    [[nodiscard]] std::optional<StageRecord> shown() const {
        Driver driver{home, launch};
        return driver.game.data()
            .stage_progress_in(launch.packs[0], driver.game.data().registry.plugins().catalog)[0]
            .record;
    }

    void clear_first_stage() const {
        Driver driver{home, launch};
        driver.tap({Key::enter});
        driver.click({100, 100});
        driver.hold(Key::right, 300);
        ASSERT_EQ(driver.screen(), "stage clear");
    }

    void save_as_version_one(const std::string& pack) const {
        home.write(
            "data/progress.toml",
            "version = 1\n[[stage]]\npack = '" + pack +
                "'\nfile = 'a.txt'\nbest_ticks = 40\ncoins = 0\ncoins_on_stage = 7\n[end]\n");
    }

    void lengthen() const { home.write("pack/a.txt", "P...........G\n#############\n"); }

    Scratch home;
    app::Launch launch = launch_pack(home);
};

TEST_F(Records, AnEditedMapHasItsOwnTimesAndTheOlderOnesAreKept) {
    clear_first_stage();
    const std::string original = home.read("pack/a.txt");
    lengthen();
    EXPECT_EQ(shown(), (StageRecord{{}, {}, 1, 1}));
    clear_first_stage();
    EXPECT_EQ(shown(), (StageRecord{87, {}, 0, 0}));

    home.write("pack/a.txt", original);
    EXPECT_EQ(shown(), (StageRecord{52, {}, 1, 1}));
    EXPECT_TRUE(profile_in(home).ghost_of(first_stage()));
}

TEST_F(Records, OneFromVersionOneAdoptsTheMapAsItIsWhenFirstSeen) {
    save_as_version_one("test");
    saves::Profile other_copy = profile_in(home);
    EXPECT_EQ(shown(), (StageRecord{40, {}, 0, 1}));
    other_copy.add_result({"another", "x.txt", 1}, {9, {}, 0, 0}, {});
    lengthen();
    EXPECT_EQ(shown(), (StageRecord{{}, {}, 0, 1}));
}

TEST_F(Records, APackWhoseFolderIsNotNamedInUtf8KeepsThemApartFromAnother) {
    launch.packs[0].id = "packs/\x8A\xE5";
    save_as_version_one("packs/\uFFFD\uFFFD");
    clear_first_stage();
    EXPECT_EQ(shown(), (StageRecord{40, {}, 1, 1}));
    launch.packs[0].id = "packs/\x8B\xE5";
    EXPECT_EQ(shown(), std::nullopt);
}

} // namespace
} // namespace ledgehop::test
