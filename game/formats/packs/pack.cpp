#include "formats/packs/pack.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "formats/packs/stage_entry.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/files.hpp"
#include "formats/text/toml.hpp"
#include "formats/text/zipped.hpp"
#include "os/folders.hpp"
#include "sim/rules.hpp"

#include <optional>

namespace ledgehop::formats {
namespace {

namespace fs = std::filesystem;

constexpr int pack_version = 1;
constexpr const char* pack_file_name = "pack.toml";

/// A zip is all that its receiver gets.
void require_self_contained(const Pack& pack, base::Problems& problems) {
    std::vector<std::string> names{pack.tuning, pack.legend, pack.chart};
    for (const PackStage& stage : pack.stages)
        names.insert(names.end(), {stage.file, stage.tuning});
    for (const std::string& name : names)
        if (!is_within(pack.folder / name, pack.folder))
            problems.error(base::quote(name), tr("leads outside the pack"));
}

std::optional<std::pair<Pack, PackStage>> find_listing(const fs::path& map) {
    constexpr int most_levels = 10;
    std::error_code ignored;
    fs::path folder = map.parent_path();
    for (int level = 0; level < most_levels && !map.empty(); ++level) {
        try {
            const Pack pack = read_pack(folder);
            const fs::path whole = fs::absolute(map, ignored).lexically_normal();
            for (const PackStage& stage : pack.stages)
                if (fs::absolute(folder / stage.file, ignored).lexically_normal() == whole)
                    return {{pack, stage}};
        } catch (const base::FileError&) {
            // A map needs no pack.
        }
        folder = ((folder / "..").lexically_normal() / "").parent_path();
    }
    return std::nullopt;
}

} // namespace

int PackStage::medal_for(int ticks) const {
    return static_cast<int>(std::ranges::count_if(medal_seconds, [&](std::int64_t seconds) {
        return ticks <= seconds * sim::ticks_per_second;
    }));
}

std::optional<std::size_t> Pack::stage_after(std::size_t stage) const {
    while (++stage < stages.size())
        if (!stages[stage].is_optional())
            return stage;
    return std::nullopt;
}

std::string Pack::name() const {
    std::error_code ignored;
    return (is_zip(folder) ? folder.stem() : fs::canonical(place(), ignored).filename()).string();
}

LevelFiles Pack::files_of(const PackStage& stage, const LevelFiles& overrides) const {
    LevelFiles files = overrides;
    files.map = folder / stage.file;
    files.pack = place();
    files.theme = stage.theme;
    files.music = stage.music;
    files.mood = stage.mood;
    files.pack_legend = legend.empty() ? fs::path{} : folder / legend;
    for (const std::string& file : {stage.tuning, tuning})
        if (!file.empty())
            files.tunings.insert(files.tunings.begin(), folder / file);
    return files;
}

std::string Pack::missing_kinds(const level::Catalog& catalog) const {
    std::vector<std::string> missing = required_kinds;
    std::erase_if(missing,
                  [&](const std::string& kind) { return catalog.index_of(base::normalize(kind)); });
    if (missing.empty())
        return "";
    return tr("no loaded plugin offers these kinds: {}. Put the .wasm of each in {}, or its "
              "library in {}",
              base::joined(missing), (folder / pack_plugins_folder).string(),
              (os::user_data_folder() / "plugins").string());
}

fs::path Pack::file() const {
    return folder / pack_file_name;
}

fs::path Pack::replay_of(const PackStage& stage) const {
    return folder / "replays" / fs::path{stage.file}.stem().concat(".replay");
}

PackStage describe_map(const fs::path& map) {
    const auto listing = find_listing(map);
    const std::optional<ldtk::LevelName> named = ldtk::level_named_by(map);
    return listing ? listing->second
                   : PackStage{map.filename().string(),
                               named && !named->level.empty() ? named->level : map.stem().string()};
}

LevelFiles with_its_pack(LevelFiles files) {
    if (const auto listing = find_listing(files.map)) {
        const LevelFiles in_pack = listing->first.files_of(listing->second, {});
        files.pack = in_pack.pack;
        files.pack_legend = in_pack.pack_legend;
        files.theme = in_pack.theme;
        files.music = in_pack.music;
        files.mood = in_pack.mood;
    }
    return files;
}

bool names_a_pack(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) || path.filename() == pack_file_name || is_zip(path);
}

Pack read_pack(const fs::path& place) {
    const fs::path file = place.filename() == pack_file_name ? place : place / pack_file_name;
    if (is_zip(place) && !is_file(file))
        throw base::FileError{place, "", tr("is no pack: it has no pack.toml")};
    return parse_pack(read_text(file), file);
}

Pack parse_pack(std::string_view text, const fs::path& file) {
    base::Problems problems{file};
    const toml::table root = parse_toml(text, problems);
    require_version(root, pack_version, problems);
    reject_unknown_keys(root,
                        {"version", "title", "author", "description", "requires", "tuning",
                         "legend", "chart", "opening", "ending", "credits", "endless_lives",
                         "stage"},
                        problems);

    Pack pack;
    pack.folder = file.parent_path();
    pack.title = text_at(root, "title", pack.name(), problems);
    pack.author = text_at(root, "author", "", problems);
    pack.description = text_at(root, "description", "", problems);
    pack.legend = text_at(root, "legend", "", problems);
    pack.required_kinds = texts_at(root, "requires", problems);
    pack.tuning = text_at(root, "tuning", "", problems);
    pack.ending = text_at(root, "ending", "", problems);
    pack.chart = text_at(root, "chart", "", problems);
    pack.opening = texts_at(root, "opening", problems);
    pack.credits = texts_at(root, "credits", problems);
    pack.has_endless_lives = flag_at(root, "endless_lives", problems).value_or(false);
    const toml::array* stages = root.get_as<toml::array>("stage");
    if (stages == nullptr || !stages->is_array_of_tables())
        problems.fail("",
                      tr("has no stages; give each one a [[stage]] with a file, title and theme"));
    for (const toml::node& stage : *stages)
        pack.stages.push_back(read_stage_entry(
            *stage.as_table(), pack.stages.empty() ? PackStage{} : pack.stages.back(), problems));
    if (is_zip(pack.folder))
        require_self_contained(pack, problems);
    problems.throw_if_failed();
    return pack;
}

} // namespace ledgehop::formats
