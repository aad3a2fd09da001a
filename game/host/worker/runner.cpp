#include "host/worker/runner.hpp"

#include "host/worker/interruption.hpp"
#include "host/worker/recovery.hpp"
#include "host/worker/wire.hpp"
#include "sim/step.hpp"

#include <iterator>
#include <utility>

namespace ledgehop::host {

/// Asks for some ticks to be run.
struct StepRequest {
    std::vector<Input> inputs{};
    bool wants_queries = false;
    sim::DueSpawnHooks due{};         ///< For a request with no inputs.
    std::optional<sim::World> from{}; ///< If not given, the world of the last answer.

    /// Changes the last answer into the next.
    void carry_out(TickResult& answer, const sim::Rules& rules) {
        if (from)
            answer.world = std::move(*from);
        answer.report.clear();
        answer.report.wants_queries = wants_queries;
        if (inputs.empty())
            sim::run_due_hooks(answer.world, due, rules);
        for (const Input input : inputs)
            sim::step(answer.world, input, rules, answer.report);
    }

    template <class Archive>
    void serialize(Archive& archive) {
        flat(archive, inputs, wants_queries);
        archive(due.is_empty_world, due.rebuilt_kinds, from);
    }
};

namespace {

/// Answers each StepRequest with a TickResult.
struct PlayTask {
    Game game;

    void operator()(const os::Channel& parent, Activity& activity) const {
        const sim::Rules rules = make_rules(game, activity);
        TickResult answer;
        while (const std::optional<os::Channel::Packet> message = parent.receive()) {
            decode<StepRequest>(message->bytes).carry_out(answer, rules);
            parent.send(encode(answer));
        }
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(game);
    }
};

} // namespace

Runner::Runner(Game game) : game_{std::move(game)}, now_{sim::empty_world(level()), {}} {
    begin({.is_empty_world = true});
}

void Runner::advance(std::span<const Input> inputs, bool wants_queries) {
    run({{inputs.begin(), inputs.end()}, wants_queries});
}

void Runner::go_to(sim::World world) {
    now_.world = std::move(world);
    now_.report.clear();
    worker_is_behind_ = true;
}

void Runner::reload(Game game) {
    const InterruptScope uninterrupted{nullptr}; // The old world cannot be restored.
    const Game before = std::exchange(game_, std::move(game));
    sim::ReloadedWorld draft = sim::carry_over(now_.world, *before.level, level());
    // The report is kept so that a frozen tick can still be inspected. It names kinds by index, so
    // it is valid only while the list of kinds stays the same.
    sim::TickReport report = now_.report;
    go_to(std::move(draft.world));
    begin(draft.due);
    if (!draft.due.is_empty_world &&
        base::names_of(before.level->catalog.kinds) == base::names_of(level().catalog.kinds))
        now_.report = std::move(report);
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
    worker_.reset();
    if (game_.isolation == Isolation::in_process)
        rules_ = make_rules(game_, activity_);
    run({.due = due});
}

void Runner::run(StepRequest request) {
    std::ranges::move(
        retry_after_faults([&](std::span<const sim::Fault> faults) { try_once(request, faults); }),
        std::back_inserter(faults_));
}

/// Changes `now_` only if it succeeds.
void Runner::try_once(StepRequest& request, std::span<const sim::Fault> faults) {
    std::unique_ptr<Worker> worker = std::move(worker_); // An exception ends the worker.
    if (std::exchange(worker_is_behind_, false) || !worker) {
        request.from = now_.world;
        for (const sim::Fault& fault : faults)
            request.from->pools.at(fault.pool).dormant = true;
    }
    if (game_.isolation == Isolation::in_process) {
        request.carry_out(next_, rules_);
        std::swap(now_, next_);
        return;
    }
    if (!worker)
        worker = std::make_unique<Worker>(PlayTask{game_}, base::names_of(level().catalog.kinds),
                                          hook_limit_in_play);
    worker->send(encode(request));
    do
        throw_if_interrupted();
    while (!worker->wait(Watchdog::interval));
    now_ = decode<TickResult>(worker->receive().value());
    worker_ = std::move(worker);
}

} // namespace ledgehop::host
