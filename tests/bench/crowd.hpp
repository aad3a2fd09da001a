#pragma once

#include "sim/stage.hpp"

#include <benchmark/benchmark.h>

#include <vector>

namespace ledgehop::bench {

inline constexpr int ledge_tiles = 9;
inline constexpr int walkers_a_ledge = 5;
inline constexpr int ledges_a_row = 100;

/// Walkers on floating ledges, with the player on one of its own.
inline sim::Stage crowd_of(int walkers) {
    constexpr int columns = ledges_a_row * (ledge_tiles + 1);
    const int rows = 3 * (1 + (walkers / walkers_a_ledge + ledges_a_row - 1) / ledges_a_row);
    std::vector<sim::Things> cells;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            cells.push_back(
                row % 3 == 2 && column % (ledge_tiles + 1) != ledge_tiles ? sim::thing::solid : 0);
    cells[columns] = sim::thing::player;

    std::vector<sim::Placement> placed;
    for (int index = 0; index < walkers; ++index) {
        const int ledge = index / walkers_a_ledge;
        placed.push_back({{ledge % ledges_a_row * (ledge_tiles + 1) + index % walkers_a_ledge * 2,
                           4 + ledge / ledges_a_row * 3},
                          "walker",
                          {},
                          {}});
    }
    return {columns, cells, placed};
}

/// Adds a column with the time for each of that many things an iteration.
inline void report_time_for_each(benchmark::State& state, const char* thing, std::int64_t count) {
    state.counters[thing] = {static_cast<double>(count),
                             benchmark::Counter::kIsIterationInvariantRate |
                                 benchmark::Counter::kInvert};
}

/// By the whole program so far.
[[nodiscard]] std::int64_t allocations();

} // namespace ledgehop::bench
