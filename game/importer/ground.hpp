#pragma once

#include "importer/verdict.hpp"

namespace ledgehop::importer {

/// Settles what is to be stood on. Names may say it twice, as a layer of collision boxes and one of
/// pictures do, or not at all.
void judge_ground(Inquiry& inquiry);

/// Goes through the tiles that are solid only by their layer, and makes slopes, platforms and
/// decoration of those whose pictures look so. Images that cannot be read are passed over.
void judge_outlines(Inquiry& inquiry);

} // namespace ledgehop::importer
