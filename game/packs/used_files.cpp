#include "packs/used_files.hpp"

#include "base/text.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "files/zipped.hpp"
#include "maps/ldtk/level_removal.hpp"
#include "maps/map_writers.hpp"
#include "maps/world/world.hpp"
#include "packs/cutscenes.hpp"
#include "packs/translations.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace ledgehop::packs {
namespace {

namespace fs = std::filesystem;

/// The files and levels that a pack's stages and cutscenes use.
class Uses {
public:
    Uses(const Pack& pack, const level::Catalog& catalog) : pack_{pack}, catalog_{catalog} {
        add_file(pack.file());
        add_file(pack.path_of(pack.chart));
        for (const PackStage& stage : pack.stages) {
            add_stage(stage);
            for (const std::string& former : stage.former_files)
                if (files::is_file(pack.path_of(former)))
                    add_stage({former, ""});
        }
        for (const auto& [name, stage] : pack.cutscenes()) {
            add_file(pack.path_of(name));
            add_stage(read_cutscene(pack, name, *stage).scenery);
        }
    }

    std::set<std::string> files;
    /// For each LDtk project, its levels as the stages name them.
    std::map<std::string, std::vector<std::string>> levels;

private:
    const std::string& add_file(const fs::path& path) {
        std::error_code ignored;
        return *files.insert(fs::relative(path, pack_.place(), ignored).generic_string()).first;
    }

    void add_stage(const PackStage& stage) {
        const maps::LevelFiles own = pack_.files_of(stage, {});
        for (const fs::path& path : maps::files_read_for(own, catalog_))
            add_file(path);
        add_file(pack_.replay_of(stage));
        if (files::extension_of(own.map) == ".tmj")
            add_file(maps::tileset_image_of(own.map));
        if (const std::optional<maps::LevelName> name = maps::level_name_of(own.map);
            name && !maps::is_tiled_world(name->project))
            std::ranges::copy(name->rooms.empty() ? std::vector{name->level} : name->rooms,
                              std::back_inserter(levels[add_file(name->project)]));
    }

    const Pack& pack_;
    const level::Catalog& catalog_;
};

/// The game finds such a file by its name, without any stage listing it.
bool is_in_a_games_folder(const std::string& name) {
    constexpr std::array<std::string_view, 6> folders{
        languages_folder, pack_plugins_folder, "themes", "music", "props", "walls"};
    const std::string first = base::normalize(name.substr(0, name.find('/')));
    return std::ranges::count(folders, first) > 0;
}

bool is_for_readers(const std::string& name) {
    constexpr std::array<std::string_view, 10> starts{
        "readme",    "read me", "read_me", "licen",       "copying",
        "copyright", "credit",  "author",  "attribution", "changelog"};
    const std::string own = base::normalize(fs::path{name}.filename().string());
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return own.starts_with(start); });
}

bool is_a_backup(const std::string& name) {
    return name.ends_with('~') || name.ends_with(".bak") || name.ends_with(".orig");
}

} // namespace

std::vector<std::string> remove_unused(PackFiles& files, const Pack& pack,
                                       const level::Catalog& catalog) {
    const Uses uses{pack, catalog};
    std::vector<std::string> removed;
    for (const auto& [name, bytes] : files)
        if (!uses.files.contains(name) &&
            (is_a_backup(name) || !(is_in_a_games_folder(name) || is_for_readers(name))))
            removed.push_back(name);
    for (const std::string& name : removed)
        files.erase(name);

    for (const auto& [project, levels] : uses.levels) {
        const auto file = files.find(project);
        if (file == files.end())
            continue;
        for (const std::string& level :
             maps::ldtk::remove_other_levels(file->second, pack.path_of(project), levels))
            removed.push_back(project + "#" + level);
    }
    return removed;
}

} // namespace ledgehop::packs
