#include "support/drawings.hpp"
#include "support/driver.hpp"
#include "support/pixels.hpp"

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

TEST(Watch, TheNoticeOfAReloadLeavesTheTimeBarInSight) {
    const Scratch home;
    app::Launch launch = launch_map(home, "P...\n####\n");
    launch.watch = true;
    Driver driver{home, launch};
    home.write("map.txt", "P....\n#####\n");
    driver.frames(10);
    ASSERT_EQ(driver.notices(), "Reloaded map.txt\n");
    driver.tap({Key::f2});
    const auto time_bar = [&] {
        driver.frames(0);
        return pixels_in(driver.canvas, driver.game.ui().art, {0, ui::screen.h - 36, 300, 36});
    };
    const auto with_notice = time_bar();
    driver.game.ui().notices = {};
    EXPECT_TRUE(time_bar() == with_notice);
}

TEST(Watch, NoticesKeepClearOfTheHeroWhereverItIs) {
    const Scratch home;
    for (const int height : {0, 4, 8, 13}) {
        Driver driver{home, launch_map(home, repeated(".....\n", 15 - height) + ".P...\n" +
                                                 repeated("#####\n", 1 + height))};
        driver.frames(30);
        const auto picture_of = [&](Rect area) {
            driver.frames(0);
            return pixels_in(driver.canvas, driver.game.ui().art, area);
        };
        const Rect hero = driver.game.ui().screens.top()->kept_clear().grown(-24, -24);
        const Rect edge{0, 0, 24, ui::screen.h};
        const auto before = std::pair{picture_of(hero), picture_of(edge)};
        for (const char* word : {"one ", "two ", "three "})
            driver.game.ui().notices.tell(repeated(word, 100));
        EXPECT_TRUE(picture_of(hero) == before.first) << height;
        EXPECT_FALSE(picture_of(edge) == before.second) << height;
    }
}

TEST(Watch, AChangeToHowTheStageStartsAsksForARestart) {
    const Scratch home;
    app::Launch launch = launch_map(home, "P.....s.\n########\n");
    home.write("map.legend.toml", "perch = ['s']");
    launch.files.tunings = {home.write("tuning.toml", "")};
    launch.watch = true;
    Driver driver{home, launch, {fixture("puppets")}};
    driver.frames(5);
    home.write("tuning.toml", "[player]\nmax_speed = 100");
    driver.frames(20);
    EXPECT_EQ(driver.notices(), "Reloaded tuning.toml\n");

    home.write("tuning.toml", "[enemy.perch]\nheight = 64");
    driver.frames(20);
    EXPECT_THAT(driver.notices(), HasSubstr("starts differently. Hold R to restart"));
    driver.hold(Key::r, 70);
    EXPECT_THAT(driver.notices(), testing::Not(HasSubstr("Hold R")));
    home.write("tuning.toml", "[enemy.perch]\nheight = 64\n[player]\nmax_speed = 90");
    driver.frames(20);
    EXPECT_EQ(driver.notices(), "Reloaded tuning.toml\n");
}

TEST(Watch, ASoundThatIsGivenAPlaceIsHeardOnlyFromThere) {
    const Scratch home;
    home.write("map.legend.toml", "census = ['c']");
    const auto sounds_on = [&](const std::string& row) {
        Driver driver{
            home, launch_map(home, row + "\n" + std::string(170, '#')), {fixture("puppets")}};
        driver.game.advance(std::chrono::duration<double>{1.0 / 30});
        return base::names_of(driver.game.ui().sounds.effects);
    };
    EXPECT_THAT(sounds_on("cP" + std::string(168, '.')), testing::IsEmpty());
    EXPECT_THAT(sounds_on("c" + std::string(155, '.') + "P" + std::string(13, '.')),
                testing::Contains("coin"));
}

TEST(Watch, ASavedLdtkProjectOrImageTakesEffect) {
    const Scratch home;
    const auto save = [&](const std::string& kind) {
        home.write(
            "w.ldtk",
            ldtk::project({ldtk::level(
                "A", {3, 2},
                {ldtk::entities({ldtk::entity("Player", {0, 0}), ldtk::entity(kind, {2, 0})}),
                 ldtk::int_grid({".1.", "111"},
                                R"(,"autoLayerTiles":[{"px":[0,16],"src":[0,0]}])")})}));
    };
    save("Walker");
    home.write("a.legend.toml", "map.art = true");
    app::Launch launch = launch_in(home);
    launch.files.map = home.write("a.level", "version = 1\nproject = 'w.ldtk'\nlevel = 'A'");
    launch.watch = true;
    Driver driver{home, launch};
    const auto has_own_art = [&] {
        return std::ranges::any_of(driver.canvas.quads(),
                                   [](const paint::Quad& quad) { return quad.atlas != nullptr; });
    };
    driver.frames(5);
    EXPECT_THAT(driver.notices(), HasSubstr("tiles.png: there is no such file"));
    EXPECT_FALSE(has_own_art());
    home.write("tiles.png", plain_png({16, 16}, {}));
    driver.frames(10);
    EXPECT_TRUE(has_own_art());
    save("Hopper");
    driver.frames(10);
    EXPECT_EQ(driver.records(1).back().text("kind"), "hopper");
}

TEST(Watch, AStagePlaysItsOwnTuneOrElseItsThemes) {
    const Scratch home;
    home.write("music/Mine.ogg", "bytes");
    home.write("map.legend.toml", "map.theme = 'cave'");
    app::Launch launch = launch_map(home, "P...\n####\n");
    launch.watch = true;
    Driver driver{home, launch};
    driver.frames(1);
    EXPECT_EQ(driver.game.ui().sounds.music, ui::Tune{"cave"});
    home.write("map.legend.toml", "map.music = 'mine'");
    driver.frames(10);
    ASSERT_NE(driver.game.ui().sounds.music.bytes, nullptr);
    EXPECT_EQ(*driver.game.ui().sounds.music.bytes, "bytes");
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
