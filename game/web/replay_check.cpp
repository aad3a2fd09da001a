#include "web/replay_check.hpp"

#include "host/folders.hpp"
#include "host/worker/tick_loop.hpp"
#include "packs/pack.hpp"
#include "saves/recorded_tuning.hpp"
#include "saves/recording.hpp"
#include "saves/verifier.hpp"
#include "session/pack_plugins.hpp"

namespace ledgehop::web {

std::string check_recording(const std::string& map, const std::string& recording) try {
    static const host::Registry registry{host::plugin_folders({}), {host::Isolation::in_process}};
    const saves::Replay replay = saves::read_replay(recording);
    const maps::LevelFiles files =
        packs::with_its_pack({.map = map, .legend = {}, .tunings = {}, .start = replay.start()});
    const host::Plugins plugins = session::plugins_for(registry, files.pack).plugins;
    const host::Game game{
        maps::load_level(saves::with_recorded_tuning(files, replay, plugins.catalog),
                         plugins.catalog, replay.assists())
            .level,
        plugins};
    host::Activity unwatched;
    const sim::Rules rules = host::make_rules(game, unwatched);
    saves::Verifier verifier{replay, recording, *game.level};
    std::optional<std::string> difference;
    int matches = 0;
    sim::World world = host::start_world(rules);
    host::run_ticks(world, rules, {replay.inputs, replay.inputs.length()},
                    [&](const sim::World& now, const sim::TickReport& /*report*/) {
                        if (verifier.next_mark_after(now.tick - 1) != now.tick)
                            return true;
                        difference = verifier.check(saves::mark_of(now, plugins.catalog), false);
                        ++matches;
                        return !difference;
                    });
    return difference.value_or(fmt::format("matches {} hashes", matches));
} catch (const std::runtime_error& error) {
    return error.what();
}

} // namespace ledgehop::web
