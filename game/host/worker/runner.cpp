#include "host/worker/runner.hpp"

#include "host/worker/interruption.hpp"
#include "host/worker/wire.hpp"
#include "sim/step.hpp"

#include <utility>

namespace ledgehop::host {
namespace {

void run_ticks(Moment& moment, std::span<const Input> inputs, bool wants_queries,
               const sim::Rules& rules) {
    moment.report.wants_queries = wants_queries;
    for (const Input input : inputs)
        sim::step(moment.world, input, rules, moment.report);
}

/// Asks a worker to run some ticks.
struct StepRequest {
    std::optional<sim::World> from; ///< If not given, it goes on from the last answer.
    std::vector<Input> inputs;
    bool wants_queries = false;

    template <class Archive>
    void serialize(Archive& archive) {
        flat(archive, inputs, wants_queries);
        archive(from);
    }
};

/// Answers its start, and then each request, with a Moment.
struct PlayTask {
    Game game;
    Moment moment;
    sim::DueSpawnHooks due;

    void operator()(const os::Channel& parent, Activity& activity) {
        const sim::Rules rules = make_rules(game, activity);
        sim::run_due_hooks(moment.world, due, rules);
        parent.send(encode(moment));
        while (const std::optional<os::Channel::Message> message = parent.receive()) {
            auto request = decode<StepRequest>(message->bytes);
            if (request.from)
                moment.world = std::move(*request.from);
            run_ticks(moment, request.inputs, request.wants_queries, rules);
            parent.send(encode(moment));
        }
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(game, moment, due.is_empty_world, due.rebuilt_kinds);
    }
};

} // namespace

Runner::Runner(Game game) : game_{std::move(game)}, now_{sim::empty_world(level()), {}} {
    begin({.is_empty_world = true});
}

void Runner::advance(std::span<const Input> inputs, bool wants_queries) {
    retry_until_sound([&] {
        if (game_.isolation == Isolation::in_process) {
            next_.world = now_.world;
            run_ticks(next_, inputs, wants_queries, rules_);
            std::swap(now_, next_);
            return;
        }
        if (!worker_)
            start_worker({});
        StepRequest request{std::nullopt, {inputs.begin(), inputs.end()}, wants_queries};
        if (std::exchange(worker_is_behind_, false))
            request.from = now_.world;
        worker_->send(encode(request));
        await_moment();
    });
}

void Runner::go_to(sim::World world) {
    now_.world = std::move(world);
    now_.report.clear();
    worker_is_behind_ = true;
}

void Runner::reload(Game game) {
    const InterruptScope uninterrupted{nullptr}; // The old world is given up at once.
    const Game before = std::exchange(game_, std::move(game));
    sim::Draft draft = sim::carry_over(now_.world, *before.level, level());
    // A frozen tick can then still be inspected. The report names kinds by their places.
    sim::TickReport report = now_.report;
    go_to(std::move(draft.world));
    if (!draft.due.is_empty_world &&
        base::names_of(before.level->catalog.kinds) == base::names_of(level().catalog.kinds))
        now_.report = std::move(report);
    begin(draft.due);
}

void Runner::restart(Game game) {
    const InterruptScope uninterrupted{nullptr};
    game_ = std::move(game);
    go_to(sim::empty_world(level()));
    begin({.is_empty_world = true});
}

std::vector<sim::Fault> Runner::take_faults() {
    return std::exchange(faults_, {});
}

void Runner::begin(const sim::DueSpawnHooks& due) {
    retry_until_sound([&] {
        if (game_.isolation == Isolation::guarded)
            return start_worker(due);
        rules_ = make_rules(game_, activity_);
        next_ = now_;
        sim::run_due_hooks(next_.world, due, rules_);
        std::swap(now_, next_);
    });
}

void Runner::start_worker(const sim::DueSpawnHooks& due) {
    worker_.reset();
    worker_ = std::make_unique<Worker>(PlayTask{game_, now_, due},
                                       base::names_of(level().catalog.kinds), patience_in_play);
    worker_is_behind_ = false;
    await_moment();
}

void Runner::await_moment() {
    do
        throw_if_interrupted();
    while (!worker_->wait(Watchdog::interval));
    now_ = decode<Moment>(worker_->receive().value());
}

void Runner::retry_until_sound(const std::function<void()>& attempt) {
    const std::size_t earlier_faults = faults_.size();
    // This ends, because each failure leaves one kind fewer that can fail.
    while (true) {
        try {
            return attempt();
        } catch (const sim::FaultError& error) {
            worker_.reset();
            now_.world.pools.at(error.fault.pool).dormant = true;
            faults_.push_back(error.fault);
        } catch (const Interrupted&) {
            worker_.reset();
            // These faults belong to ticks that have not run after all.
            for (; faults_.size() > earlier_faults; faults_.pop_back())
                now_.world.pools[faults_.back().pool].dormant = false;
            throw;
        }
    }
}

} // namespace ledgehop::host
