#include "bench/crowd.hpp"
#include "formats/csv_map.hpp"
#include "formats/map_writers.hpp"
#include "support/games.hpp"

#include <malloc.h>

namespace ledgehop::bench {
namespace {

std::size_t heap_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

void load_csv(benchmark::State& state) {
    const sim::Catalog& catalog = test::test_plugins().catalog;
    formats::MapFile crowd{
        crowd_of(static_cast<int>(state.range())), {}, formats::Problems{""}, {}};
    const std::string text = formats::format_csv_map(crowd, catalog);
    const int cells = crowd.stage.columns() * crowd.stage.rows();
    for ([[maybe_unused]] auto each : state) {
        const std::size_t before = heap_in_use();
        const formats::MapFile map = formats::parse_csv_map(text, "", catalog, {});
        state.counters["bytes_a_cell"] = static_cast<double>(heap_in_use() - before) / cells;
    }
    report_time_for_each(state, "cell", cells);
}
BENCHMARK(load_csv)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
