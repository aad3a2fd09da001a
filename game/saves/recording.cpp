#include "saves/recording.hpp"

#include "base/wording.hpp"
#include "os/folders.hpp"
#include "saves/recorded_tuning.hpp"
#include "sim/world_hash.hpp"

#include <algorithm>

namespace ledgehop::saves {
namespace {

void hash_settings(base::Hasher& hash, const std::string& kind,
                   std::span<const level::ParamValue> settings) {
    for (const level::ParamValue& setting : settings) {
        hash.add(kind).add(setting.name).add_real(setting.value);
        if (!setting.text.empty())
            hash.add(setting.text);
        for (const Point point : setting.path)
            hash.add(point.x).add(point.y);
    }
}

/// A byte for each cell, with a bit for each of eight rows of the table of tiles.
void hash_cells(base::Hasher& hash, const level::StageMap& stage, std::size_t first_row) {
    std::string bytes(static_cast<std::size_t>(stage.columns()), '\0');
    for (int row = 0; row < stage.rows(); ++row) {
        for (int column = 0; column < stage.columns(); ++column)
            bytes[static_cast<std::size_t>(column)] =
                static_cast<char>(stage.at({column, row}).bits() >> first_row);
        hash.add(bytes);
    }
}

constexpr std::string_view home_mark = "~/";

/// Recordings are passed around, and the home folder's path holds the user's name.
std::string recorded_name(const std::filesystem::path& file) {
    const std::string home = (os::home_folder() / "").generic_string();
    std::string name = file.generic_string();
    return home.size() > 1 && name.starts_with(home) ? name.replace(0, home.size(), home_mark)
                                                     : name;
}

/// Leaves the keys up to and including that tick, and the marks before it.
void end_at(int tick, sim::InputTrack& inputs, RecordingInfo& info) {
    inputs.cut(tick);
    inputs.append(inputs.at(tick), tick - inputs.length());
    std::erase_if(info.marks, [&](Mark mark) { return mark.tick >= tick; });
}

} // namespace

std::uint64_t fingerprint_of(const level::StageMap& stage) {
    base::Hasher hash;
    hash.add(stage.columns()).add(stage.rows());
    // Only the rows that the map uses are hashed, so that a new tile changes no old fingerprint.
    const std::uint32_t used = stage.tiles_used().bits();
    for (std::size_t row = 0; row < level::tile_table.size() && (row == 0 || used >> row != 0);
         row += 8)
        hash_cells(hash, stage, row);
    for (const level::Placement& enemy : stage.enemies()) {
        hash.add(enemy.cell.column).add(enemy.cell.row).add(enemy.kind);
        hash.add(static_cast<int>(enemy.facing.value_or(Facing::left)));
        hash_settings(hash, enemy.kind, enemy.settings);
    }
    return hash.value();
}

std::uint64_t fingerprint_of(const level::Tuning& tuning) {
    const auto& [acceleration, max_speed, friction, rise_gravity, fall_gravity, max_fall_speed,
                 jump_speed, jump_cut, coyote_ticks, jump_buffer_ticks, corner_nudge, climb_speed,
                 swim_speed, sink_speed, swim_stroke, ice_grip, options, tall_flags] =
        tuning.player;
    base::Hasher hash;
    for (const float value : {acceleration, max_speed, friction, rise_gravity, fall_gravity,
                              max_fall_speed, jump_speed, jump_cut})
        hash.add_real(value);
    hash.add(coyote_ticks).add(jump_buffer_ticks).add(corner_nudge);
    // What came after 1.0.0 counts only if it is changed, so that old tunings keep their
    // fingerprints.
    const auto later_of = [](const level::PlayerTuning& player) {
        return std::array{player.climb_speed, player.swim_speed, player.sink_speed,
                          player.swim_stroke, player.ice_grip};
    };
    if (later_of(tuning.player) != later_of({}))
        for (const float value : {climb_speed, swim_speed, sink_speed, swim_stroke, ice_grip})
            hash.add_real(value);
    if (options != level::PlayerOptions{})
        hash.add(options.wall_jump ? 1 : 0).add(options.air_jumps).add(options.hearts);
    if (tall_flags)
        hash.add("tall_flags");
    for (const auto& [kind, settings] : tuning.enemies)
        hash_settings(hash, kind, settings);
    return hash.value();
}

RecordingInfo describe_level(const level::Level& level, const maps::LevelFiles& files) {
    RecordingInfo info;
    info.map = {fingerprint_of(level.stage), recorded_name(files.map)};
    info.tuning.fingerprint = fingerprint_of(level.tuning);
    if (!files.recorded_tuning)
        info.tuning.file = base::joined(files.all_tunings(), " and ", recorded_name);
    info.tuning_lines = tuning_lines(level.tuning, level.catalog);
    for (const level::KindInfo& kind : level.catalog.kinds)
        if (!kind.is_shadowed)
            info.plugins[kind.name] = level.catalog.libraries.at(kind.library).fingerprint;
    info.assists = level.assists;
    info.start = files.start;
    return info;
}

std::filesystem::path recorded_path(const std::string& name) {
    return name.starts_with(home_mark) ? os::home_folder() / name.substr(home_mark.size())
                                       : std::filesystem::path{name};
}

Mark mark_of(const sim::World& world, const level::Catalog& catalog) {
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
    info.ending = "fault: " + fault.describe().english();
    return {std::move(inputs), std::move(info)};
}

} // namespace ledgehop::saves
