#pragma once

#include "testkit/sketch.hpp"

namespace ledgehop::bench {

/// So many times a stretch of 40 columns, with two pits, a wall, spikes and four enemies.
inline host::Game course_of(int spans, std::size_t rows_of_sky) {
    const std::vector<std::string> stretch{
        "...........f............##..............", "........................##..............",
        "......w..........s......##..^^...h......", "#########.....#####################....#"};
    std::vector<std::string> rows(stretch.size());
    for (int repeat = 0; repeat < spans; ++repeat)
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] += stretch[row];
    rows[2].front() = 'P';
    rows[2].back() = 'G';
    rows.insert(rows.begin(), rows_of_sky, std::string(rows[0].size(), '.'));
    return testkit::game_from_sketch(rows, {{{'f', "flyer"}, {'s', "spiny"}, {'h', "hopper"}}});
}

} // namespace ledgehop::bench
