#pragma once

#include <filesystem>

namespace ledgehop::os {

/// Where the game may keep things for the user. They may not exist yet, and are empty if the user
/// has no home.
[[nodiscard]] std::filesystem::path user_data_folder();
[[nodiscard]] std::filesystem::path user_config_folder();

} // namespace ledgehop::os
