#include "os/files.hpp"

#include "os/windows/win32.hpp"

#include <io.h>

#include <cerrno>

namespace ledgehop::os {

OpenFile open_to_read(const std::filesystem::path& file) {
    OpenFile opened{_wfopen(file.c_str(), L"rbN")};
    // For a folder, Windows only says that access is denied.
    if (std::error_code ignored; !opened && errno == EACCES)
        errno = std::filesystem::is_directory(file, ignored) ? EISDIR : EACCES;
    return opened;
}

OpenFile open_to_write(const std::filesystem::path& file) {
    return OpenFile{_wfopen(file.c_str(), L"wbN")};
}

bool sync_file(std::FILE* file) {
    // A pipe or a console cannot be synced, and need not be.
    const int descriptor = _fileno(file);
    return std::fflush(file) == 0 &&
           (GetFileType(std::bit_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_DISK ||
            _commit(descriptor) == 0);
}

void sync_folder(const std::filesystem::path& folder) {
    FlushFileBuffers(raw(open_existing(folder, GENERIC_WRITE)));
}

/// A virus scanner or the search indexer holds a new file open for a moment, and Windows refuses
/// the rename until then.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr DWORD longest_wait_ms = 512; // About a second in all.
    for (DWORD wait_ms = 1;; wait_ms *= 2) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0)
            return {};
        const DWORD error = GetLastError();
        const bool may_pass = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION ||
                              error == ERROR_LOCK_VIOLATION;
        if (!may_pass || wait_ms > longest_wait_ms)
            return {static_cast<int>(error), std::system_category()};
        Sleep(wait_ms);
    }
}

bool may_write(const std::filesystem::path& path) {
    // In a folder, the same right is that of adding a file.
    if (is_open(open_existing(path, FILE_WRITE_DATA)))
        return true;
    const DWORD error = GetLastError();
    errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT
            : error == ERROR_SHARING_VIOLATION                             ? EBUSY
                                                                           : EACCES;
    return false;
}

std::int64_t process_id() {
    return GetCurrentProcessId();
}

bool is_running(std::int64_t process) {
    const Handle found = own(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
    return is_open(found) ? WaitForSingleObject(raw(found), 0) == WAIT_TIMEOUT
                          : GetLastError() == ERROR_ACCESS_DENIED;
}

/// Windows cannot lock a folder, so the lock belongs to whoever creates an object named after it.
bool FolderLock::try_lock() const {
    const std::uint64_t identity = stamp_of(folder_).identity;
    if (is_open(held_) || identity == 0)
        return true;
    const std::string name = fmt::format("ledgehop-folder-{}", identity);
    Handle made = own(CreateEventA(nullptr, TRUE, FALSE, name.c_str()));
    if (GetLastError() == ERROR_ALREADY_EXISTS)
        return false;
    held_ = std::move(made);
    return true;
}

FileStamp stamp_of(const std::filesystem::path& file) {
    const Handle opened = open_existing(file, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    if (!is_open(opened) || GetFileInformationByHandle(raw(opened), &facts) == 0)
        return {};
    GetFileInformationByHandleEx(raw(opened), FileBasicInfo, &times, sizeof times);
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
    // In steps of 100 ns from 1601. The time of a change moves even when a copy restores an older
    // file, but not every file system keeps it.
    constexpr std::int64_t start_of_1970 = 116'444'736'000'000'000;
    const std::int64_t changed =
        times.ChangeTime.QuadPart != 0 ? times.ChangeTime.QuadPart : times.LastWriteTime.QuadPart;
    return {joined(facts.nFileIndexHigh ^ facts.dwVolumeSerialNumber, facts.nFileIndexLow),
            static_cast<std::int64_t>(joined(facts.nFileSizeHigh, facts.nFileSizeLow)),
            static_cast<std::int64_t>(static_cast<std::uint64_t>(changed - start_of_1970) * 100)};
}

} // namespace ledgehop::os
