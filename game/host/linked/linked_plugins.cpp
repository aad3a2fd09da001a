#include "host/linked/linked_plugins.hpp"

#include "base/messages.hpp"
#include "host/folders.hpp"
#include "host/loading/library_file.hpp"
#include "os/libraries.hpp"

#include <fstream>

namespace ledgehop::host {

std::filesystem::path game_root() {
    return "/game";
}

void install_linked_plugins() {
    const std::filesystem::path folder = game_plugin_folder();
    std::filesystem::create_directories(folder);
    for (const auto& [name, plugin] : linked_plugins())
        std::ofstream{(folder / name).concat(os::library_extension)} << name;
}

std::shared_ptr<const LhPlugin> open_plugin(const std::filesystem::path& file) {
    const std::string wanted = read_plugin_file(file);
    for (const auto& [name, plugin] : linked_plugins())
        if (name == wanted)
            return {std::shared_ptr<void>{}, plugin};
    throw LoadError{tr_later("is native code, which a browser cannot run")};
}

} // namespace ledgehop::host
