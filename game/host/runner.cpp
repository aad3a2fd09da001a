#include "host/runner.hpp"

#include "sim/carry_over.hpp"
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

void serve_steps(const Channel& parent, Moment& moment, const sim::Rules& rules) {
    parent.send(encode(moment));
    while (const std::optional<Channel::Message> message = parent.receive()) {
        auto request = decode<StepRequest>(message->bytes);
        if (request.from)
            moment.world = std::move(*request.from);
        run_ticks(moment, request.inputs, request.wants_queries, rules);
        parent.send(encode(moment));
    }
}

} // namespace

Runner::Runner(Game game) : game_{std::move(game)}, now_{sim::empty_world(level()), {}} {
    begin(sim::populate);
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
            start_worker([](sim::World& /*world*/, const sim::Rules& /*rules*/) {});
        StepRequest request{std::nullopt, {inputs.begin(), inputs.end()}, wants_queries};
        if (std::exchange(worker_is_behind_, false))
            request.from = now_.world;
        worker_->send(encode(request));
        now_ = decode<Moment>(worker_->receive().value());
    });
}

void Runner::go_to(sim::World world) {
    now_.world = std::move(world);
    now_.report.clear();
    worker_is_behind_ = true;
}

void Runner::reload(Game game) {
    const Game before = std::exchange(game_, std::move(game));
    const sim::CarryOver carry_over{now_.world, *before.level, level()};
    go_to(carry_over.draft());
    begin([&](sim::World& world, const sim::Rules& rules) { carry_over.finish(world, rules); });
}

std::vector<sim::Fault> Runner::take_faults() {
    return std::exchange(faults_, {});
}

void Runner::begin(const Preparation& prepare) {
    retry_until_sound([&] {
        if (game_.isolation == Isolation::guarded)
            return start_worker(prepare);
        rules_ = make_rules(game_, activity_);
        next_ = now_;
        prepare(next_.world, rules_);
        std::swap(now_, next_);
    });
}

void Runner::start_worker(const Preparation& prepare) {
    const auto main = [&](const Channel& parent, Activity& activity) {
        const sim::Rules rules = make_rules(game_, activity);
        prepare(now_.world, rules);
        serve_steps(parent, now_, rules);
    };
    worker_.reset();
    worker_ =
        std::make_unique<Worker>(main, sim::names_of(level().catalog.kinds), patience_in_play);
    worker_is_behind_ = false;
    now_ = decode<Moment>(worker_->receive().value());
}

void Runner::retry_until_sound(const std::function<void()>& attempt) {
    // This ends, because each failure leaves one kind fewer that can fail.
    while (true) {
        try {
            return attempt();
        } catch (const sim::FaultError& error) {
            worker_.reset();
            make_dormant(now_.world, level().catalog, error.fault.kind);
            faults_.push_back(error.fault);
        }
    }
}

} // namespace ledgehop::host
