#include "host/worker/batch.hpp"

#include "host/worker/job.hpp"
#include "host/worker/recovery.hpp"
#include "host/worker/tick_loop.hpp"
#include "host/worker/wire.hpp"

#include <algorithm>
#include <utility>

namespace ledgehop::host {
namespace {

/// What the observers have written since the last post.
struct BatchProgress {
    std::vector<std::string> written;
    int last_tick = 0;
    std::optional<sim::World> final_world{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(written, last_tick, final_world);
    }
};

struct BatchJob {
    using Output = BatchProgress;

    RunPlan plan;
    Deadline deadline;
    std::vector<Observer::Code> observers{};
    int delivered_tick = 0; ///< Earlier tries have delivered the output up to this tick.

    void operator()(const sim::Rules& rules, const Post<Output>& post) const {
        constexpr std::size_t bytes_for_a_post = std::size_t{64} * 1024;
        std::vector<Observer::Code::Function> observe(observers.size());
        std::ranges::transform(observers, observe.begin(), &Observer::Code::unpack);
        const std::vector<std::string> blank(observers.size());
        std::vector<std::string> written = blank;
        const auto after_tick = [&](const sim::World& now, const sim::TickReport& report) {
            std::size_t bytes = 0;
            for (std::size_t index = 0; index < written.size() && now.tick > delivered_tick;
                 ++index) {
                observe[index](*rules.level, now, report, written[index]);
                bytes += written[index].size();
            }
            if (bytes >= bytes_for_a_post)
                post({std::exchange(written, blank), now.tick});
            return has_time();
        };
        sim::World world = start_world(rules, plan.faults);
        if (has_time())
            run_ticks(world, rules, plan, after_tick);
        if (world.tick >= plan.last_tick || world.outcome != sim::Outcome::playing)
            post({std::move(written), world.tick, std::move(world)});
    }

    [[nodiscard]] bool has_time() const {
        return !deadline || std::chrono::steady_clock::now() < *deadline;
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(plan.inputs, plan.last_tick, plan.faults, observers, delivered_tick);
        flat(archive, deadline);
    }
};

} // namespace

BatchResult run_batch(const Game& game, const sim::InputTrack& inputs, int ticks,
                      std::span<const Observer> observers, Deadline deadline) {
    BatchJob job{{inputs, ticks}, deadline};
    for (const Observer& observer : observers)
        job.observers.push_back(observer.observe);
    std::optional<sim::World> final_world;
    const auto receive = [&](BatchProgress progress) {
        for (std::size_t index = 0; index < observers.size(); ++index)
            if (!progress.written[index].empty())
                observers[index].deliver(progress.written[index]);
        job.delivered_tick = progress.last_tick;
        final_world = std::move(progress.final_world);
    };
    std::vector<sim::Fault> faults = retry_after_faults([&](const std::vector<sim::Fault>& known) {
        job.plan.faults = known;
        RunningJob{game, job, receive}.finish_by(deadline.value_or(Deadline::value_type::max()));
    });
    const bool is_out_of_time = !final_world;
    return {std::move(final_world).value_or(sim::World{}), std::move(faults), is_out_of_time};
}

} // namespace ledgehop::host
