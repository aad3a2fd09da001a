#include "saves/profile.hpp"

#include "base/hash.hpp"
#include "base/messages.hpp"
#include "base/problems.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "physics/keys.hpp"
#include "saves/migrations.hpp"
#include "saves/pack_keys.hpp"
#include "saves/progress_merge.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace ledgehop::saves {
namespace {

namespace fs = std::filesystem;

fs::path file_in(const fs::path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

/// The time is part of the name, so two copies of the game never write each other's ghost.
fs::path ghost_name(const StageKey& stage, int ticks) {
    return "ghosts/" + base::to_hex(base::Hasher{}.add(stage.pack).add(stage.file).value()) + "-" +
           std::to_string(ticks) + (stage.map ? "-" + base::to_hex(*stage.map) : "") + ".replay";
}

/// The ghost's path. The ghost of a record from 1.0.0 keeps its old name.
fs::path find_ghost(const fs::path& folder, const StageKey& stage, int ticks) {
    const fs::path file = folder / ghost_name(stage, ticks);
    std::error_code ignored;
    return fs::exists(file, ignored) ? file : folder / ghost_name({stage.pack, stage.file}, ticks);
}

} // namespace

Profile::Profile(const fs::path& config_folder, fs::path data_folder)
    : data_folder_{std::move(data_folder)}, settings_file_{file_in(config_folder, "settings.toml")},
      progress_file_{file_in(data_folder_, "progress.toml")} {
    for (const fs::path& folder :
         {config_folder, data_folder_, file_in(data_folder_, "ghosts"),
          file_in(data_folder_, "screenshots"), file_in(data_folder_, "packs")})
        files::remove_leftovers(folder);
    settings_file_.load(
        [&](std::string_view text, const fs::path& file) { settings = parse_settings(text, file); },
        problems_);
    saved_settings_ = settings;
    for (const physics::KeyInfo& key : physics::key_table) {
        if (settings.keys.at(std::string{key.word}).empty())
            problems_.add(
                tr("no key is set for {}; choose one under Options, Controls", key.label));
        if (settings.pad.at(std::string{key.word}).empty())
            problems_.add(
                tr("no button is set for {}; choose one under Options, Controls", key.label));
    }
    progress_file_.load(std::bind_front(&Profile::load_progress, this), problems_);
}

void Profile::load_progress(std::string_view text, const fs::path& file) {
    progress_ = parse_progress(text, file);
    for (const ProgressChange& change : unsaved_)
        change(progress_);
}

bool Profile::save(const ProgressChange& change) {
    bool is_changed = false;
    const bool saved = progress_file_.update(
        std::bind_front(&Profile::load_progress, this),
        [&] {
            change(progress_);
            is_changed = true;
            return format_progress(progress_);
        },
        problems_);
    if (!is_changed)
        change(progress_);
    saved ? unsaved_.clear() : unsaved_.push_back(change);
    return saved;
}

void Profile::save_quietly(const ProgressChange& change) {
    Progress changed = progress_;
    change(changed);
    if (changed != progress_ && !save(change))
        problems_.remove_last();
}

void Profile::save_settings() {
    // Another copy of the game, or a text editor, may have changed the file.
    Settings to_save = settings;
    const auto merge = [&](std::string_view text, const fs::path& file) {
        to_save = merge_settings(saved_settings_, settings, parse_settings(text, file));
    };
    if (settings_file_.update(
            merge, [&] { return format_settings(to_save); }, problems_))
        saved_settings_ = settings;
}

std::optional<StageRecord> Profile::record_of(const StageKey& stage) const {
    const auto found = progress_.records.find(stage);
    return found != progress_.records.end() ? std::optional{found->second} : std::nullopt;
}

int Profile::prizes_of(const StageKey& stage) const {
    int prizes = 0;
    for (const auto& [key, record] : records_of(progress_.records, stage.pack, stage.file))
        prizes |= record.prizes;
    return prizes;
}

bool Profile::has_records_in(const std::string& pack) const {
    const auto found = progress_.records.lower_bound({pack, ""});
    return found != progress_.records.end() && found->first.pack == pack;
}

std::vector<std::string> Profile::keys_of(const std::vector<const packs::Pack*>& packs) {
    std::vector<KnownPack> known(packs.size());
    std::ranges::transform(packs, known.begin(),
                           [](const packs::Pack* pack) { return describe_pack(*pack); });
    const auto register_all = [known](Progress& progress) {
        std::vector<std::string> keys;
        keys.reserve(known.size());
        for (const KnownPack& pack : known)
            keys.push_back(register_pack(progress, pack));
        return keys;
    };
    save_quietly(register_all);
    return register_all(progress_);
}

packs::Installation Profile::install(const packs::Pack& zipped, packs::Replace replace) {
    const fs::path folder = data_folder_ / "packs";
    // The installed packs get their keys now, while their files can still identify them.
    const std::vector<packs::Pack> installed = packs::list_installed(folder).packs;
    std::map<fs::path, std::string> keys;
    for (const packs::Pack& pack : installed)
        keys[pack.folder] = keys_of({&pack}).front();

    packs::Installation done = packs::install_pack(zipped, folder, replace);
    const std::optional<std::string> key =
        done.earlier ? std::optional{keys[done.earlier->folder]} : std::nullopt;
    // 2.0.0 kept no list of stages, so this is the last chance to see which were open.
    if (key && !progress_.stage_lists.contains(*key))
        static_cast<void>(stage_progress_in(*key, *done.earlier, {}));
    save([known = describe_pack(packs::read_pack(done.file)), key](Progress& progress) {
        register_installed_pack(progress, known, key);
    });
    return done;
}

std::vector<StageProgress> Profile::stage_progress_in(const std::string& key,
                                                      const packs::Pack& pack,
                                                      const Fingerprints& maps) {
    Progress updated = progress_;
    move_ghosts(update_stage_list(updated, key, pack, maps));
    save_quietly([=](Progress& progress) { update_stage_list(progress, key, pack, maps); });
    return saves::stage_progress_in(progress_, key);
}

void Profile::move_ghosts(const std::vector<MovedRecord>& moved) {
    std::error_code no_ghost;
    for (const auto& [from, to] : moved)
        if (const std::optional<int> ticks = progress_.records.at(from).best_ticks)
            fs::rename(find_ghost(data_folder_, from, *ticks),
                       data_folder_ / ghost_name(to, *ticks), no_ghost);
}

bool Profile::has_old_record(const StageKey& stage) const {
    return progress_.records.contains(key_in_version_1(stage));
}

void Profile::adopt_old_records(const std::map<StageKey, int>& maps) {
    if (!maps.empty())
        save([maps](Progress& progress) { give_old_records_maps(progress.records, maps); });
}

void Profile::add_result(const StageKey& stage, const StageRecord& result, const Replay& run) {
    const std::optional<int> old_best = record_of(stage).value_or(StageRecord{}).best_ticks;
    const bool saved =
        save([stage, result](Progress& progress) { progress.records[stage].merge(result); });
    if (!saved || !result.best_ticks || progress_.records[stage].best_ticks != result.best_ticks)
        return;
    std::error_code ignored;
    if (store(ghost_name(stage, *result.best_ticks), format_replay(run)) && old_best &&
        old_best != result.best_ticks)
        fs::remove(find_ghost(data_folder_, stage, *old_best), ignored);
}

std::optional<Replay> Profile::ghost_of(const StageKey& stage) const {
    const std::optional<StageRecord> record = record_of(stage);
    if (!record || !record->best_ticks)
        return std::nullopt;
    try {
        return read_replay(find_ghost(data_folder_, stage, *record->best_ticks));
    } catch (const base::FileError&) {
        return std::nullopt; // The stage can be played without a ghost.
    }
}

void Profile::buy(const std::string& item, const Purchase& purchase) {
    save([item, purchase](Progress& progress) {
        if (saves::coins_to_spend(progress, purchase.pack) >= purchase.coins)
            progress.purchases.emplace(item, purchase);
    });
}

void Profile::note_seen(const std::string& pack, const std::string& cutscene) {
    save_quietly([=](Progress& progress) { progress.seen_cutscenes.emplace(pack, cutscene); });
}

void Profile::export_progress(const fs::path& file) {
    progress_file_.load(std::bind_front(&Profile::load_progress, this), problems_);
    Progress copy = progress_;
    for (KnownPack& pack : copy.packs)
        pack.path.clear(); // A path may hold the user's name.
    files::replace_file(file, format_progress(copy));
}

void Profile::import_progress(const fs::path& file) {
    save([other = parse_progress(files::read_text(file), file)](Progress& progress) {
        merge_progress(progress, other);
    });
}

bool Profile::store(const fs::path& name, std::string_view bytes) {
    try {
        if (data_folder_.empty())
            throw base::FileError{name, "", tr("cannot be written: HOME is not set")};
        files::make_folder((data_folder_ / name).parent_path());
        files::replace_file(data_folder_ / name, bytes);
        return true;
    } catch (const base::FileError& error) {
        problems_.add(error.what());
        return false;
    }
}

} // namespace ledgehop::saves
