#include "packs/cutscenes.hpp"

#include "base/messages.hpp"
#include "files/encoding.hpp"
#include "files/zipped.hpp"
#include "maps/maps.hpp"

#include <algorithm>

namespace ledgehop::packs {

PackCutscene read_cutscene(const Pack& pack, const std::string& name, const PackStage& stage) {
    const std::filesystem::path file = pack.path_of(name);
    PackCutscene read{
        maps::parse_cutscene(
            files::decode(pack.files_of(stage, {}).look().read(file), file).certain_text(), file),
        stage};
    if (read.script.map.empty())
        return read;
    const auto listed = std::ranges::find(pack.stages, read.script.map, &PackStage::file);
    if (listed != pack.stages.end())
        read.scenery = *listed;
    read.scenery.file = read.script.map;
    maps::require_inside(pack.place(), pack.path_of(read.scenery.file));
    if (const std::filesystem::path map = pack.path_of(read.scenery.file);
        !files::is_file(map) && !maps::level_named_by(map))
        throw base::FileError{file, "map",
                              tr("needs the map {}: there is no such file", map.string())};
    return read;
}

maps::MapFile read_scenery(const Pack& pack, const PackCutscene& cutscene,
                           const level::Catalog& catalog) {
    maps::MapFile map = maps::read_map(pack.files_of(cutscene.scenery, {}), catalog);
    map.problems.throw_if_failed();
    return map;
}

} // namespace ledgehop::packs
