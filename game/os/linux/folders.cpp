#include "os/folders.hpp"

#include "os/linux/posix.hpp"

#include <cstdlib>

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
    const fs::path home = absolute_path_in("HOME");
    return home.empty() ? home : home / under_home / "ledgehop";
}

} // namespace

fs::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

TemporaryFolder::TemporaryFolder() {
    const char* given = std::getenv("TMPDIR");
    const fs::path parent = given != nullptr && *given != '\0' ? given : "/tmp";
    std::string name = parent / "ledgehop-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        const std::error_code error{errno, std::generic_category()};
        throw std::system_error{
            error, tr("{} must name a folder that can be written. No temporary folder can be made "
                      "in {}",
                      "TMPDIR", parent.string())};
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace ledgehop::os
