#include "app/play/results.hpp"

#include "base/messages.hpp"
#include "ui/drawing.hpp"

namespace ledgehop::app {
namespace {

std::string describe_time(int ticks, bool assisted,
                          const std::optional<saves::StageRecord>& before) {
    const std::string time = ui::format_time(ticks);
    if (assisted)
        return tr("Time {} (assisted)", time);
    if (!before || !before->best_ticks)
        return tr("Time {}", time);
    if (ticks < *before->best_ticks)
        return tr("Time {}, a new best!", time);
    return tr("Time {}, best {}", time, ui::format_time(*before->best_ticks));
}

/// Names the medal that the time has won, and the time that the next medal takes.
std::string describe_medal(const packs::PackStage& stage, int ticks) {
    const auto time_for = [&](std::size_t place) {
        return ui::format_time(std::min(stage.medal_seconds.at(place), 86'400) *
                               sim::ticks_per_second);
    };
    switch (stage.medal_for(ticks)) {
    case 3:
        return tr("Gold medal!");
    case 2:
        return tr("Silver medal! For gold: {}", time_for(0));
    case 1:
        return tr("Bronze medal! For silver: {}", time_for(1));
    default:
        return tr("For bronze: {}", time_for(2));
    }
}

saves::StageRecord record_of_run(const session::Attempt& attempt, const std::vector<Id>& prizes,
                                 bool assisted) {
    const sim::World& world = attempt.world();
    saves::StageRecord result;
    (assisted ? result.assisted_ticks : result.best_ticks) = world.tick;
    result.coins = world.coins;
    result.coins_on_stage = sim::coins_on_stage(world, attempt.level().stage);
    for (const Id prize : prizes) {
        if (result.prizes_on_stage == saves::StageRecord::most_prizes)
            break;
        result.prizes |= (sim::is_taken_for_good(world, prize) ? 1 : 0) << result.prizes_on_stage++;
    }
    return result;
}

} // namespace

std::vector<std::string> record_result(saves::Profile& profile, ui::SoundQueue& sounds,
                                       const StageChoice& stage, const session::Attempt& attempt,
                                       const std::vector<Id>& prizes, bool assisted) {
    saves::StageRecord result = record_of_run(attempt, prizes, assisted);
    if (stage.own_assists().endless_lives)
        result.fewest_deaths = attempt.world().deaths;
    std::optional<saves::StageRecord> before;
    if (stage.pack != nullptr) {
        const saves::StageKey key = stage.pack->key_of(stage.index, attempt.level().stage);
        before = profile.record_of(key);
        if (!assisted)
            result.medal = stage.pack->pack.stages[stage.index].medal_for(attempt.tick());
        profile.add_result(key, result, attempt.recording());
    }
    std::vector<std::string> lines{stage.shown_title(),
                                   describe_time(attempt.tick(), assisted, before)};
    if (stage.pack != nullptr && !assisted) {
        const packs::PackStage& listed = stage.pack->pack.stages[stage.index];
        if (!listed.medal_seconds.empty())
            lines.push_back(describe_medal(listed, attempt.tick()));
        if (listed.medal_for(attempt.tick()) > 0)
            sounds.play("medal");
    }
    lines.push_back(tr("Coins {} of {}", result.coins, result.coins_on_stage));
    if (result.prizes_on_stage > 0)
        lines.push_back(tr("Gems {} of {}", result.prize_count(), result.prizes_on_stage));
    if (attempt.level().assists.endless_lives)
        lines.push_back(tr("Deaths {}", attempt.world().deaths));
    return lines;
}

} // namespace ledgehop::app
