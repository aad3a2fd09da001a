#pragma once

#include "physics/terrain.hpp"
#include "solver/search/device_hints.hpp"

#include <cstdint>
#include <limits>
#include <queue>
#include <vector>

namespace ledgehop::solver {

/// What a way through air that no plain jump reaches is taken to cost. Devices and powers can make
/// either guess badly wrong, so searches take turns with both.
enum class Flying : std::uint8_t { costly, cheap };

/// How many tiles each cell is from a win, along paths that a jump might take. This is
/// Dijkstra's algorithm from the winning cells, run only as far as each query needs.
class Distances {
public:
    static constexpr std::int32_t no_way = 1 << 29;
    static constexpr int drop_cost = 60; ///< For going down through a platform.

    /// Once the time `allowance` is spent, the cells not yet measured have `no_way`.
    Distances(const level::Level& level, std::vector<level::Cell> wins, DeviceHints hints,
              Clock::duration allowance);

    /// Measures from those cells instead, or from the winning cells if there are none.
    void aim_at(const std::vector<level::Cell>& cells, Flying flying);
    [[nodiscard]] bool is_aimed_at_a_win() const { return aims_.empty(); }

    [[nodiscard]] std::int32_t from(level::Cell cell);
    /// Whether the player could stay in that cell.
    [[nodiscard]] bool is_foothold(level::Cell cell) const;
    /// Within the map or just above it, and not a permanent wall.
    [[nodiscard]] bool is_open(level::Cell cell) const;

private:
    using QueuedCell = std::pair<std::int32_t, level::Cell>;

    [[nodiscard]] std::size_t index_of(level::Cell cell) const;
    [[nodiscard]] std::vector<std::uint8_t> jump_reach() const;
    void offer_wins();
    void offer(level::Cell cell, std::int32_t distance);
    void spread_once();

    const level::Level& level_;
    const level::StageMap& stage_;
    physics::Terrain terrain_{stage_};
    std::vector<level::Cell> wins_;
    DeviceHints hints_;
    Clock::duration time_left_;
    std::vector<level::Cell> aims_;
    Flying flying_ = Flying::costly;
    std::vector<std::int32_t> distances_;
    // Known distances lie in this range of indices, so `aim_at` clears only the range.
    std::size_t first_known_ = std::numeric_limits<std::size_t>::max();
    std::size_t end_of_known_ = 0;
    std::vector<std::uint8_t> reach_;
    std::priority_queue<QueuedCell, std::vector<QueuedCell>, std::greater<>> queue_;
};

} // namespace ledgehop::solver
