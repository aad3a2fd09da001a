#include "checkup/pointer_scan.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <cstring>

namespace ledgehop::checkup {
namespace {

/// Whether a word of state is a place in this process's memory. Pairs of ordinary numbers are far
/// too small to be one, or point at nothing.
bool is_address(std::uintptr_t word) {
    const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    void* start = std::bit_cast<void*>(word / page * page);
    return word >> 45U != 0 && msync(start, page, MS_ASYNC) == 0;
}

} // namespace

std::optional<std::size_t> find_pointer(const sim::Herd& herd) {
    for (std::size_t index = 0; index < herd.size(); ++index) {
        const std::span<const std::byte> state = herd.state(index);
        for (std::size_t offset = 0; offset + sizeof(void*) <= state.size();
             offset += sizeof(void*)) {
            std::uintptr_t word = 0;
            std::memcpy(&word, &state[offset], sizeof word);
            if (is_address(word))
                return offset;
        }
    }
    return std::nullopt;
}

} // namespace ledgehop::checkup
