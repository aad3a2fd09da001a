// The editor's screen as the window drives it, short of the graphics card.
#include "adventure/adventure.hpp"
#include "base/numbers.hpp"
#include "bench/course.hpp"
#include "editor/screens/editor_screen.hpp"
#include "editor/screens/layout.hpp"
#include "maps/map_writers.hpp"
#include "support/driver.hpp"

#include <benchmark/benchmark.h>

#include <thread>

namespace ledgehop::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Duration = std::chrono::duration<double>;

struct OpenEditor {
    OpenEditor(const std::string& name, const std::string& text) {
        open({home.write(name, text), {}, {}});
    }
    explicit OpenEditor(const maps::LevelFiles& files) { open(files); }

    void open(const maps::LevelFiles& files) {
        screen = std::make_shared<editor::EditorScreen>(
            editor::Services{driver.game.ui(), driver.game, driver.game.data(),
                             std::make_shared<editor::Workspace>()},
            files);
        driver.game.ui().screens.go_to(screen);
    }

    /// Paces itself at 60 frames a second. Returns how long the change and the frame took.
    double frame_with(const std::function<void()>& change) {
        const Clock::time_point start = Clock::now();
        change();
        driver.canvas.clear();
        driver.frames(1);
        const double seconds = Duration{Clock::now() - start}.count();
        std::this_thread::sleep_until(start + Duration{1.0 / 60});
        return seconds;
    }

    void click(level::Cell cell) {
        screen->session().view.reveal(cell.box().center());
        driver.click(screen->session().view.to_screen(cell.box().center()));
        driver.game.handle({test::EventType::release});
    }

    void undo() {
        driver.down(test::Key::left_ctrl);
        driver.tap({test::Key::z});
        driver.up(test::Key::left_ctrl);
    }

    test::Scratch home;
    test::Driver driver{home, test::launch_pack(home)};
    std::shared_ptr<editor::EditorScreen> screen;
};

/// The time is that of the frame with the change. `slowest` is of all frames, among them those
/// that start the solver, take in its news and write the draft.
void edit_a_million_cells(benchmark::State& state, editor::Tool tool) {
    const std::string sky = std::string(1000, '.') + "\n";
    OpenEditor open{"map.txt", test::repeated(sky, 998) + "P" + test::repeated("........w.", 99) +
                                   "........G\n" + std::string(1000, '#') + "\n"};
    open.screen->session().bench.tool = tool;
    double slowest = 0;
    for (bool undoes = false; [[maybe_unused]] auto each : state) {
        state.SetIterationTime(open.frame_with([&] {
            undoes ? open.undo() : open.click({5, 995});
        }));
        if (open.screen->session().has_unsaved_work() == undoes)
            state.SkipWithError("the map did not change");
        undoes = !undoes;
        for (int rest = 0; rest < 20; ++rest)
            slowest = std::max(slowest, open.frame_with([] {}));
    }
    state.counters["slowest"] = slowest;
}
BENCHMARK_CAPTURE(edit_a_million_cells, brush, editor::Tool::brush)
    ->UseManualTime()
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(edit_a_million_cells, fill, editor::Tool::fill)
    ->UseManualTime()
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

/// The frame in which a back wall fills a map of that many columns and 30 rows, and the frames that
/// follow.
void fill_a_wall(benchmark::State& state) {
    const auto columns = static_cast<std::size_t>(state.range(0));
    OpenEditor open{"map.txt", test::repeated(std::string(columns, '.') + "\n", 28) + "P" +
                                   std::string(columns - 2, '.') + "G\n" +
                                   std::string(columns, '#')};
    open.screen->session().bench.choose(maps::DecorLayer::walls, {"planks"});
    open.screen->session().bench.tool = editor::Tool::fill;
    double slowest = 0;
    for ([[maybe_unused]] auto each : state) {
        state.SetIterationTime(open.frame_with([&] { open.click({5, 25}); }));
        for (int rest = 0; rest < 100; ++rest)
            slowest = std::max(slowest, open.frame_with([] {}));
        open.undo();
    }
    state.counters["slowest"] = slowest;
}
BENCHMARK(fill_a_wall)
    ->Arg(200)
    ->Arg(8000)
    ->UseManualTime()
    ->Iterations(2)
    ->Unit(benchmark::kMillisecond);

/// From choosing Make, with that many stages of 200 columns, to the frame with the first page's
/// last thumbnail.
void open_make(benchmark::State& state) {
    constexpr int cards_on_a_page = 12;
    const host::Game game = course_of(5, 13);
    const test::Scratch home;
    for (int stage = 0; stage < state.range(0); ++stage)
        home.write(fmt::format("data/maps/{}.tmj", stage),
                   maps::format_tiled_map(game.level->stage, game.level->catalog, ""));
    test::Driver driver{home, test::launch_pack(home)};
    for ([[maybe_unused]] auto each : state) {
        driver.game.open_editor();
        for (int frame = 0; frame <= cards_on_a_page; ++frame)
            driver.frames(1);
    }
}
BENCHMARK(open_make)->Arg(12)->Arg(2000)->Iterations(3)->Unit(benchmark::kMillisecond);

/// From a click to the frame that shows a route, or the area reached so far.
void editors_answer(benchmark::State& state, bool is_walled_off) {
    const host::Game game = course_of(5, 13);
    OpenEditor open{"map.tmj", maps::format_tiled_map(game.level->stage, game.level->catalog, "")};
    editor::EditorSession& session = open.screen->session();
    if (is_walled_off)
        editor::paint(session.document, level::CellRange{{190, 8}, {190, 16}}, {});
    for (int column = 0; [[maybe_unused]] auto each : state) {
        const Clock::time_point start = Clock::now();
        open.frame_with([&] { open.click({column++, 2}); });
        while (session.findings() == nullptr || (!session.findings()->solve_report.route &&
                                                 session.findings()->solve_report.reached.empty()))
            open.frame_with([] {});
        state.SetIterationTime(Duration{Clock::now() - start}.count());
    }
}
BENCHMARK_CAPTURE(editors_answer, route, false)
    ->UseManualTime()
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(editors_answer, area, true)
    ->UseManualTime()
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

/// Paints one block somewhere within `spread` cells of the route, four times on each stage. The
/// time runs from the click to the frame with a verdict, and the counters are of all edits.
void editors_answer_on_the_adventure(benchmark::State& state, int spread) {
    std::uint32_t random = 1;
    const auto below = [&](std::size_t end) { return base::next_random(random) % end; };
    const auto offset = [&] {
        return static_cast<int>(below(2 * static_cast<std::size_t>(spread) + 1)) - spread;
    };
    std::vector<double> times;
    double broken = 0;
    for (auto stage = test::adventure().stages.begin(); [[maybe_unused]] auto each : state) {
        OpenEditor open{test::adventure().files_of(*stage++, {})};
        const editor::EditorSession& session = open.screen->session();
        const auto seconds_to_answer = [&](const std::function<void()>& change) {
            constexpr std::chrono::seconds patience{3};
            const Clock::time_point start = Clock::now();
            open.frame_with(change);
            while (
                (session.findings() == nullptr || session.findings()->solve_report.path.empty()) &&
                Clock::now() < start + patience)
                open.frame_with([] {});
            return Duration{Clock::now() - start}.count();
        };
        seconds_to_answer([] {});
        const std::vector<Point> path = session.findings()->solve_report.path;
        for (int edits = 0; edits < 4;) {
            const level::Cell cell =
                level::cell_of(path.at(below(path.size()))) + level::Cell{offset(), offset()};
            if (!session.stage().contains(cell) || !session.stage().at(cell).empty() ||
                !session.document.grid().bodies_at(cell).empty())
                continue;
            for (int rest = 0; rest < 12; ++rest)
                open.frame_with([] {});
            times.push_back(seconds_to_answer([&] { open.click(cell); }));
            broken += session.findings()->solve_report.known_route ? 0 : 1;
            seconds_to_answer([&] { open.undo(); });
            ++edits;
        }
    }
    std::ranges::sort(times);
    state.counters["median"] = times.at(times.size() / 2);
    state.counters["nine_in_ten"] = times.at(times.size() * 9 / 10);
    state.counters["broke_the_route"] = broken / static_cast<double>(times.size());
}
BENCHMARK_CAPTURE(editors_answer_on_the_adventure, near_the_route, 4)->Iterations(30);
BENCHMARK_CAPTURE(editors_answer_on_the_adventure, on_the_route, 0)->Iterations(30);

} // namespace
} // namespace ledgehop::bench
