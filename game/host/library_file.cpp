#include "host/library_file.hpp"

#include "sim/hash.hpp"

#include <elf.h>
#include <link.h>

#include <cstring>
#include <fstream>
#include <string>

namespace ledgehop::host {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_library = std::uintmax_t{256} << 20U;

std::string read_library(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        throw LoadError{"cannot be read: " + error.message()};
    if (size > largest_library)
        throw LoadError{"is larger than the limit of 256 MiB"};
    std::string bytes(size, '\0');
    std::ifstream file{path, std::ios::binary};
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw LoadError{"cannot be read to its end"};
    return bytes;
}

/// A linker puts the section table last. The system's loader does not look, and crashes instead.
bool is_cut_off(std::string_view bytes) {
    ElfW(Ehdr) header{};
    if (bytes.size() < sizeof header)
        return std::string_view{ELFMAG}.starts_with(bytes.substr(0, SELFMAG));
    std::memcpy(&header, bytes.data(), sizeof header);
    return bytes.starts_with(ELFMAG) && header.e_ehsize == sizeof header &&
           header.e_shoff + std::uint64_t{header.e_shnum} * header.e_shentsize > bytes.size();
}

} // namespace

LibraryFile::LibraryFile(fs::path path, Source source) : path_{std::move(path)} {
    if (source == Source::parent)
        return;
    const std::string bytes = read_library(path_);
    if (is_cut_off(bytes))
        throw LoadError{"does not load: it is cut off, or still being written"};
    fingerprint_ = sim::Hasher{}.add(bytes).value();
    if (source == Source::copy)
        copy_.emplace(bytes);
}

LibraryFile::~LibraryFile() {
    // The loader knows a copy by its path, and may never unload it. Were the path
    // used again, the next version would resolve to this one. Only --in-process gets here.
    if (loaded_ && copy_)
        copy_->abandon();
}

const Library& LibraryFile::load() const {
    if (!loaded_)
        loaded_.emplace(code_path());
    return *loaded_;
}

} // namespace ledgehop::host
