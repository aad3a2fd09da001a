#include "formats/recording.hpp"

#include "sim/hash.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace ledgehop::formats {
namespace {

void hash_settings(sim::Hasher& hash, const std::string& kind,
                   std::span<const sim::Setting> settings) {
    for (const sim::Setting& setting : settings)
        hash.add(kind).add(setting.name).add_real(setting.value);
}

std::uint64_t fingerprint_of(const sim::Stage& stage) {
    sim::Hasher hash;
    hash.add(stage.columns()).add(stage.rows());
    std::string row_bytes(static_cast<std::size_t>(stage.columns()), '\0');
    for (int row = 0; row < stage.rows(); ++row) {
        for (int column = 0; column < stage.columns(); ++column)
            row_bytes[static_cast<std::size_t>(column)] =
                static_cast<char>(stage.at({column, row}));
        hash.add(row_bytes);
    }
    for (const sim::Placement& enemy : stage.enemies()) {
        hash.add(enemy.cell.column).add(enemy.cell.row).add(enemy.kind);
        hash.add(static_cast<int>(enemy.facing.value_or(Facing::left)));
        hash_settings(hash, enemy.kind, enemy.settings);
    }
    return hash.value();
}

std::uint64_t fingerprint_of(const sim::Tuning& tuning) {
    const auto& [acceleration, max_speed, friction, rise_gravity, fall_gravity, max_fall_speed,
                 jump_speed, jump_cut, coyote_ticks, jump_buffer_ticks, corner_nudge] =
        tuning.player;
    sim::Hasher hash;
    for (const float value : {acceleration, max_speed, friction, rise_gravity, fall_gravity,
                              max_fall_speed, jump_speed, jump_cut})
        hash.add_real(value);
    hash.add(coyote_ticks).add(jump_buffer_ticks).add(corner_nudge);
    for (const auto& [kind, settings] : tuning.enemies)
        hash_settings(hash, kind, settings);
    return hash.value();
}

/// Those that the map places, or with `placed` false the others, which it might spawn.
std::vector<std::string> changed_plugins(const RecordingInfo& then, const RecordingInfo& now,
                                         const sim::Stage& stage, bool placed) {
    std::set<std::string> on_map;
    for (const sim::Placement& enemy : stage.enemies())
        on_map.insert(enemy.kind);
    std::vector<std::string> changes;
    for (const auto& [kind, fingerprint] : then.plugins)
        if (const auto found = now.plugins.find(kind);
            on_map.contains(kind) == placed &&
            (found == now.plugins.end() || found->second != fingerprint))
            changes.push_back("the plugin for '" + kind + "'");
    return changes;
}

std::string describe_changes(const RecordingInfo& then, const sim::Level& level) {
    const RecordingInfo now = describe_level(level, {});
    std::vector<std::string> changes;
    if (then.map.fingerprint != now.map.fingerprint)
        changes.push_back("the map (it was made with " + then.map.file + ")");
    if (then.tuning.fingerprint != now.tuning.fingerprint)
        changes.push_back("the tuning (it was made with " +
                          (then.tuning.file.empty() ? "the defaults" : then.tuning.file) + ")");
    for (const std::string& change : changed_plugins(then, now, level.stage, true))
        changes.push_back(change);
    if (changes.empty())
        changes = changed_plugins(then, now, level.stage, false);
    if (changes.empty())
        return "Nothing that it was made with has changed: either its keys were edited, or an "
               "enemy is not deterministic (try 'ledgehop plugin check')";

    std::string list;
    for (const std::string& change : changes)
        list += (list.empty() ? "What has changed: " : ", ") + change;
    return list;
}

/// Leaves the keys up to and including that tick, and the marks before it.
void end_at(int tick, sim::InputTrack& inputs, RecordingInfo& info) {
    inputs.cut(tick);
    inputs.append({}, tick - inputs.length());
    std::erase_if(info.marks, [&](Mark mark) { return mark.tick >= tick; });
}

} // namespace

RecordingInfo describe_level(const sim::Level& level, const LevelFiles& files) {
    RecordingInfo info;
    info.map = {fingerprint_of(level.stage), files.map.string()};
    info.tuning.fingerprint = fingerprint_of(level.tuning);
    for (const std::filesystem::path& file : files.tunings)
        info.tuning.file += (info.tuning.file.empty() ? "" : " and ") + file.string();
    for (const sim::KindInfo& kind : level.catalog.kinds)
        info.plugins[kind.name] = level.catalog.libraries.at(kind.library).fingerprint;
    info.assists = level.assists;
    return info;
}

Mark mark_of(const sim::World& world, const sim::Catalog& catalog) {
    return {world.tick, sim::observable_hash(world, catalog)};
}

Replay recording_up_to(Mark last, sim::InputTrack inputs, RecordingInfo info) {
    end_at(last.tick, inputs, info);
    if (last.tick > 0)
        info.marks.push_back(last);
    return {std::move(inputs), std::move(info)};
}

Replay recording_up_to_fault(const sim::Fault& fault, sim::InputTrack inputs, RecordingInfo info) {
    end_at(fault.tick, inputs, info);
    info.ending = "fault: " + fault.message();
    return {std::move(inputs), std::move(info)};
}

Verifier::Verifier(const Replay& replay, std::string file, const sim::Level& level)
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
    return fmt::format(
        "{}: the run differs from the recording at tick {}{}. {}", file_, actual.tick,
        last_match_ > 0 ? fmt::format(" (it still matched at tick {})", last_match_) : "",
        changes_);
}

} // namespace ledgehop::formats
