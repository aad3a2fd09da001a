#include "formats/maps/pack.hpp"

#include "base/messages.hpp"
#include "base/text.hpp"
#include "base/wording.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/toml.hpp"

namespace ledgehop::formats {
namespace {

namespace fs = std::filesystem;

constexpr int pack_version = 1;
constexpr const char* pack_file_name = "pack.toml";

PackStage read_stage_entry(const toml::table& table, base::Problems& problems) {
    reject_unknown_keys(table, {"file", "title", "theme", "tuning"}, problems);
    PackStage stage;
    stage.file = text_at(table, "file", "", problems);
    stage.title = text_at(table, "title", fs::path{stage.file}.stem().string(), problems);
    stage.theme = base::normalize(text_at(table, "theme", default_theme, problems));
    stage.tuning = text_at(table, "tuning", "", problems);
    if (stage.file.empty())
        problems.error(place_of(table), tr("a stage needs a file"));
    return stage;
}

} // namespace

LevelFiles Pack::files_of(const PackStage& stage, const LevelFiles& overrides) const {
    LevelFiles files = overrides;
    files.map = folder / stage.file;
    for (const std::string& file : {stage.tuning, tuning})
        if (!file.empty())
            files.tunings.insert(files.tunings.begin(), folder / file);
    return files;
}

std::string Pack::missing_kinds(const level::Catalog& catalog) const {
    std::vector<std::string> missing = required_kinds;
    std::erase_if(missing,
                  [&](const std::string& kind) { return catalog.index_of(base::normalize(kind)); });
    return base::joined(missing);
}

fs::path Pack::file() const {
    return folder / pack_file_name;
}

fs::path Pack::replay_of(const PackStage& stage) const {
    return folder / "replays" / fs::path{stage.file}.stem().concat(".replay");
}

PackStage describe_map(const fs::path& map) {
    try {
        for (const PackStage& stage : read_pack(map.parent_path()).stages)
            if (stage.file == map.filename())
                return stage;
    } catch (const base::FileError&) {
        // A map needs no pack.
    }
    return {map.filename().string(), map.stem().string()};
}

bool names_a_pack(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) || path.filename() == pack_file_name;
}

Pack read_pack(const fs::path& folder_or_file) {
    const bool is_file = folder_or_file.filename() == pack_file_name;
    const fs::path file = is_file ? folder_or_file : folder_or_file / pack_file_name;
    return parse_pack(read_text(file), file);
}

Pack parse_pack(std::string_view text, const fs::path& file) {
    base::Problems problems{file};
    const toml::table root = parse_toml(text, problems);
    require_version(root, pack_version, problems);
    reject_unknown_keys(root, {"version", "title", "requires", "tuning", "ending", "stage"},
                        problems);

    Pack pack;
    pack.folder = file.parent_path();
    pack.title = text_at(root, "title", pack.folder.filename().string(), problems);
    pack.required_kinds = texts_at(root, "requires", problems);
    pack.tuning = text_at(root, "tuning", "", problems);
    pack.ending = text_at(root, "ending", tr("You have cleared {}.", pack.title), problems);
    const toml::array* stages = root.get_as<toml::array>("stage");
    if (stages == nullptr || !stages->is_array_of_tables())
        problems.fail("",
                      tr("has no stages; give each one a [[stage]] with a file, title and theme"));
    for (const toml::node& stage : *stages)
        pack.stages.push_back(read_stage_entry(*stage.as_table(), problems));
    problems.throw_if_failed();
    return pack;
}

} // namespace ledgehop::formats
