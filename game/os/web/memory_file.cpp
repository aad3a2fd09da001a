#include "os/memory_file.hpp"

#include "os/web/page.hpp"

#include <fstream>

namespace ledgehop::os {

MemoryFile::MemoryFile(std::string_view bytes) {
    static int files_made = 0;
    std::filesystem::create_directories(memory_files_folder);
    path_ = std::filesystem::path{memory_files_folder} / std::to_string(++files_made);
    std::ofstream{path_, std::ios::binary} << bytes;
}

MemoryFile::~MemoryFile() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

// Sharing memory with a worker would need special headers from the server, so each gets a copy.
// The watchdog then sees no hook, and needs to see none: a module's fuel ends any endless loop.
std::shared_ptr<void> map_shared(const std::filesystem::path& file, std::size_t size) {
    const auto copy = std::make_shared<std::vector<char>>(size);
    std::ifstream{file, std::ios::binary}.read(copy->data(), static_cast<std::streamsize>(size));
    return {copy, copy->data()};
}

} // namespace ledgehop::os
