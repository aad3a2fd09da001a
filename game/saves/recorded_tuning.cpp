#include "saves/recorded_tuning.hpp"

#include "base/wording.hpp"
#include "files/toml_string.hpp"
#include "files/zipped.hpp"
#include "maps/tuning_file.hpp"
#include "saves/recording.hpp"

#include <boost/algorithm/string/finder.hpp>
#include <boost/algorithm/string/iter_find.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace ledgehop::saves {
namespace {

std::string tuning_line(const std::string& table, const maps::TuningValue& value) {
    return fmt::format("{}.{} = {}", table, value.param.name,
                       maps::spell(value.param, value.value));
}

/// Up to 2.0.0 a recording only named its tuning files.
maps::LevelFiles with_named_tunings(maps::LevelFiles files, const std::string& names) {
    std::vector<std::string> each;
    boost::iter_split(each, names, boost::first_finder(" and "));
    files.pack_tunings.assign(each.begin(), each.end());
    // The recording may have been made in another folder.
    for (std::filesystem::path& file : files.pack_tunings)
        if (!files::is_file(file))
            file = files.map.parent_path() / file.filename();
    return files;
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
    // Up to 2.0.0, a stage that was opened by itself did not get its pack's tuning.
    maps::LevelFiles without_pack = files;
    without_pack.pack_tunings.clear();
    for (const maps::LevelFiles& candidate : {files, without_pack})
        if (has_tuning(candidate, info.tuning.fingerprint, catalog))
            return candidate;
    if (!files.tunings.empty())
        return files;
    if (info.tuning_lines.empty()) {
        maps::LevelFiles named = with_named_tunings(files, info.tuning.file);
        return has_tuning(named, info.tuning.fingerprint, catalog) ? named : files;
    }
    try {
        files.recorded_tuning =
            maps::parse_tuning(base::joined(info.tuning_lines, "\n"), "", catalog);
    } catch (const base::FileError&) {
        // A kind or a parameter is gone. If that matters, the hashes will differ and say so.
    }
    return files;
}

} // namespace ledgehop::saves
