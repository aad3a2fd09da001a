#include "cli/command.hpp"
#include "paint/png.hpp"

#include <boost/endian/conversion.hpp>

namespace ledgehop::test {
namespace {

TEST_F(Command, PlotDrawsChartsForAReplayAndScalesAHugeMapDown) {
    home.write("r", "30 right jump");
    ASSERT_EQ(game({"plot", "map.txt", "patrols.png"}).status, 0);
    ASSERT_EQ(game({"plot", "map.txt", "run.png", "--replay", "r"}).status, 0);
    EXPECT_GT(paint::load_png(home / "run.png").size().h,
              paint::load_png(home / "patrols.png").size().h + 400);

    home.write("huge.txt", "P.w" + std::string(60'000, '.') + "\n" + std::string(60'000, '#'));
    ASSERT_EQ(game({"plot", "huge.txt", "huge.png"}).status, 0);
    const std::string png = home.read("huge.png");
    ASSERT_TRUE(png.starts_with("\x89PNG"));
    EXPECT_LT(boost::endian::load_big_u32(reinterpret_cast<const unsigned char*>(&png.at(16))),
              7000U)
        << "its width";
    expect_failure({"plot", "map.txt", "out.jpg"}, "must end in .png", 2);
}

} // namespace
} // namespace ledgehop::test
