#include "desktop/renderer.hpp"
#include "desktop/sfml_versions.hpp"
#include "support/desktop.hpp"
#include "support/driver.hpp"
#include "ui/geometry.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

namespace ledgehop::test {
namespace {

/// Run in a process of its own, since SFML talks to the display until the program ends. Returns how
/// many pixels differ by more than rounding does.
int pixels_apart(const paint::Canvas& canvas, const paint::Atlas& atlas) {
    sf::RenderWindow window;
    desktop::sfml::open_window(window, ui::screen, "Test", desktop::sfml::WindowStyle::usual);
    const auto drawn_by = [&](desktop::Rasterizer rasterizer) {
        desktop::Renderer renderer{rasterizer};
        renderer.draw(canvas, atlas, window, ui::whole_screen);
        return renderer.snapshot();
    };
    const paint::Image card = drawn_by(desktop::Rasterizer::graphics_card);
    const paint::Image processor = drawn_by(desktop::Rasterizer::processor);
    int count = 0;
    for (int y = 0; y < ui::screen.h; ++y) {
        for (int x = 0; x < ui::screen.w; ++x) {
            const paint::Color a = card[{x, y}];
            const paint::Color b = processor[{x, y}];
            const int apart = std::max(
                {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
            count += apart > 8 ? 1 : 0;
        }
    }
    return count;
}

TEST(RendererDeathTest, TheGraphicsCardAndTheProcessorDrawAStageAlike) {
    const Scratch home;
    const Desktop display{home};
    app::Launch launch = launch_in(home);
    launch.files.map = source_file("maps/examples/vine.txt");
    Driver driver{home, launch};
    driver.hold(Key::right, 50);
    const auto compare = [&] {
        setenv("DISPLAY", display.variable().substr(std::size("DISPLAY")).c_str(), 1);
        const int count = pixels_apart(driver.canvas, driver.game.ui().art.atlas());
        std::fprintf(stderr, "%d pixels differ\n", count);
        std::_Exit(count < 100 ? 0 : 1);
    };
    EXPECT_EXIT(compare(), testing::ExitedWithCode(0), "pixels differ");
}

} // namespace
} // namespace ledgehop::test
