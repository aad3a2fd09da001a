#pragma once

#include <filesystem>
#include <vector>

namespace ledgehop::os {

/// Empty if the user has no home.
[[nodiscard]] std::filesystem::path home_folder();

/// Where the game may keep the user's files. The folders may not exist yet, and the paths are empty
/// if the user has no home.
[[nodiscard]] std::filesystem::path user_data_folder();
[[nodiscard]] std::filesystem::path user_config_folder();

/// Those of the user's downloads, desktop, documents and home folders that exist, in that order.
[[nodiscard]] std::vector<std::filesystem::path> visible_folders();

/// A new folder that only this user can enter. The destructor removes it and its contents.
class TemporaryFolder {
public:
    /// Throws std::system_error.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace ledgehop::os
