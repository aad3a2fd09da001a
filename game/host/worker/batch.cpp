#include "host/worker/batch.hpp"

#include "host/worker/job.hpp"
#include "host/worker/wire.hpp"
#include "sim/step.hpp"

#include <algorithm>

namespace ledgehop::host {
namespace {

constexpr std::size_t parcel_bytes = std::size_t{64} * 1024;

/// Ends each post, and says what the bytes before it are.
struct Label {
    static constexpr int final_world = -1;

    int tap = 0;
    int through_tick = 0;
};

void post_labelled(const Post& post, std::string& bytes, Label label) {
    bytes += bytes_of(label);
    post(bytes);
    bytes.clear();
}

struct BatchJob {
    sim::InputTrack inputs;
    int ticks = 0;
    std::vector<Observer> observers;
    BatchLimits limits;
    // What earlier tries have left.
    std::vector<int> delivered; ///< For each observer, the last tick that its tap has been given.
    std::vector<sim::Fault> faults; ///< By tick.

    void operator()(const sim::Rules& rules, const Post& post) const {
        sim::World world = sim::empty_world(*rules.level);
        silence_failed_kinds(world, 0);
        sim::populate(world, rules);

        std::vector<Observer::Function> observe(observers.size());
        std::ranges::transform(observers, observe.begin(), &Observer::unpack);
        std::vector<std::string> parcels(observers.size());
        const BatchLimits::Test::Function has_seen_enough =
            limits.has_seen_enough ? limits.has_seen_enough->unpack() : nullptr;
        sim::TickReport report;
        while (world.tick < ticks && world.outcome == sim::Outcome::playing &&
               !(has_seen_enough && has_seen_enough(*rules.level, world))) {
            if (limits.deadline && BatchLimits::Clock::now() >= *limits.deadline)
                return;
            silence_failed_kinds(world, world.tick + 1);
            sim::step(world, inputs.at(world.tick + 1), rules, report);
            for (std::size_t tap = 0; tap < parcels.size(); ++tap) {
                if (world.tick > delivered[tap])
                    observe[tap](*rules.level, world, report, parcels[tap]);
                if (parcels[tap].size() >= parcel_bytes)
                    post_labelled(post, parcels[tap], {static_cast<int>(tap), world.tick});
            }
        }
        for (std::size_t tap = 0; tap < parcels.size(); ++tap)
            if (!parcels[tap].empty())
                post_labelled(post, parcels[tap], {static_cast<int>(tap), world.tick});
        std::string bytes = encode(world);
        post_labelled(post, bytes, {Label::final_world, world.tick});
    }

    void silence_failed_kinds(sim::World& world, int tick) const {
        for (const sim::Fault& fault : faults)
            if (fault.tick == tick)
                world.pools.at(fault.pool).dormant = true;
    }

    /// A kind that is not deterministic can fail again, but only sooner, so the retries end.
    void note(const sim::Fault& fault) {
        std::erase_if(faults, [&](const sim::Fault& old) { return old.pool == fault.pool; });
        faults.push_back(fault);
        std::ranges::stable_sort(faults, {}, &sim::Fault::tick);
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(inputs, ticks, observers, limits.has_seen_enough, delivered, faults);
        flat(archive, limits.deadline);
    }
};

} // namespace

BatchResult run_batch(const Game& game, const sim::InputTrack& inputs, int ticks,
                      std::span<const Tap> taps, const BatchLimits& limits) {
    BatchJob job{inputs, ticks, {}, limits, std::vector<int>(taps.size()), {}};
    for (const Tap& tap : taps)
        job.observers.push_back(tap.observer);

    std::optional<sim::World> last;
    const auto receive = [&](std::string_view bytes) {
        std::string_view end = bytes.substr(bytes.size() - sizeof(Label));
        const auto label = take_flat<Label>(end);
        bytes.remove_suffix(sizeof label);
        if (label.tap == Label::final_world) {
            last = decode<sim::World>(bytes);
            return;
        }
        const auto tap = static_cast<std::size_t>(label.tap);
        taps[tap].deliver(bytes);
        job.delivered[tap] = label.through_tick;
    };
    while (true) {
        try {
            RunningJob{game, job, receive}.finish_by(
                limits.deadline.value_or(BatchLimits::Clock::time_point::max()));
            const bool is_out_of_time = !last;
            return {std::move(last).value_or(sim::World{}), std::move(job.faults), is_out_of_time};
        } catch (const sim::FaultError& error) {
            job.note(error.fault);
        }
    }
}

} // namespace ledgehop::host
