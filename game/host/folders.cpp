#include "host/folders.hpp"

#include "os/folders.hpp"

namespace ledgehop::host {

namespace fs = std::filesystem;

fs::path game_plugin_folder(const fs::path& root) {
    return root / "lib" / "ledgehop" / "plugins";
}

fs::path game_data_folder() {
    return game_root() / "share" / "ledgehop";
}

fs::path game_assets_folder() {
    return game_data_folder() / "assets";
}

fs::path web_site_folder() {
    return game_data_folder() / "web";
}

fs::path adventure_folder() {
    return game_data_folder() / "maps/adventure";
}

fs::path classic_folder() {
    return game_data_folder() / "maps/campaign";
}

std::vector<fs::path> plugin_folders(std::vector<fs::path> given) {
    if (const fs::path user = os::user_data_folder(); !user.empty())
        given.push_back(user / "plugins");
    given.push_back(game_plugin_folder());
    return given;
}

} // namespace ledgehop::host
