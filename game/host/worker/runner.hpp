#pragma once

#include "host/plugins.hpp"
#include "host/worker/worker.hpp"
#include "sim/fault.hpp"
#include "sim/picture.hpp"
#include "sim/reload.hpp"
#include "sim/report.hpp"

#include <memory>
#include <span>
#include <vector>

namespace ledgehop::host {

/// A world, and the report of the tick that led to it.
struct TickResult {
    sim::World world;
    sim::TickReport report;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(world, report);
    }
};

struct StepRequest;

/// Runs a world a few ticks at a time, for play. The runner always holds the last good world. When
/// a plugin fails, its kind goes dormant and the same ticks run again.
class Runner {
public:
    /// Starts the stage. May throw Interrupted.
    explicit Runner(Game game);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const level::Level& level() const { return *game_.level; }
    [[nodiscard]] const sim::World& world() const { return now_.world; }
    /// The report of the last tick.
    [[nodiscard]] const sim::TickReport& report() const { return now_.report; }

    /// Runs a tick for each input. After Interrupted, none of the ticks has run.
    void advance(std::span<const sim::TickInput> inputs, bool wants_queries = false);
    /// Goes to another world of the same game.
    void go_to(sim::World world);
    /// Carries the running stage over to changed plugins, a changed tuning or a changed map.
    void reload(Game game);

    /// Starts the stage afresh, with changed plugins, tuning or map.
    void restart(Game game);

    /// Runs the `draw` hooks for one frame. A kind whose hook crashes or hangs plays on, and is not
    /// asked to draw again until a reload.
    [[nodiscard]] sim::Picture draw(sim::PictureRequest frame);

    /// The faults since the last call.
    [[nodiscard]] std::vector<sim::Fault> take_faults();

private:
    /// Loads the game's plugins afresh, and runs the spawn hooks that are due.
    void begin(const sim::DueSpawnHooks& due);
    void run(StepRequest request);
    void try_once(StepRequest& request, std::span<const sim::Fault> faults);
    [[nodiscard]] std::string ask_worker(const StepRequest& request);

    Game game_;
    TickResult now_;
    std::vector<sim::Fault> faults_;

    std::unique_ptr<Worker> worker_;
    bool worker_is_behind_ = false;
    std::vector<std::size_t> undrawn_kinds_;

    // Used only in process.
    Activity activity_;
    sim::Rules rules_;
    TickResult next_;
};

} // namespace ledgehop::host
