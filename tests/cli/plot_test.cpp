#include "cli/command.hpp"
#include "paint/colors.hpp"
#include "paint/images/png.hpp"

#include <boost/endian/conversion.hpp>

#include <set>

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

TEST_F(Command, PlotDrawsAJumpAboveTheMapAsItDrawsOneInside) {
    home.write("r", "5\n60 right jump");
    const auto rows_of_the_path = [&](const std::string& sky) {
        home.write("m.txt", sky + "P.............\n##############\n");
        EXPECT_EQ(game({"plot", "m.txt", "m.png", "--replay", "r"}).status, 0);
        const paint::Image image = paint::load_png(home / "m.png");
        std::set<int> rows;
        // The path is the first unbroken run of rows in its colour.
        for (int y = 0; y < image.size().h && (rows.empty() || rows.contains(y - 1)); ++y)
            for (int x = 0; x < image.size().w; ++x)
                if (image[{x, y}] == paint::color::navy)
                    rows.insert(y);
        return static_cast<double>(rows.size());
    };
    const double inside = rows_of_the_path(".\n.\n.\n.\n.\n");
    EXPECT_GT(inside, 150);
    EXPECT_NEAR(rows_of_the_path(""), inside, 8);
}

TEST_F(Command, PlotDrawsNoPathFromADoorToWhereItLeads) {
    std::string row = "player,door dx=30";
    std::string ground = "1,1";
    for (int column = 2; column < 50; ++column) {
        row += ",0";
        ground += ",1";
    }
    std::string keys;
    for (int press = 0; press < 30; ++press)
        keys += "1 right up\n1 right\n";
    home.write("door.csv", row + "\n" + ground + "\n");
    home.write("r", keys);
    ASSERT_EQ(game({"plot", "door.csv", "door.png", "--replay", "r"}).status, 0);

    const paint::Image image = paint::load_png(home / "door.png");
    constexpr Rect map{90, 104, 50 * tile_size, 2 * tile_size};
    std::set<int> columns;
    for (int y = map.y; y < map.bottom(); ++y)
        for (int x = 0; x < map.w; ++x)
            if (image[{map.x + x, y}] == paint::color::navy)
                columns.insert(x / tile_size);
    EXPECT_TRUE(columns.contains(32)) << "the path goes on beyond the door";
    EXPECT_FALSE(columns.contains(15));
}

} // namespace
} // namespace ledgehop::test
