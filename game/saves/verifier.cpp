#include "saves/verifier.hpp"

#include "base/messages.hpp"
#include "base/wording.hpp"
#include "saves/recording.hpp"

#include <algorithm>
#include <set>

namespace ledgehop::saves {
namespace {

/// Lists the changed kinds that the map places; or, with `placed` false, those that it does not.
std::vector<std::string> changed_plugins(const RecordingInfo& then, const RecordingInfo& now,
                                         const level::StageMap& stage, bool placed) {
    std::set<std::string> on_map;
    for (const level::Placement& enemy : stage.enemies())
        on_map.insert(enemy.kind);
    std::vector<std::string> changes;
    for (const auto& [kind, fingerprint] : then.plugins)
        if (const auto found = now.plugins.find(kind);
            on_map.contains(kind) == placed &&
            (found == now.plugins.end() || found->second != fingerprint))
            changes.push_back(tr("the plugin for '{}'", kind));
    return changes;
}

std::string describe_tuning(const RecordingInfo& info) {
    if (!info.tuning.file.empty())
        return info.tuning.file;
    return info.tuning_lines.empty() ? tr("the defaults") : base::joined(info.tuning_lines);
}

std::string describe_changes(const RecordingInfo& then, const level::Level& level) {
    const RecordingInfo now = describe_level(level, {});
    std::vector<std::string> changes;
    if (then.map.fingerprint != now.map.fingerprint)
        changes.push_back(tr("the map (it was made with {})", then.map.file));
    if (then.tuning.fingerprint != now.tuning.fingerprint)
        changes.push_back(tr("the tuning (it was made with {})", describe_tuning(then)));
    for (const std::string& change : changed_plugins(then, now, level.stage, true))
        changes.push_back(change);
    if (changes.empty())
        changes = changed_plugins(then, now, level.stage, false);
    if (changes.empty())
        return tr("Nothing that it was made with has changed: either its keys were edited, or an "
                  "enemy is not deterministic (try 'ledgehop plugin check')");

    return tr("What has changed: {}", base::joined(changes));
}

} // namespace

Verifier::Verifier(const Replay& replay, std::string file, const level::Level& level)
    : file_{std::move(file)} {
    if (replay.recording) {
        marks_ = replay.recording->marks;
        changes_ = describe_changes(*replay.recording, level);
    }
}

std::optional<int> Verifier::next_mark_after(int tick) const {
    const auto next = std::ranges::upper_bound(marks_, tick, {}, &Mark::tick);
    return next != marks_.end() ? std::optional{next->tick} : std::nullopt;
}

std::optional<std::string> Verifier::check(Mark actual, bool stage_has_ended) {
    const auto expected = std::ranges::lower_bound(marks_, actual.tick, {}, &Mark::tick);
    if (expected == marks_.end() || (expected->tick != actual.tick && !stage_has_ended))
        return std::nullopt;
    if (*expected == actual) {
        last_match_ = std::max(last_match_, actual.tick);
        return std::nullopt;
    }
    marks_.clear();
    return tr("{}: the run differs from the recording at tick {}{}. {}", file_, actual.tick,
              last_match_ > 0 ? tr(" (it still matched at tick {})", last_match_) : "", changes_);
}

} // namespace ledgehop::saves
