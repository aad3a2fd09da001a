// Frames of the adventure, as the window drives and draws them.
#include "adventure/adventure.hpp"
#include "desktop/renderer.hpp"
#include "desktop/sfml_versions.hpp"
#include "support/desktop.hpp"
#include "support/driver.hpp"
#include "ui/geometry.hpp"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <ctime>

namespace ledgehop::bench {
namespace {

/// Processor time, of all threads: software drawing uses every core.
double seconds_for(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Means, in seconds.
struct FrameCost {
    double listing = 0; ///< The tick, and the list of what to draw.
    double drawing = 0;

    [[nodiscard]] double whole() const { return listing + drawing; }
};

/// On the route to every gem.
FrameCost frame_cost_of(const packs::PackStage& stage, sf::RenderWindow& window) {
    const test::Scratch home;
    app::Launch launch = test::launch_in(home);
    launch.files = test::adventure().files_of(stage, {});
    launch.replay = saves::read_replay(test::route_of(stage, "all"));
    test::Driver driver{home, launch};
    driver.game.debug().log.reset();
    desktop::Renderer renderer{desktop::quickest_rasterizer()};
    const auto list = [&] {
        driver.canvas.clear();
        driver.frames(1);
    };
    const auto draw = [&] {
        renderer.draw(driver.canvas, driver.game.ui().art.atlas(), window, ui::whole_screen);
        window.display();
    };
    list();
    draw(); // The first sends the pictures to the graphics card.

    constexpr int frames_drawn = 30; // spread evenly, since to draw all would take minutes
    const int stride = launch.replay->inputs.length() / frames_drawn;
    FrameCost cost;
    for (int drawn = 0; drawn < frames_drawn; ++drawn) {
        for (int frame = 0; frame < stride; ++frame)
            cost.listing += seconds_for(list) / (stride * frames_drawn);
        cost.drawing += seconds_for(draw) / frames_drawn;
    }
    return cost;
}

/// The label names the stage.
void frame_of_heaviest_stage(benchmark::State& state) {
    // SFML talks to the display until the program ends.
    static const test::Scratch home;
    static const test::Desktop display{home};
    setenv("DISPLAY", display.variable().substr(std::size("DISPLAY")).c_str(), 1);
    sf::RenderWindow window;
    desktop::sfml::open_window(window, ui::screen, "Frames", desktop::sfml::WindowStyle::usual);
    for ([[maybe_unused]] auto each : state) {
        FrameCost heaviest;
        std::vector<double> all;
        for (const packs::PackStage& stage : test::adventure().stages) {
            const FrameCost cost = frame_cost_of(stage, window);
            all.push_back(cost.whole());
            if (cost.whole() < heaviest.whole())
                continue;
            heaviest = cost;
            state.SetLabel(stage.file);
        }
        std::ranges::sort(all);
        state.counters["median_stage"] = all.at(all.size() / 2);
        state.counters["listing"] = heaviest.listing;
        state.SetIterationTime(heaviest.whole());
    }
}
BENCHMARK(frame_of_heaviest_stage)->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
