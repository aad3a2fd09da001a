#include "editor/model/foreign_maps.hpp"

#include "files/files.hpp"
#include "files/zipped.hpp"
#include "host/loading/registry.hpp"
#include "maps/map_writers.hpp"

namespace ledgehop::editor {

bool needs_importing(const maps::LevelFiles& files, const level::Catalog& catalog) {
    if (!files.pack.empty() || files::is_file(files.legend_path()) ||
        files::is_file(files.decoration_path()) || !files::is_file(files.map) ||
        maps::is_our_tileset_image(maps::tileset_image_of(files.map), files.map))
        return false;
    const std::string extension = files::extension_of(files.map);
    try {
        const maps::MapFile map = maps::read_map(files, catalog);
        // A text or CSV map with no errors is in our words, and may just be unfinished.
        const bool is_grid = extension == ".txt" || extension == ".csv" || extension == ".tsv";
        if (map.stage.start() || (is_grid && !map.problems.failed()))
            return false;
    } catch (const base::FileError&) {
        // The map's names may be all that is wrong.
    }
    try {
        return !maps::inventory_of(files.map, catalog, files.locator()).items.empty();
    } catch (const base::FileError&) {
        return false;
    }
}

std::future<importer::ImportResult> start_import(maps::LevelFiles files,
                                                 std::filesystem::path folder,
                                                 std::vector<std::filesystem::path> plugin_places) {
    return std::async(std::launch::async, [files = std::move(files), folder = std::move(folder),
                                           places = std::move(plugin_places)] {
        const host::Registry registry{places, {}};
        importer::ImportResult result = importer::import_map(files, registry.plugins());
        files::write_new_files(folder, result.files);
        return result;
    });
}

} // namespace ledgehop::editor
