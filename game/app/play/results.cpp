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
std::string describe_medal(const std::vector<int>& medal_seconds, int ticks) {
    const auto time_for = [&](std::size_t place) {
        return ui::format_time(std::min(medal_seconds.at(place), 86'400) * sim::ticks_per_second);
    };
    switch (maps::medal_for(medal_seconds, ticks)) {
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

/// A named exit is a secret, unless it is surely the only way out: there is no goal, and the one
/// guardian is no boss, which could have an ordinary exit too.
bool has_left_by_a_secret(const session::Attempt& attempt) {
    const level::Level& level = attempt.level();
    int ways_out = level.stage.tiles_used().has(level::tiles::goals) ? 1 : 0;
    for (const level::Placement& enemy : level.stage.enemies())
        if (level::is_guardian(enemy, level.catalog))
            ways_out += level::is_boss(level.catalog.at(enemy.kind)) ? 2 : 1;
    return !attempt.world().exit.empty() && ways_out > 1;
}

/// Says which stage the exit opens. Call it before the result is saved.
std::string describe_opening(GameData& data, const ListedPack& pack, std::size_t opened,
                             const level::Catalog& catalog) {
    const std::string title = pack.translations.of(pack.pack.stages[opened].title);
    return data.stage_progress_in(pack, catalog)[opened].is_open ? tr("This way leads to {}", title)
                                                                 : tr("You have opened {}!", title);
}

saves::StageRecord record_of_run(const session::Attempt& attempt, const std::vector<Id>& prizes) {
    const sim::World& world = attempt.world();
    saves::StageRecord result;
    if (!world.exit.empty())
        result.exits = {world.exit};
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

StageResults record_result(GameData& data, ui::SoundQueue& sounds, const StageChoice& stage,
                           const session::Attempt& attempt, const std::vector<Id>& prizes,
                           bool assisted) {
    StageResults results{{stage.shown_title()}, has_left_by_a_secret(attempt)};
    std::vector<std::string>& lines = results.lines;
    saves::StageRecord result = record_of_run(attempt, prizes);
    // A secret exit may be a short cut, so its run sets none of the ordinary route's records.
    const bool sets_records = !results.is_secret;
    if (sets_records)
        (assisted ? result.assisted_ticks : result.best_ticks) = attempt.tick();
    if (sets_records && stage.own_assists().endless_lives)
        result.fewest_deaths = attempt.world().deaths;
    std::optional<saves::StageRecord> before;
    if (stage.pack != nullptr) {
        const saves::StageKey key = stage.pack->key_of(stage.index, attempt.level().stage);
        const packs::PackStage& listed = stage.pack->pack.stages[stage.index];
        if (const auto exit = listed.exits.find(attempt.world().exit); exit != listed.exits.end()) {
            results.opened = exit->second;
            lines.push_back(
                describe_opening(data, *stage.pack, exit->second, attempt.level().catalog));
        }
        if (sets_records)
            before = data.profile.record_of(key);
        if (sets_records && !assisted)
            result.medal = listed.medal_for(attempt.tick());
        data.profile.add_result(key, result, attempt.recording());
    }
    lines.push_back(describe_time(attempt.tick(), assisted, before));
    if (results.is_secret) {
        sounds.play("secret");
    } else if (!stage.medal_seconds.empty() && !assisted) {
        lines.push_back(describe_medal(stage.medal_seconds, attempt.tick()));
        if (maps::medal_for(stage.medal_seconds, attempt.tick()) > 0)
            sounds.play("medal");
    }
    lines.push_back(tr("Coins {} of {}", result.coins, result.coins_on_stage));
    if (result.prizes_on_stage > 0)
        lines.push_back(tr("Gems {} of {}", result.prize_count(), result.prizes_on_stage));
    if (attempt.level().assists.endless_lives)
        lines.push_back(tr("Deaths {}", attempt.world().deaths));
    return results;
}

} // namespace ledgehop::app
