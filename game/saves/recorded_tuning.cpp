#include "saves/recorded_tuning.hpp"

#include "base/wording.hpp"
#include "files/toml_string.hpp"
#include "files/zipped.hpp"
#include "maps/tuning_file.hpp"
#include "saves/migrations.hpp"
#include "saves/recording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ledgehop::saves {
namespace {

std::string tuning_line(const std::string& table, const maps::TuningValue& value) {
    return fmt::format("{}.{} = {}", table, value.param.name,
                       maps::spell(value.param, value.value));
}

bool has_tuning(const maps::LevelFiles& files, std::uint64_t fingerprint,
                const level::Catalog& catalog) {
    try {
        // A recording may come from anyone, and reading a pipe would never end.
        return std::ranges::all_of(files.all_tunings(), files::is_file) &&
               fingerprint_of(maps::read_tuning(files, catalog)) == fingerprint;
    } catch (const base::FileError&) {
        return false;
    }
}

} // namespace

std::vector<std::string> tuning_lines(const level::Tuning& tuning, const level::Catalog& catalog) {
    std::vector<std::string> lines;
    const std::vector<maps::TuningValue> defaults = maps::player_values({});
    for (auto usual = defaults.begin();
         const maps::TuningValue& value : maps::player_values(tuning.player))
        if (value.value != (usual++)->value)
            lines.push_back(tuning_line("player", value));
    for (const level::KindInfo& kind : catalog.kinds) {
        const std::span<const level::ParamValue> settings = tuning.of(kind.name);
        if (settings.empty() || kind.is_shadowed)
            continue;
        for (const maps::TuningValue& value : maps::kind_values(tuning, kind))
            if (std::ranges::count(settings, value.param.name, &level::ParamValue::name) > 0)
                lines.push_back(tuning_line("enemy." + files::toml_string(kind.name), value));
    }
    return lines;
}

maps::LevelFiles with_recorded_tuning(maps::LevelFiles files, const Replay& replay,
                                      const level::Catalog& catalog) {
    if (!replay.recording)
        return files;
    const RecordingInfo& info = *replay.recording;
    const auto fits = [&](const maps::LevelFiles& candidate) {
        return has_tuning(candidate, info.tuning.fingerprint, catalog);
    };
    if (fits(files))
        return files;
    if (const std::optional<maps::LevelFiles> old = tuning_of_old_recording(files, info, fits))
        return *old;
    if (!files.tunings.empty() || info.tuning_lines.empty())
        return files;
    try {
        files.recorded_tuning =
            maps::parse_tuning(base::joined(info.tuning_lines, "\n"), "", catalog);
    } catch (const base::FileError&) {
        // A kind or a parameter is gone. If that matters, the hashes will differ and say so.
    }
    return files;
}

} // namespace ledgehop::saves
