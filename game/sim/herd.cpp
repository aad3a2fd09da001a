#include "sim/herd.hpp"

#include <algorithm>

namespace ledgehop::sim {

std::span<std::byte> Herd::state(std::size_t index) {
    return std::as_writable_bytes(std::span{states}).subspan(index * state_size, state_size);
}

std::span<const std::byte> Herd::state(std::size_t index) const {
    return std::as_bytes(std::span{states}).subspan(index * state_size, state_size);
}

std::optional<std::size_t> Herd::index_of(Id id) const {
    const auto found = std::ranges::lower_bound(tags, id, {}, &Tag::id);
    if (found == tags.end() || found->id != id)
        return std::nullopt;
    return static_cast<std::size_t>(found - tags.begin());
}

void Herd::add(const Body& body, const Tag& tag, std::span<const std::byte> initial_state) {
    resize(size() + 1);
    bodies.back() = body;
    tags.back() = tag;
    std::ranges::copy(initial_state, state(size() - 1).begin());
}

void Herd::remove_gone() {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        if (tags[index].gone)
            continue;
        if (kept != index) {
            bodies[kept] = bodies[index];
            tags[kept] = tags[index];
            std::ranges::copy(state(index), state(kept).begin());
        }
        ++kept;
    }
    resize(kept);
}

void Herd::clear() {
    resize(0);
}

void Herd::resize(std::size_t count) {
    bodies.resize(count);
    tags.resize(count);
    states.resize((count * state_size + sizeof(StateBlock) - 1) / sizeof(StateBlock));
    // Equal herds must be equal to the last byte, whatever they held before.
    std::ranges::fill(std::as_writable_bytes(std::span{states}).subspan(count * state_size),
                      std::byte{});
}

} // namespace ledgehop::sim
