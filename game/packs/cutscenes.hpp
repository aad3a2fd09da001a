#pragma once

#include "maps/cutscene.hpp"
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

} // namespace ledgehop::packs
