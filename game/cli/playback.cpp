#include "cli/playback.hpp"

#include "base/text.hpp"
#include "host/missing_sounds.hpp"
#include "host/worker/wire.hpp"
#include "saves/recording.hpp"
#include "saves/verifier.hpp"
#include "sim/declined.hpp"
#include "trace/diagnostics.hpp"

#include <algorithm>

namespace ledgehop::cli {
namespace {

/// Hashes the world on each tick that the old recording checks or the new recording needs.
struct MarkObserver {
    std::vector<saves::Mark> expected;
    bool records = false;

    void operator()(const level::Level& level, const sim::World& world,
                    const sim::TickReport& /*report*/, std::string& out) const {
        if ((records && world.tick % saves::ticks_between_marks == 0) ||
            std::ranges::binary_search(expected, world.tick, {}, &saves::Mark::tick))
            out += host::bytes_of(saves::mark_of(world, level.catalog));
    }

    template <class Archive>
    void serialize(Archive& archive) {
        host::flat(archive, expected, records);
    }
};

/// Writes the kind and the name of each sound that is played, and a zero after each of the two.
struct SoundObserver {
    void operator()(const level::Level& /*level*/, const sim::World& /*world*/,
                    const sim::TickReport& report, std::string& out) const {
        for (const sim::Sound& sound : report.sounds)
            out.append(std::to_string(sound.kind) + '\0').append(report.read(sound.name)) += '\0';
    }

    template <class Archive>
    void serialize(Archive& /*archive*/) {}
};

void warn_of_missing_sounds(std::string_view played, const level::Catalog& catalog,
                            host::MissingSounds& missing) {
    while (!played.empty()) {
        const std::size_t kind = std::stoul(std::string{base::take_until(played, '\0')});
        const std::string_view sound = base::take_until(played, '\0');
        if (const std::optional<std::string> warning = missing.new_warning(catalog, kind, sound))
            trace::warn(*warning);
    }
}

saves::Replay record_run(const host::Game& game, const sim::InputTrack& inputs,
                         const CommandOptions& options, const host::BatchResult& result,
                         std::vector<saves::Mark> marks) {
    saves::RecordingInfo info = saves::describe_level(*game.level, options.level_files());
    info.marks = std::move(marks);
    if (result.faults.empty())
        return saves::recording_up_to(saves::mark_of(result.world, game.level->catalog), inputs,
                                      info);
    return saves::recording_up_to_fault(result.faults.front(), inputs, info);
}

} // namespace

Playback play_back(const host::Game& game, const saves::Replay& replay,
                   const CommandOptions& options, int ticks, std::vector<host::Observer> observers,
                   host::Deadline deadline) {
    const level::Catalog& catalog = game.level->catalog;
    saves::Verifier verifier{replay, options.replay.string(), *game.level};
    const bool records = !options.record.empty();
    std::vector<saves::Mark> marks;
    if (replay.recording)
        observers.push_back(
            host::collect_into(marks, MarkObserver{replay.recording->marks, records}));
    else if (records)
        observers.push_back(host::collect_into(marks, MarkObserver{{}, true}));
    host::MissingSounds missing;
    observers.push_back({SoundObserver{}, [&](std::string_view played) {
                             warn_of_missing_sounds(played, catalog, missing);
                         }});

    Playback run{host::run_batch(game, replay.inputs, ticks, observers, deadline), {}, true};
    const auto complain = [&](const std::optional<std::string>& problem) {
        if (problem)
            trace::error(*problem);
        run.succeeded = run.succeeded && !problem;
    };
    for (const sim::Fault& fault : run.result.faults)
        complain(fault.message());
    for (const std::string& warning : sim::DeclinedSpawns{}.new_warnings(run.result.world, catalog))
        trace::warn(warning);
    for (const saves::Mark mark : marks)
        complain(verifier.check(mark, false));
    if (run.result.world.outcome != sim::Outcome::playing)
        complain(verifier.check(saves::mark_of(run.result.world, catalog), true));
    if (records)
        run.recording = record_run(game, replay.inputs, options, run.result, std::move(marks));
    return run;
}

} // namespace ledgehop::cli
