#include "os/windows/win32.hpp"

#include <system_error>

namespace ledgehop::os {

Handle::~Handle() {
    if (native_ != none)
        CloseHandle(raw(*this));
}

void require(bool succeeded, base::Phrase what_failed) {
    if (const auto error = static_cast<int>(GetLastError()); !succeeded)
        throw std::system_error{error, std::system_category(), what_failed.text()};
}

Handle open_existing(const std::filesystem::path& path, DWORD access) {
    return own(CreateFileW(path.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

} // namespace ledgehop::os
