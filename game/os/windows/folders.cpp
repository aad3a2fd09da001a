#include "os/folders.hpp"

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/windows/win32.hpp"

#include <shlobj.h>

#include <array>
#include <atomic>

namespace ledgehop::os {
namespace {

namespace fs = std::filesystem;

/// The prefix is followed by the owner's process id, a dot, a number and "-tmp".
constexpr std::string_view temporary_prefix = "ledgehop-";

/// Windows never empties the temporary folder, and a killed game leaves its files there.
void remove_abandoned_folders(const fs::path& parent) {
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileW((parent / temporary_prefix).concat("*").c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        const fs::path name = found.cFileName;
        const std::string stem = name.stem().string();
        const std::optional<std::int64_t> owner =
            stem.starts_with(temporary_prefix) && name.extension().string().ends_with("-tmp")
                ? base::parse_whole(stem.substr(temporary_prefix.size()))
                : std::nullopt;
        if (std::error_code ignored; owner && !is_running(*owner))
            fs::remove_all(parent / name, ignored);
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
}

/// Empty if Windows does not know the folder.
fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    fs::path folder = SHGetKnownFolderPath(id, 0, nullptr, &found) == S_OK ? found : L"";
    CoTaskMemFree(found);
    return folder;
}

} // namespace

fs::path home_folder() {
    return known_folder(FOLDERID_Profile);
}

fs::path user_data_folder() {
    const fs::path roaming = known_folder(FOLDERID_RoamingAppData);
    return roaming.empty() ? roaming : roaming / "ledgehop";
}

std::vector<fs::path> visible_folders() {
    std::vector<fs::path> folders{known_folder(FOLDERID_Downloads), known_folder(FOLDERID_Desktop),
                                  known_folder(FOLDERID_Documents), home_folder()};
    std::erase(folders, fs::path{});
    return folders;
}

fs::path user_config_folder() {
    return user_data_folder();
}

/// The temporary folder is the user's own, so nobody else can guess a name and take it first.
TemporaryFolder::TemporaryFolder() {
    static std::atomic<int> made{0};
    std::array<wchar_t, MAX_PATH + 1> name{};
    GetTempPathW(static_cast<DWORD>(name.size()), name.data());
    const fs::path parent = name.data();
    if (made == 0)
        remove_abandoned_folders(parent);
    do
        path_ = parent / fmt::format("{}{}.{}-tmp", temporary_prefix, process_id(), made++);
    while (fs::exists(path_));
    if (CreateDirectoryW(path_.c_str(), nullptr) == 0) {
        const std::error_code error{static_cast<int>(GetLastError()), std::system_category()};
        throw std::system_error{
            error, tr("{} must name a folder that can be written. No temporary folder can be made "
                      "in {}",
                      "TMP", parent.string())};
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace ledgehop::os
