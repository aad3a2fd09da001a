#pragma once

#include "sim/body_ticks.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

namespace ledgehop::plot {

/// One flat piece of what a run leaves to be drawn.
struct Sample {
    enum class Type : std::uint8_t { segment, event, velocity };
    static constexpr int player = -1;

    Type type = Type::segment;
    Event event = Event::jump;
    int kind = player; ///< Or an index into the catalog.
    int tick = 0;
    Point from; ///< Of a body's centre; for an event, where it happened.
    Point to;
    Vec2 least; ///< The velocity over the ticks since the last such sample.
    Vec2 most;
};

/// One value that an enemy gave to `tick.watch`.
struct WatchSample {
    Id id = 0;
    int tick = 0;
    float value = 0;
    std::array<char, 33> name{}; ///< Cut to fit, and ending in a zero.
};

struct Survey {
    std::vector<Sample> samples;
    std::vector<WatchSample> watches;
    sim::World start; ///< As the enemies' spawn hooks leave it.
    int ticks = 0;
};

/// Follows the first few numbers that are watched in a run, with a bounded number of samples.
class WatchSurveyor {
public:
    static constexpr std::size_t most_series = 6;

    WatchSurveyor(const level::Level& level, int ticks);

    void operator()(const sim::World& world, const sim::TickReport& report,
                    const std::function<void(const WatchSample&)>& emit);

private:
    int stride_;
    std::vector<std::pair<Id, std::string>> series_;
};

/// Thins a run into samples. Their number is bounded however long the run or large the crowd.
class Surveyor {
public:
    Surveyor(const level::Level& level, int ticks);

    void operator()(const sim::World& world, const sim::TickReport& report,
                    const std::function<void(const Sample&)>& emit);

private:
    void survey_velocity(const sim::World& world, const std::function<void(const Sample&)>& emit);

    const level::Level* level_;
    int ticks_;
    int path_stride_;  ///< Ticks between the points of an enemy's path.
    int chart_stride_; ///< Likewise for the player's path and velocity.
    std::int64_t enemy_budget_;
    std::int64_t event_budget_;
    sim::BodyTicks records_;
    std::unordered_map<Id, Point> last_points_;
    std::optional<Sample> velocity_;
};

} // namespace ledgehop::plot
