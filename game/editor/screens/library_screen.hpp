#pragma once

#include "editor/screens/services.hpp"

namespace ledgehop::editor {

/// Replaces all screens with the user's stages and packs, the last one first.
void show_library(const Services& services);

} // namespace ledgehop::editor
