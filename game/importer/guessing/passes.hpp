// The passes that classify the items of a Tiled or LDtk project, in the order in which they run.
#pragma once

#include "importer/cell_set.hpp"
#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// The first classification: by the user's own legend, and then by each item's names, properties,
/// image name and layer name.
void classify_by_names(ImportContext& context, const maps::Legend& given);

/// Decides what collides. A map may give its ground twice, as collisions and as pictures, or may
/// not name it at all.
void classify_ground(ImportContext& context);

/// Where names have given too little ground, finds the ground by its form. `layers` has the cells
/// of each layer's tiles.
void find_unnamed_ground(ImportContext& context, const std::vector<CellSet>& layers);

/// Goes by what objects do and by their form: ground that moves is a lift, a hazard that moves is a
/// saw, and anything else with a patrol is an enemy.
void classify_by_behaviour(ImportContext& context);

/// Decides what sort of terrain each part is: a brick, a thin platform, water, or its own shapes.
void settle_terrain(ImportContext& context);

/// Goes through the tiles that are solid only by their layer, and makes slopes, platforms and
/// decoration of those whose pictures look so. Images that cannot be read are passed over.
void classify_outlines(ImportContext& context);

} // namespace ledgehop::importer
