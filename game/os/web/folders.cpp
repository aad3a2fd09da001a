#include "os/folders.hpp"

namespace ledgehop::os {

std::filesystem::path home_folder() {
    return {};
}

// site/storage.js keeps this folder in the browser's database.
std::filesystem::path user_data_folder() {
    return "/browser";
}

std::filesystem::path user_config_folder() {
    return user_data_folder();
}

// site/dialogs.js hands the user each file that is written here.
std::vector<std::filesystem::path> visible_folders() {
    return {"/downloads"};
}

} // namespace ledgehop::os
