#include "app/menus/demo.hpp"

#include "base/messages.hpp"
#include "paint/backdrop.hpp"
#include "saves/recorded_tuning.hpp"
#include "session/pack_plugins.hpp"
#include "trace/diagnostics.hpp"

namespace ledgehop::app {
namespace {

/// Each stage starts a worker, so even a replay of one tick is shown for this long.
constexpr int least_ticks_shown = 5 * sim::ticks_per_second;

} // namespace

Demo::Demo(paint::Art& art, const host::Registry& registry, const ListedPack& pack)
    : art_{art}, registry_{registry}, pack_{pack} {
    start(0);
}

void Demo::start(std::size_t index) {
    index_ = index;
    ticks_ = 0;
    view_.reset();
    attempt_.reset();
    try {
        const packs::PackStage& stage = pack_.pack.stages[index];
        const saves::Replay replay = saves::read_replay(pack_.pack.replay_of(stage));
        if (replay.inputs.length() == 0)
            throw base::FileError{pack_.pack.replay_of(stage), "", tr("is empty")};
        const host::Plugins plugins = session::plugins_for(registry_, pack_.pack.place()).plugins;
        const maps::LevelFiles files =
            saves::with_recorded_tuning(pack_.pack.files_of(stage, {}), replay, plugins.catalog);
        const maps::LoadedLevel loaded = maps::load_level(files, plugins.catalog);
        attempt_.emplace(host::Game{loaded.level, plugins}, files, replay);
        view_.emplace(art_, loaded.look, attempt_->game().level, attempt_->world());
    } catch (const std::exception& error) { // Also host::Interrupted.
        trace::debug(std::string{"no demo: "} + error.what());
        scenery_ = art_.theme_or_default(pack_.pack.files_of(pack_.pack.stages.front(), {}).look());
    }
}

void Demo::tick() {
    ++ticks_;
    if (!attempt_ || !view_)
        return;
    if (attempt_->has_ended() || attempt_->tick() == attempt_->last_tick()) {
        if (ticks_ < least_ticks_shown)
            return;
        // Go to the first stage of the next world, or else theme, to show every world but not the
        // ending or a secret.
        const std::vector<packs::PackStage>& stages = pack_.pack.stages;
        std::size_t next = index_;
        const auto group =
            stages[index_].world.empty() ? &packs::PackStage::theme : &packs::PackStage::world;
        while (next < stages.size() &&
               (stages[next].is_hidden || stages[next].*group == stages[index_].*group))
            ++next;
        return start(next % stages.size());
    }
    attempt_->seek(attempt_->tick() + 1);
    view_->observe(attempt_->world(), attempt_->report());
}

void Demo::draw(paint::Canvas& canvas, float part) {
    if (attempt_ && view_)
        view_->draw(
            canvas, attempt_->world(),
            {.part = part,
             .shake = false,
             .flashes = false,
             .draw_plugins = std::bind_front(&session::Attempt::draw, &*attempt_),
             // Speech and clocks would clutter the title.
             .translate = [](std::string_view, std::string_view) { return std::string{}; }});
    else
        paint::paint_backdrop(canvas, scenery_, {ticks_, 0});
    canvas.look_from({});
}

} // namespace ledgehop::app
