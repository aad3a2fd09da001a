// Windows loads a library only from a named file that nobody has open for writing. So a memory file
// is a file in a temporary folder, marked as not worth writing to the disk.
#include "os/memory_file.hpp"

#include "os/folders.hpp"
#include "os/windows/win32.hpp"

#include <atomic>

namespace ledgehop::os {
namespace {

constexpr base::Phrase cannot_share = tr_phrase("cannot share memory with a worker");

std::filesystem::path unused_path() {
    static const TemporaryFolder folder;
    static std::atomic<int> made{0};
    // The loader would add an extension to a name that has none.
    return folder.path() / fmt::format("{}.tmp", made++);
}

} // namespace

MemoryFile::MemoryFile(std::string_view bytes) : path_{unused_path()} {
    const Handle file = own(CreateFileW(path_.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                        FILE_ATTRIBUTE_TEMPORARY, nullptr));
    DWORD written = 0;
    require(is_open(file) && WriteFile(raw(file), bytes.data(), static_cast<DWORD>(bytes.size()),
                                       &written, nullptr) != 0,
            cannot_share);
}

/// A library that is still loaded cannot be removed, and goes later with its folder.
MemoryFile::~MemoryFile() {
    DeleteFileW(path_.c_str());
}

std::shared_ptr<void> map_shared(const std::filesystem::path& file, std::size_t size) {
    const Handle opened = open_existing(file, GENERIC_READ | GENERIC_WRITE);
    require(is_open(opened), cannot_share);
    const Handle mapping =
        own(CreateFileMappingW(raw(opened), nullptr, PAGE_READWRITE, 0, 0, nullptr));
    void* memory = MapViewOfFile(raw(mapping), FILE_MAP_ALL_ACCESS, 0, 0, size);
    require(memory != nullptr, cannot_share);
    return {memory, UnmapViewOfFile};
}

} // namespace ledgehop::os
