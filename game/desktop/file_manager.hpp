#pragma once

#include <filesystem>

namespace ledgehop::desktop {

/// Opens the folder in the desktop's file manager. Throws std::runtime_error.
void show_folder(const std::filesystem::path& folder);

} // namespace ledgehop::desktop
