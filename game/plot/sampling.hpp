#pragma once

#include "sim/body_ticks.hpp"
#include "sim/picture.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

namespace ledgehop::plot {

/// One thing to draw: a piece of a path, an event or a velocity. Sent from a worker as raw bytes.
struct PlotSample {
    enum class Type : std::uint8_t { segment, event, velocity };
    static constexpr int player = -1;
    static constexpr int second_player = -2;

    Type type = Type::segment;
    Event event = Event::jump;
    int kind = player; ///< Or an index into the catalog.
    int tick = 0;
    Point from; ///< A body's centre, or the place of an event.
    Point to;
    Vec2 least; ///< The range of the velocity since the last such sample.
    Vec2 most;

    [[nodiscard]] bool is_of_player() const { return kind < 0; }
};

/// One value that an enemy gave to `tick.watch`.
struct WatchSample {
    Id id = 0;
    int tick = 0;
    float value = 0;
    std::array<char, 33> name{}; ///< Cut to fit, and ending in a zero.
};

struct PlotData {
    std::vector<PlotSample> samples;
    std::vector<WatchSample> watches;
    sim::World start;     ///< The world after the spawn hooks.
    sim::Picture picture; ///< Of `start`.
    int ticks = 0;
};

/// Follows the first few numbers that are watched in a run, with a bounded number of samples.
class WatchSampler {
public:
    static constexpr std::size_t most_series = 6;

    WatchSampler(const level::Level& level, int ticks);

    void operator()(const sim::World& world, const sim::TickReport& report,
                    const std::function<void(const WatchSample&)>& emit);

private:
    int stride_;
    std::vector<std::pair<Id, std::string>> series_;
};

/// Thins a run into samples. Their number is bounded however long the run or large the crowd.
class PathSampler {
public:
    PathSampler(const level::Level& level, int ticks);

    void operator()(const sim::World& world, const sim::TickReport& report,
                    const std::function<void(const PlotSample&)>& emit);

private:
    /// The end of one body's path.
    struct PathEnd {
        Point emitted; ///< Where its last segment ended.
        Point latest;  ///< Where the body was after the last tick.
    };

    void sample_velocity(const sim::World& world, sim::PlayerIndex index,
                         const std::function<void(const PlotSample&)>& emit);

    const level::Level* level_;
    int ticks_;
    int path_stride_;  ///< Ticks between the points of an enemy's path.
    int chart_stride_; ///< Ticks between the points of the player's path and velocity.
    std::int64_t enemy_budget_;
    std::int64_t event_budget_;
    sim::BodyTicks records_;
    std::unordered_map<std::int64_t, PathEnd> path_ends_; ///< By an enemy's id, or a player's kind.
    sim::PerPlayer<std::optional<PlotSample>> velocities_;
};

} // namespace ledgehop::plot
