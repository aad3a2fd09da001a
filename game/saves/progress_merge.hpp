#pragma once

#include "saves/progress.hpp"

namespace ledgehop::saves {

/// Adds the progress of another computer or browser, and keeps the better of each record. Packs are
/// matched by what they are, since the two may have given one pack different keys.
void merge_progress(Progress& own, const Progress& other);

} // namespace ledgehop::saves
