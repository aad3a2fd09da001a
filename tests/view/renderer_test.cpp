#include "support/games.hpp"
#include "view/renderer.hpp"

#include <gmock/gmock.h>

namespace ledgehop::test {
namespace {

TEST(Scaling, KeepsTheScreensShapeAndCentresIt) {
    EXPECT_EQ(view::fit_screen({1920, 1200}, false), (Rect{0, 60, 1920, 1080}));
    EXPECT_EQ(view::fit_screen({1600, 900}, false), (Rect{0, 0, 1600, 900}));
    EXPECT_EQ(view::fit_screen({1600, 900}, true), (Rect{320, 180, 960, 540}));
    EXPECT_EQ(view::fit_screen({480, 540}, true), (Rect{0, 135, 480, 270}));
}

} // namespace
} // namespace ledgehop::test
