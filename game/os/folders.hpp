#pragma once

#include <filesystem>

namespace ledgehop::os {

/// The program that is running, or the shared library that this code is in.
[[nodiscard]] std::filesystem::path own_file();

/// Where the game may keep things for the user. They may not exist yet, and are empty if the user
/// has no home.
[[nodiscard]] std::filesystem::path user_data_folder();
[[nodiscard]] std::filesystem::path user_config_folder();

} // namespace ledgehop::os
