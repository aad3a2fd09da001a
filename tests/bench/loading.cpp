#include "bench/crowd.hpp"
#include "maps/grid/csv_map.hpp"
#include "maps/map_writers.hpp"
#include "support/games.hpp"

#include <malloc.h>

namespace ledgehop::bench {
namespace {

std::size_t heap_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// Reads the CSV of a crowd, and notes the memory that the map then holds.
Work loading(int walkers, int times, double& bytes_a_cell) {
    const level::Catalog& catalog = test::test_plugins().catalog;
    maps::MapFile crowd{crowd_of(walkers), {}, base::Problems{""}, {}};
    const double cells = crowd.stage.columns() * crowd.stage.rows();
    return {[&catalog, &bytes_a_cell, cells, times, text = maps::format_csv_map(crowd, catalog)] {
                for (int time = 0; time < times; ++time) {
                    const std::size_t before = heap_in_use();
                    const maps::MapFile map = maps::parse_csv_map(text, "", catalog, {});
                    bytes_a_cell = static_cast<double>(heap_in_use() - before) / cells;
                }
            },
            cells * times};
}

void ten_times_the_map(benchmark::State& state) {
    compare(state, loading(100'000, 1, state.counters["subject_bytes"]),
            loading(10'000, 10, state.counters["baseline_bytes"]));
}
BENCHMARK(ten_times_the_map)->MinTime(2)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ledgehop::bench
