#include "os/memory_file.hpp"

#include "base/messages.hpp"
#include "os/posix/posix.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ledgehop::os {
namespace {

constexpr base::Phrase cannot_share = tr_phrase("cannot share memory with a worker");

} // namespace

MemoryFile::MemoryFile(std::string_view bytes)
    : handle_{checked(memfd_create("ledgehop", MFD_CLOEXEC), cannot_share)} {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor_of(handle_), bytes.data(), bytes.size());
        checked(count < 0 && errno != EINTR ? -1 : 0, cannot_share);
        bytes.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
    // The path has the process id, since a child and a debugger each have their own "self".
    path_ = std::filesystem::canonical("/proc/self") / "fd" / std::to_string(handle_.native());
}

MemoryFile::~MemoryFile() = default;

std::shared_ptr<void> map_shared(const std::filesystem::path& file, std::size_t size) {
    const Handle opened{checked(open(file.c_str(), O_RDWR | O_CLOEXEC), cannot_share)};
    void* memory =
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor_of(opened), 0);
    checked(memory == MAP_FAILED ? -1 : 0, cannot_share);
    return {memory, [size](void* mapped) { munmap(mapped, size); }};
}

} // namespace ledgehop::os
