#include "host/folders.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <string_view>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

/// The XDG specification says to ignore a value that is not an absolute path.
fs::path absolute_path_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? value : "";
}

fs::path xdg_folder(const char* variable, const char* under_home) {
    if (const fs::path given = absolute_path_in(variable); !given.empty())
        return given / "ledgehop";
    const fs::path home = absolute_path_in("HOME");
    return home.empty() ? home : home / under_home / "ledgehop";
}

} // namespace

fs::path game_root() {
    // This code is in the game under bin/, or in the test kit's library under lib/.
    Dl_info ours{};
    const bool is_library = dladdr(reinterpret_cast<void*>(&game_root), &ours) != 0 &&
                            std::string_view{ours.dli_fname}.ends_with("testkit.so");
    return fs::canonical(is_library ? ours.dli_fname : "/proc/self/exe")
        .parent_path()
        .parent_path();
}

fs::path game_plugin_folder() {
    return game_root() / "lib/ledgehop/plugins";
}

fs::path game_data_folder() {
    return game_root() / "share/ledgehop";
}

fs::path game_assets_folder() {
    return game_data_folder() / "assets";
}

fs::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::vector<fs::path> plugin_folders(std::vector<fs::path> given) {
    if (const fs::path user = user_data_folder(); !user.empty())
        given.push_back(user / "plugins");
    given.push_back(game_plugin_folder());
    return given;
}

} // namespace ledgehop::host
