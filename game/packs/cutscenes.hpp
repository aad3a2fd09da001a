#pragma once

#include "maps/cutscene.hpp"
#include "maps/map_file.hpp"
#include "packs/pack.hpp"

namespace ledgehop::packs {

struct PackCutscene {
    maps::Cutscene script;
    /// The map that is the scenery, with the look that the pack gives that map or else the stage.
    PackStage scenery;
};

/// `name` and `stage` are as `Pack::cutscenes` gives them. Throws FileError.
[[nodiscard]] PackCutscene read_cutscene(const Pack& pack, const std::string& name,
                                         const PackStage& stage);

/// Throws FileError if the map cannot be read, or has errors.
[[nodiscard]] maps::MapFile read_scenery(const Pack& pack, const PackCutscene& cutscene,
                                         const level::Catalog& catalog);

} // namespace ledgehop::packs
