#include "os/libraries.hpp"

#include <elf.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <cstring>

namespace ledgehop::os {

const std::string_view library_extension = ".so";

bool is_cut_off_library(std::string_view bytes) {
    ElfW(Ehdr) header{};
    if (bytes.size() < sizeof header)
        return std::string_view{ELFMAG}.starts_with(bytes.substr(0, SELFMAG));
    std::memcpy(&header, bytes.data(), sizeof header);
    // A linker puts the section table last.
    return bytes.starts_with(ELFMAG) && header.e_ehsize == sizeof header &&
           header.e_shoff + std::uint64_t{header.e_shnum} * header.e_shentsize > bytes.size();
}

bool is_address(std::uintptr_t word) {
    const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    void* start = std::bit_cast<void*>(word / page * page);
    return word >> 45U != 0 && msync(start, page, MS_ASYNC) == 0;
}

} // namespace ledgehop::os
