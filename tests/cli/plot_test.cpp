#include "cli/command.hpp"
#include "paint/png.hpp"

namespace ledgehop::test {
namespace {

TEST_F(Command, PlotDrawsChartsForAReplayAndScalesAHugeMapDown) {
    home.write("r", "30 right jump");
    ASSERT_EQ(game({"plot", "map.txt", "patrols.png"}).status, 0);
    ASSERT_EQ(game({"plot", "map.txt", "run.png", "--replay", "r"}).status, 0);
    EXPECT_GT(paint::load_png(home / "run.png").getSize().y,
              paint::load_png(home / "patrols.png").getSize().y + 400);

    home.write("huge.txt", "P.w" + std::string(60'000, '.') + "\n" + std::string(60'000, '#'));
    ASSERT_EQ(game({"plot", "huge.txt", "huge.png"}).status, 0);
    sf::Image huge;
    ASSERT_TRUE(huge.loadFromFile(home / "huge.png"));
    EXPECT_LT(huge.getSize().x, 7000U);
    expect_failure({"plot", "map.txt", "out.jpg"}, "must end in .png", 2);
}

} // namespace
} // namespace ledgehop::test
