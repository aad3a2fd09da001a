#pragma once

#include "host/plugins.hpp"
#include "host/worker/worker.hpp"
#include "sim/fault.hpp"
#include "sim/reload.hpp"
#include "sim/report.hpp"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace ledgehop::host {

/// A world, and the report of the tick that led to it.
struct Moment {
    sim::World world;
    sim::TickReport report;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(world, report);
    }
};

/// Runs a world a few ticks at a time, for play. It always holds the last good world: when a plugin
/// fails, it makes that kind dormant and runs the same ticks again.
class Runner {
public:
    /// Starts the stage. May throw Interrupted.
    explicit Runner(Game game);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const level::Level& level() const { return *game_.level; }
    [[nodiscard]] const sim::World& world() const { return now_.world; }
    /// Of the last tick.
    [[nodiscard]] const sim::TickReport& report() const { return now_.report; }

    /// Runs a tick for each input. If it throws Interrupted, none of them has run.
    void advance(std::span<const Input> inputs, bool wants_queries = false);
    /// Goes to another world of the same game.
    void go_to(sim::World world);
    /// Carries the running stage over to changed plugins, a changed tuning or a changed map.
    void reload(Game game);

    /// Starts the stage afresh, with those changes.
    void restart(Game game);

    /// The faults since this was last called.
    [[nodiscard]] std::vector<sim::Fault> take_faults();

private:
    /// Takes up the game's plugins afresh.
    void begin(const sim::DueSpawnHooks& due);
    void start_worker(const sim::DueSpawnHooks& due);
    void await_moment();
    void retry_until_sound(const std::function<void()>& attempt);

    Game game_;
    Moment now_;
    std::vector<sim::Fault> faults_;

    std::unique_ptr<Worker> worker_;
    bool worker_is_behind_ = false;

    // In process.
    Activity activity_;
    sim::Rules rules_;
    Moment next_;
};

} // namespace ledgehop::host
