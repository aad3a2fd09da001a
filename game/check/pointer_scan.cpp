#include "check/pointer_scan.hpp"

#include "os/libraries.hpp"

#include <cstring>

namespace ledgehop::check {

std::optional<std::size_t> find_pointer(const sim::KindPool& pool) {
    for (std::size_t index = 0; index < pool.size(); ++index) {
        const std::span<const std::byte> state = pool.state(index);
        for (std::size_t offset = 0; offset + sizeof(void*) <= state.size();
             offset += sizeof(void*)) {
            std::uintptr_t word = 0;
            std::memcpy(&word, &state[offset], sizeof word);
            if (os::is_address(word))
                return offset;
        }
    }
    return std::nullopt;
}

} // namespace ledgehop::check
