#include "host/worker/runner.hpp"
#include "paint/rasterize.hpp"
#include "support/games.hpp"
#include "support/places.hpp"
#include "view/screen.hpp"
#include "view/stage_view.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <set>

namespace ledgehop::test {
namespace {

paint::Canvas first_frame(paint::Art& art, const host::Game& game) {
    const host::Runner runner{game};
    paint::Canvas canvas{view::screen};
    view::StageView{art, "meadow", game.level, runner.world()}.draw(canvas, runner.world(), {});
    return canvas;
}

TEST(StageView, ShowsAShadedPictureEvenOfABareMap) {
    paint::Art art{source_file("assets")};
    const paint::Image image = paint::rasterize(
        first_frame(art, game_from("player,0,walker\n1,1,1\n", test_plugins())), art.atlas());
    std::set<std::uint32_t> colors;
    for (int y = 238; y < 302; ++y)
        for (int x = 432; x < 528; ++x)
            colors.insert(std::bit_cast<std::uint32_t>(image[{x, y}]));
    EXPECT_GE(colors.size(), 16U);
}

TEST(StageView, DrawsNoMoreForAHugeMapThanForWhatIsInSight) {
    paint::Art art{source_file("assets")};
    const auto quads_for = [&](std::size_t columns) {
        std::string map = "player";
        std::string floor = "\n1";
        for (std::size_t column = 0; column < columns; ++column) {
            map += ",walker";
            floor += ",1";
        }
        return first_frame(art, game_from(map + floor, test_plugins())).quads().size();
    };
    EXPECT_EQ(quads_for(20'000), quads_for(50));
}

} // namespace
} // namespace ledgehop::test
