#include "os/folders.hpp"

#include <cstdlib>
#include <fstream>

namespace ledgehop::os {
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
    const fs::path home = home_folder();
    return home.empty() ? home : home / under_home / "ledgehop";
}

/// The folders have translated names, which the desktop lists as XDG_KEY_DIR="$HOME/NAME".
fs::path xdg_user_folder(const std::string& key, const fs::path& home, const char* usual_name) {
    std::ifstream list{user_config_folder().parent_path() / "user-dirs.dirs"};
    const std::string start = "XDG_" + key + "_DIR=\"";
    for (std::string line; std::getline(list, line);) {
        if (!line.starts_with(start))
            continue;
        const std::string given = line.substr(start.size(), line.rfind('"') - start.size());
        return given.starts_with("$HOME/") ? home / given.substr(6) : fs::path{given};
    }
    return home / usual_name;
}

} // namespace

fs::path home_folder() {
    return absolute_path_in("HOME");
}

fs::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::vector<fs::path> visible_folders() {
    const fs::path home = home_folder();
    std::vector<fs::path> folders;
    for (const fs::path& folder : {xdg_user_folder("DOWNLOAD", home, "Downloads"),
                                   xdg_user_folder("DESKTOP", home, "Desktop"),
                                   xdg_user_folder("DOCUMENTS", home, "Documents")})
        // A folder that is turned off is given as "$HOME/".
        if (std::error_code missing; folder.has_filename() && fs::is_directory(folder, missing))
            folders.push_back(folder);
    if (!home.empty())
        folders.push_back((home / "").parent_path());
    return folders;
}

} // namespace ledgehop::os
