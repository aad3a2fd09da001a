#include "ui/geometry.hpp"
#include "view/crowd.hpp"

#include <gtest/gtest.h>

namespace ledgehop::test {
namespace {

TEST(Crowd, ASwarmIsThinnedButALoneBodyAndAnotherKindStillShow) {
    sim::World world;
    world.pools.resize(2);
    const auto add = [&](std::size_t kind, int x) {
        Body body;
        body.box = {x, 100, 20, 20};
        world.pools[kind].add(body, {}, {});
    };
    for (int count = 0; count < 20'000; ++count)
        add(0, 100);
    add(0, 300);
    add(0, 5000);
    add(1, 100);

    const std::vector<sim::Slot> shown = view::enemies_to_show(world, ui::whole_screen);
    ASSERT_EQ(shown.size(), 502U);
    EXPECT_EQ(shown[500].index, 20'000U);
    EXPECT_EQ(shown[501].kind, 1U);
}

} // namespace
} // namespace ledgehop::test
