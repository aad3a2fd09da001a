#include "host/worker/runner.hpp"

#include "host/worker/interruption.hpp"
#include "host/worker/recovery.hpp"
#include "host/worker/wire.hpp"
#include "sim/step.hpp"

#include <iterator>
#include <utility>

namespace ledgehop::sim {

template <class Archive>
void serialize(Archive& archive, PictureRequest& request) {
    auto& [view, part, is_preview, skipped_kinds] = request;
    host::flat(archive, view, part, is_preview, skipped_kinds);
}

} // namespace ledgehop::sim

namespace ledgehop::host {

/// Asks for some ticks to be run, or else for a picture.
struct StepRequest {
    std::vector<sim::TickInput> inputs{};
    bool wants_queries = false;
    sim::DueSpawnHooks due{};         ///< For a request with no inputs.
    std::optional<sim::World> from{}; ///< If not given, the world of the last answer.
    std::optional<sim::PictureRequest> picture{};

    /// Changes the last answer into the next.
    void carry_out(TickResult& answer, const sim::Rules& rules) {
        if (from)
            answer.world = std::move(*from);
        if (picture)
            return;
        answer.report.clear();
        answer.report.wants_queries = wants_queries;
        if (inputs.empty())
            sim::run_due_hooks(answer.world, due, rules);
        for (const sim::TickInput input : inputs)
            sim::step(answer.world, input, rules, answer.report);
    }

    template <class Archive>
    void serialize(Archive& archive) {
        flat(archive, inputs, wants_queries);
        archive(due.is_empty_world, due.rebuilt_kinds, from, picture);
    }
};

namespace {

sim::Rules rules_for_play(const Game& game, Activity& activity) {
    sim::Rules rules = make_rules(game, activity);
    rules.wants_picture = true;
    return rules;
}

/// Answers each StepRequest with a TickResult or a Picture.
struct PlayTask {
    Game game;

    void operator()(const os::Channel& parent, Activity& activity) const {
        const sim::Rules rules = rules_for_play(game, activity);
        TickResult answer;
        while (const std::optional<os::Channel::Packet> message = parent.receive()) {
            auto request = decode<StepRequest>(message->bytes);
            request.carry_out(answer, rules);
            parent.send(request.picture
                            ? encode(sim::draw_picture(answer.world, rules, *request.picture))
                            : encode(answer));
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

void Runner::advance(std::span<const sim::TickInput> inputs, bool wants_queries) {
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
    undrawn_kinds_.clear();
    if (game_.isolation == Isolation::in_process)
        rules_ = rules_for_play(game_, activity_);
    run({.due = due});
}

void Runner::run(StepRequest request) {
    std::ranges::move(
        retry_after_faults([&](std::span<const sim::Fault> faults) { try_once(request, faults); }),
        std::back_inserter(faults_));
}

/// Changes `now_` only if it succeeds.
void Runner::try_once(StepRequest& request, std::span<const sim::Fault> faults) {
    if (std::exchange(worker_is_behind_, false) || !worker_) {
        request.from = now_.world;
        for (const sim::Fault& fault : faults)
            request.from->pools.at(fault.pool).dormant = true;
    }
    if (game_.isolation == Isolation::in_process) {
        request.carry_out(next_, rules_);
        std::swap(now_, next_);
    } else {
        now_ = decode<TickResult>(ask_worker(request));
    }
}

std::string Runner::ask_worker(const StepRequest& request) {
    std::unique_ptr<Worker> worker = std::move(worker_); // An exception ends the worker.
    if (!worker)
        worker = std::make_unique<Worker>(PlayTask{game_}, base::names_of(level().catalog.kinds),
                                          hook_limit_in_play);
    worker->send(encode(request));
    do
        throw_if_interrupted();
    while (!worker->wait(Watchdog::interval));
    std::string answer = worker->receive().value();
    worker_ = std::move(worker);
    return answer;
}

sim::Picture Runner::draw(sim::PictureRequest frame) {
    if (!sim::has_draw_hooks(now_.world, level().catalog))
        return {};
    if (game_.isolation == Isolation::in_process)
        return sim::draw_picture(now_.world, rules_, frame);

    frame.skipped_kinds.insert(frame.skipped_kinds.end(), undrawn_kinds_.begin(),
                               undrawn_kinds_.end());
    const InterruptScope uninterrupted{nullptr}; // A frame cannot be left half drawn.
    sim::Picture picture;
    const std::vector<sim::Fault> crashes =
        retry_after_faults([&](std::span<const sim::Fault> faults) {
            StepRequest request{.picture = frame};
            for (const sim::Fault& fault : faults)
                request.picture->skipped_kinds.push_back(fault.pool);
            if (std::exchange(worker_is_behind_, false) || !worker_)
                request.from = now_.world;
            picture = decode<sim::Picture>(ask_worker(request));
        });
    for (const sim::Fault& crash : crashes) {
        undrawn_kinds_.push_back(crash.pool);
        picture.faults.push_back(crash);
    }
    return picture;
}

} // namespace ledgehop::host
