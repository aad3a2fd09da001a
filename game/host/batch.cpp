#include "host/batch.hpp"

#include "host/job.hpp"
#include "host/wire.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <cstring>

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

class Batch {
public:
    Batch(const sim::InputTrack& inputs, int ticks, std::span<const Tap> taps)
        : inputs_{inputs}, ticks_{ticks}, taps_{taps}, delivered_(taps.size()) {}

    void play(const sim::Rules& rules, const Post& post) const {
        sim::World world = sim::empty_world(*rules.level);
        silence_failed_kinds(world, 0, rules);
        sim::populate(world, rules);

        sim::TickReport report;
        std::vector<std::string> parcels(taps_.size());
        while (world.tick < ticks_ && world.outcome == sim::Outcome::playing) {
            silence_failed_kinds(world, world.tick + 1, rules);
            sim::step(world, inputs_.at(world.tick + 1), rules, report);
            for (std::size_t tap = 0; tap < taps_.size(); ++tap) {
                if (world.tick > delivered_[tap])
                    taps_[tap].observe(world, report, parcels[tap]);
                if (parcels[tap].size() >= parcel_bytes)
                    post_labelled(post, parcels[tap], {static_cast<int>(tap), world.tick});
            }
        }
        for (std::size_t tap = 0; tap < taps_.size(); ++tap)
            if (!parcels[tap].empty())
                post_labelled(post, parcels[tap], {static_cast<int>(tap), world.tick});
        std::string bytes = encode(world);
        post_labelled(post, bytes, {Label::final_world, world.tick});
    }

    void receive(std::string_view bytes) {
        std::string_view end = bytes.substr(bytes.size() - sizeof(Label));
        const auto label = take_flat<Label>(end);
        bytes.remove_suffix(sizeof label);
        if (label.tap == Label::final_world) {
            result.world = decode<sim::World>(bytes);
            return;
        }
        const auto tap = static_cast<std::size_t>(label.tap);
        taps_[tap].deliver(bytes);
        delivered_[tap] = label.through_tick;
    }

    /// A kind that is not deterministic can fail again, but only sooner, so the retries end.
    void note(const sim::Fault& fault) {
        std::erase_if(result.faults, [&](const sim::Fault& old) { return old.kind == fault.kind; });
        result.faults.push_back(fault);
        std::ranges::stable_sort(result.faults, {}, &sim::Fault::tick);
    }

    BatchResult result;

private:
    void silence_failed_kinds(sim::World& world, int tick, const sim::Rules& rules) const {
        for (const sim::Fault& fault : result.faults)
            if (fault.tick == tick)
                make_dormant(world, rules.level->catalog, fault.kind);
    }

    const sim::InputTrack& inputs_;
    int ticks_;
    std::span<const Tap> taps_;
    std::vector<int> delivered_; ///< For each tap, the last tick that it has been given.
};

} // namespace

BatchResult run_batch(const Game& game, const sim::InputTrack& inputs, int ticks,
                      std::span<const Tap> taps) {
    Batch batch{inputs, ticks, taps};
    while (true) {
        try {
            run_job(
                game, [&](const sim::Rules& rules, const Post& post) { batch.play(rules, post); },
                [&](std::string_view bytes) { batch.receive(bytes); });
            return std::move(batch.result);
        } catch (const sim::FaultError& error) {
            batch.note(error.fault);
        }
    }
}

} // namespace ledgehop::host
