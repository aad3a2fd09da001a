#include "base/messages.hpp"
#include "cli/commands.hpp"
#include "cli/playback.hpp"
#include "cli/setup.hpp"
#include "files/files.hpp"
#include "host/folders.hpp"
#include "host/worker/runner.hpp"
#include "host/worker/wire.hpp"
#include "paint/images/png.hpp"
#include "plot/plot.hpp"
#include "trace/diagnostics.hpp"

#include <array>

namespace ledgehop::cli {
namespace {

template <class Sampler>
struct SamplingObserver {
    int ticks = 0;
    std::optional<Sampler> sampler{}; ///< Made in the worker.

    void operator()(const level::Level& level, const sim::World& world,
                    const sim::TickReport& report, std::string& out) {
        if (!sampler)
            sampler.emplace(level, ticks);
        (*sampler)(world, report, [&](const auto& sample) { out += host::bytes_of(sample); });
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(ticks);
    }
};

std::string describe_run(const CommandOptions& options, const sim::World& world) {
    if (options.replay.empty())
        return tr("Where the enemies go in {} ticks with no key held.", world.tick);
    constexpr std::array outcomes{tr_phrase("playing"), tr_phrase("cleared"),
                                  tr_phrase("game over")};
    return tr_count("{1} ticks of {2}: {3}, {0} death.", "{1} ticks of {2}: {3}, {0} deaths.",
                    world.deaths, world.tick, options.replay.filename().string(),
                    outcomes.at(static_cast<std::size_t>(world.outcome)));
}

} // namespace

int plot_run(const CommandOptions& options, const Results& /*results*/) {
    if (files::extension_of(options.output) != ".png")
        throw UsageError{tr("{}: the picture's name must end in .png", options.output.string())};
    const host::Plugins plugins = open_plugins(options);
    const saves::Replay replay = open_replay(options);
    // If the idle player died, the enemies would go back to their starts.
    const level::Assists assists =
        options.replay.empty() ? level::Assists{true, true} : replay.assists();
    const CommandOptions recorded = as_recorded(options, replay, plugins.catalog);
    const maps::LoadedLevel loaded = open_level(recorded, plugins.catalog, assists);
    const host::Game game{loaded.level, plugins};
    const int ticks = ticks_to_run(options, replay);

    plot::PlotData data;
    const Playback run =
        play_back(game, replay, recorded, ticks,
                  {host::collect_into(data.samples, SamplingObserver<plot::PathSampler>{ticks}),
                   host::collect_into(data.watches, SamplingObserver<plot::WatchSampler>{ticks})});
    host::Runner start{game};
    data.start = start.world();
    data.picture = start.draw({.view = game.level->stage.bounds(), .is_preview = true});
    for (const std::string& warning :
         sim::DrawingWarnings{}.new_warnings(data.picture, data.start, game.level->catalog))
        trace::warn(warning);
    data.ticks = run.result.world.tick;
    if (options.replay.empty())
        std::erase_if(data.samples, [](const plot::PlotSample& sample) {
            return sample.kind == plot::PlotSample::player;
        });

    paint::Art art{host::game_assets_folder()};
    const paint::Scenery scenery{art, loaded.look, game.level->stage};
    for (const std::string& problem : scenery.problems())
        trace::warn(problem);
    const plot::Caption caption{options.subject.filename().string(),
                                describe_run(options, run.result.world) +
                                    (run.succeeded ? "" : " " + tr("THE RUN HAD ERRORS."))};
    files::replace_file(options.output, paint::encode_png(plot::draw_plot(art, scenery, *game.level,
                                                                          data, caption)));
    return run.succeeded ? success : failure;
}

} // namespace ledgehop::cli
