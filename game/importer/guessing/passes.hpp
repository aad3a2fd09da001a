// The passes that classify the items of a Tiled or LDtk map, in the order in which they run.
#pragma once

#include "importer/cell_set.hpp"
#include "importer/guessing/classification.hpp"

namespace ledgehop::importer {

/// The first classification: by the user's own legend, and then by each item's names, properties,
/// image name and layer name.
void classify_by_names(ImportContext& context, const maps::Legend& given);

/// Gives each moving platform the size and the path that its map seems to mean.
void classify_lifts(ImportContext& context);

/// Decides which items are the start and the goal, and drops items that would spoil the stage, such
/// as a trigger that covers the whole map.
void classify_markers(ImportContext& context);

/// Decides what is ground. A map's names may give the ground twice, as a layer of collision boxes
/// and a layer of pictures, or not at all.
void classify_ground(ImportContext& context);

/// Where names have given too little ground, finds the ground by its form. `layers` has the cells
/// of each layer's tiles.
void find_unnamed_ground(ImportContext& context, const std::vector<CellSet>& layers);

/// Goes through the tiles that are solid only by their layer, and makes slopes, platforms and
/// decoration of those whose pictures look so. Images that cannot be read are passed over.
void classify_outlines(ImportContext& context);

} // namespace ledgehop::importer
