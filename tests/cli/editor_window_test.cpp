#include "support/desktop.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

namespace ledgehop::test {
namespace {

/// A map of 20 x 5 cells opens at full size, in the middle of the view.
class EditorWindow : public testing::Test {
protected:
    static constexpr int map_left = 263;
    static constexpr int map_top = 184;

    EditorWindow() { home.write("map.txt", with_floor("##................##")); }

    static std::string with_floor(const std::string& floor) {
        const std::string sky = std::string(20, '.') + "\n";
        return sky + sky + sky + "P..................G\n" + floor + "\n";
    }

    static void point_at(const GameWindow& window, int x, int y) {
        window.send({"search", "--name", "Ledgehop", "mousemove", "--window", "%1",
                     std::to_string(x), std::to_string(y)});
    }

    static void drag_along_floor(const GameWindow& window, int from, int to, const char* button) {
        point_at(window, map_left + from * 32 + 16, map_top + 4 * 32 + 16);
        window.send({"mousedown", button});
        point_at(window, map_left + to * 32 + 16, map_top + 4 * 32 + 16);
        window.send({"mouseup", button});
    }

    [[nodiscard]] bool is_saved_with(const std::string& floor) const {
        return eventually([&] { return home.read("map.txt") == with_floor(floor); });
    }

    Scratch home;
    Desktop desktop{home};
};

TEST_F(EditorWindow, LONG_TheMouseBridgesAPitAndTheSolverFindsTheWay) {
    GameWindow window{home, desktop, {"edit", "map.txt"}};
    ASSERT_TRUE(window.says("verdict: Not sure"));
    drag_along_floor(window, 2, 17, "1");
    drag_along_floor(window, 9, 10, "3");
    ASSERT_TRUE(window.says("verdict: Can be won"));

    point_at(window, 104, 220); // The palette's second picture, the platform.
    window.send({"click", "1"});
    drag_along_floor(window, 10, 9, "1");
    window.tap("ctrl+s");
    ASSERT_TRUE(is_saved_with("#########==#########"));
    window.send({"key", "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+s"});
    ASSERT_TRUE(is_saved_with("#########..#########"));

    window.tap("F5");
    ASSERT_TRUE(window.reaches("play"));
    window.tap("F5");
    ASSERT_TRUE(window.reaches("editor"));
    window.tap("Escape");
    ASSERT_TRUE(window.reaches("make"));
    window.tap("Escape");
    EXPECT_EQ(window.process().wait().status, 0);
}

TEST_F(EditorWindow, LONG_WorkOutlivesAKill) {
    {
        GameWindow window{home, desktop, {"edit", "map.txt"}};
        drag_along_floor(window, 2, 2, "1");
        ASSERT_TRUE(
            eventually([&] { return fs::exists(home / "data/ledgehop/drafts/1/stage.tmj"); }));
        window.process().end_with(SIGKILL);
    }
    const GameWindow window{home, desktop, {"edit"}};
    ASSERT_TRUE(window.reaches("recovery"));
    window.send({"key", "Return", "ctrl+s"});
    EXPECT_TRUE(is_saved_with("###...............##"));
}

} // namespace
} // namespace ledgehop::test
