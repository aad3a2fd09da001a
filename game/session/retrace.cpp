#include "session/retrace.hpp"

#include "host/worker/flat.hpp"
#include "host/worker/interruption.hpp"
#include "host/worker/job.hpp"
#include "host/worker/wire.hpp"
#include "sim/step.hpp"

#include <cereal/types/map.hpp>

namespace ledgehop::session {

template <class Archive>
void serialize(Archive& archive, Stretch& stretch) {
    auto& [from, inputs, first_tick, last_tick] = stretch;
    archive(from, inputs, first_tick, last_tick);
}

template <class Archive>
void serialize(Archive& archive, Sample& sample) {
    auto& [tick, center, velocity, watches] = sample;
    host::flat(archive, tick, center, velocity);
    archive(watches);
}

namespace {

/// Calls `look(world, report)` after each of its ticks.
void play_stretch(Stretch& stretch, const sim::Rules& rules, const auto& look) {
    sim::World& world = stretch.from;
    sim::TickReport report;
    while (world.tick < stretch.last_tick && world.outcome == sim::Outcome::playing) {
        sim::step(world, stretch.inputs.at(world.tick + 1), rules, report);
        if (world.tick >= stretch.first_tick)
            look(world, report);
    }
}

struct BodyJob {
    Stretch stretch;
    Id id = 0;

    void operator()(const sim::Rules& rules, const host::Post& post) {
        play_stretch(stretch, rules, [&](const sim::World& world, const sim::TickReport& report) {
            if (const std::optional<Sample> sample = sample_of(world, report, id))
                post(host::encode(*sample));
        });
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(stretch, id);
    }
};

struct PathsJob {
    Stretch stretch;

    void operator()(const sim::Rules& rules, const host::Post& post) {
        std::size_t room = 20'000 * sizeof(Footprint);
        play_stretch(
            stretch, rules, [&](const sim::World& world, const sim::TickReport& /*report*/) {
                const Rect near = world.player.body.box.grown(sim::view_size.w, sim::view_size.h);
                std::string bytes;
                const auto note = [&](Id id, Rect start, Rect box) {
                    if (box != start && box.overlaps(near) && bytes.size() < room)
                        bytes += host::bytes_of(Footprint{id, box.center()});
                };
                note(sim::player_id, world.player.start, world.player.body.box);
                sim::for_each_enemy(world, [&](sim::Slot slot) {
                    const sim::EnemyView enemy = sim::view_of(world, slot);
                    note(enemy.meta.id, enemy.meta.start, enemy.body.box);
                });
                room -= bytes.size();
                if (!bytes.empty())
                    post(bytes);
            });
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(stretch);
    }
};

void run_until_fault(const host::Game& game, host::Job job, host::Post on_post) {
    try {
        host::run_job(game, std::move(job), std::move(on_post));
    } catch (const sim::FaultError&) {
        // The attempt meets the same fault when it gets there, and reports it.
    } catch (const host::Interrupted&) {
        // The marks that have arrived will do.
    }
}

} // namespace

std::optional<Sample> sample_of(const sim::World& world, const sim::TickReport& report, Id id) {
    const std::optional<sim::Slot> slot = sim::find_enemy(world, id);
    if (!slot && id != sim::player_id)
        return std::nullopt;
    const Body body = slot ? sim::view_of(world, *slot).body : world.player.body;
    Sample sample{world.tick, body.box.center(), body.velocity, {}};
    for (const sim::Watch& watch : report.watches)
        if (watch.id == id)
            sample.watches[std::string{report.read(watch.name)}] = watch.value;
    return sample;
}

std::vector<Sample> retrace_body(const host::Game& game, const Stretch& stretch, Id id) {
    std::vector<Sample> samples;
    run_until_fault(game, BodyJob{stretch, id}, [&](std::string_view bytes) {
        samples.push_back(host::decode<Sample>(bytes));
    });
    return samples;
}

std::vector<Footprint> retrace_paths(const host::Game& game, const Stretch& stretch) {
    std::vector<Footprint> paths;
    run_until_fault(game, PathsJob{stretch},
                    [&](std::string_view bytes) { host::append_flat(paths, bytes); });
    return paths;
}

} // namespace ledgehop::session
