#include "support/driver.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

using testing::HasSubstr;

TEST(Watch, ABrokenMapLeavesTheLastOneRunningAndAMendedOneTakesEffect) {
    const Scratch home;
    app::Launch launch = launch_map(home, "P...\n####\n");
    launch.files.tunings = {home.write("tuning.toml", "")};
    launch.watch = true;
    Driver driver{home, launch};
    driver.game.handle({EventType::focus_lost});
    home.write("map.txt", "P.?.\n####\n");
    driver.frames(10);
    EXPECT_THAT(driver.notices(), HasSubstr("line 1, column 3: '?' is not a map character"));
    EXPECT_EQ(driver.player()["tick"], 10);

    home.write("map.txt", "P#.w.\n#####\n");
    home.write("tuning.toml", "[enemy.walker]\nspeed = 5");
    driver.frames(10);
    EXPECT_EQ(driver.notices(), "Reloaded tuning.toml, map.txt\n");
    EXPECT_EQ(driver.records(1).back()["vx"], -5);
    driver.game.quit();
    EXPECT_THAT(home.read("data/last.replay"), HasSubstr("\nend reload"));
}

TEST(Watch, ASavedTilesetTakesEffect) {
    const Scratch home;
    const auto save_tileset = [&](const std::string& kind) {
        home.write(
            "set.tsx",
            "<tileset><tile id='0' type='solid'/><tile id='1' type='player'/><tile id='2' type='" +
                kind + "'/></tileset>");
    };
    save_tileset("walker");
    app::Launch launch = launch_in(home);
    launch.files.map = home.write(
        "map.tmx",
        "<map width='3' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
        "source='set.tsx'/>"
        "<layer width='3' height='2'><data encoding='csv'>2,1,3,1,1,1</data></layer></map>");
    launch.watch = true;
    Driver driver{home, launch};
    driver.frames(5);
    save_tileset("hopper");
    driver.frames(10);
    EXPECT_EQ(driver.notices(), "Reloaded set.tsx\n");
    EXPECT_EQ(driver.records(1).back().text("kind"), "hopper");
}

} // namespace
} // namespace ledgehop::test
