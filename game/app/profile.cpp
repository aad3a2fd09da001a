#include "app/profile.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/problems.hpp"
#include "base/utf8.hpp"
#include "formats/text/files.hpp"
#include "physics/keys.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace ledgehop::app {
namespace {

namespace fs = std::filesystem;

fs::path file_in(const fs::path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

/// The time is part of the name, so two copies of the game never write each other's ghost.
fs::path ghost_name(const formats::StageKey& stage, int ticks) {
    return "ghosts/" + base::to_hex(base::Hasher{}.add(stage.pack).add(stage.file).value()) + "-" +
           std::to_string(ticks) + (stage.map ? "-" + base::to_hex(*stage.map) : "") + ".replay";
}

/// Where it is, which for an adopted record is under its old name.
fs::path find_ghost(const fs::path& folder, const formats::StageKey& stage, int ticks) {
    const fs::path file = folder / ghost_name(stage, ticks);
    std::error_code ignored;
    return fs::exists(file, ignored) ? file : folder / ghost_name({stage.pack, stage.file}, ticks);
}

/// As version 1.0.0 saved it, without the bytes of a name that are not UTF-8.
formats::StageKey old_key(const formats::StageKey& stage) {
    return {base::valid_utf8(stage.pack), stage.file};
}

} // namespace

Profile::Profile(const fs::path& config_folder, fs::path data_folder)
    : data_folder_{std::move(data_folder)}, settings_file_{file_in(config_folder, "settings.toml")},
      progress_file_{file_in(data_folder_, "progress.toml")} {
    for (const fs::path& folder : {config_folder, data_folder_, file_in(data_folder_, "ghosts"),
                                   file_in(data_folder_, "screenshots")})
        formats::remove_leftovers(folder);
    settings_file_.load(
        [&](std::string_view text, const fs::path& file) {
            settings = formats::parse_settings(text, file);
        },
        problems_);
    for (const physics::KeyInfo& key : physics::key_table) {
        if (settings.keys.at(std::string{key.word}).empty())
            problems_.push_back(
                tr("no key is set for {}; choose one under Options, Controls", key.label));
        if (settings.pad.at(std::string{key.word}).empty())
            problems_.push_back(
                tr("no button is set for {}; choose one under Options, Controls", key.label));
    }
    progress_file_.load(std::bind_front(&Profile::merge_saved, this), problems_);
}

void Profile::merge_saved(std::string_view text, const fs::path& file) {
    const formats::Progress saved = formats::parse_progress(text, file);
    // Another copy of the game may have adopted them since, and they must not come back.
    std::erase_if(progress_, [](const auto& entry) { return !entry.first.map; });
    for (const auto& [stage, record] : saved)
        progress_[stage].merge(record);
}

void Profile::save_settings() {
    // The old file is parsed only so that a damaged or newer one is set aside.
    settings_file_.update(
        formats::parse_settings, [&] { return formats::format_settings(settings); }, problems_);
}

std::optional<formats::StageRecord> Profile::record_of(const formats::StageKey& stage) const {
    const auto found = progress_.find(stage);
    return found != progress_.end() ? std::optional{found->second} : std::nullopt;
}

bool Profile::has_cleared(const formats::StageKey& stage) const {
    const auto found = progress_.lower_bound({stage.pack, stage.file});
    return found != progress_.end() && found->first.pack == stage.pack &&
           found->first.file == stage.file;
}

bool Profile::has_old_record(const formats::StageKey& stage) const {
    return progress_.contains(old_key(stage));
}

void Profile::adopt_old_records(const std::map<formats::StageKey, int>& maps) {
    const auto adopted = [&] {
        for (const auto& [stage, coins] : maps) {
            if (const auto old = progress_.extract(old_key(stage))) {
                const formats::StageRecord& record = old.mapped();
                progress_[stage].merge({record.best_ticks, record.assisted_ticks,
                                        std::min(record.coins, coins), coins});
            }
        }
        return formats::format_progress(progress_);
    };
    if (!maps.empty() &&
        !progress_file_.update(std::bind_front(&Profile::merge_saved, this), adopted, problems_))
        adopted();
}

void Profile::add_result(const formats::StageKey& stage, const formats::StageRecord& result,
                         const formats::Replay& run) {
    const std::optional<int> old_best = progress_[stage].best_ticks;
    progress_[stage].merge(result);
    const bool saved = progress_file_.update(
        std::bind_front(&Profile::merge_saved, this),
        [&] { return formats::format_progress(progress_); }, problems_);
    if (!saved || !result.best_ticks || progress_[stage].best_ticks != result.best_ticks)
        return;
    std::error_code ignored;
    if (store(ghost_name(stage, *result.best_ticks), formats::format_replay(run)) && old_best &&
        old_best != result.best_ticks)
        fs::remove(find_ghost(data_folder_, stage, *old_best), ignored);
}

std::optional<formats::Replay> Profile::ghost_of(const formats::StageKey& stage) const {
    const std::optional<formats::StageRecord> record = record_of(stage);
    if (!record || !record->best_ticks)
        return std::nullopt;
    try {
        return formats::read_replay(find_ghost(data_folder_, stage, *record->best_ticks));
    } catch (const base::FileError&) {
        return std::nullopt; // The stage is as good without one.
    }
}

bool Profile::store(const fs::path& name, std::string_view bytes) {
    try {
        if (data_folder_.empty())
            throw base::FileError{name, "", tr("cannot be written: HOME is not set")};
        std::error_code reported_by_the_write;
        fs::create_directories((data_folder_ / name).parent_path(), reported_by_the_write);
        formats::replace_file(data_folder_ / name, bytes);
        return true;
    } catch (const base::FileError& error) {
        problems_.emplace_back(error.what());
        return false;
    }
}

std::vector<std::string> Profile::take_problems() {
    return std::exchange(problems_, {});
}

} // namespace ledgehop::app
