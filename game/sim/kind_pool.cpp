#include "sim/kind_pool.hpp"

#include <algorithm>

namespace ledgehop::sim {

std::span<std::byte> KindPool::state(std::size_t index) {
    return std::as_writable_bytes(std::span{states}).subspan(index * state_size, state_size);
}

std::span<const std::byte> KindPool::state(std::size_t index) const {
    return std::as_bytes(std::span{states}).subspan(index * state_size, state_size);
}

std::optional<std::size_t> KindPool::index_of(Id id) const {
    const auto found = std::ranges::lower_bound(metas, id, {}, &EnemyMeta::id);
    if (found == metas.end() || found->id != id)
        return std::nullopt;
    return static_cast<std::size_t>(found - metas.begin());
}

void KindPool::add(const Body& body, const EnemyMeta& meta,
                   std::span<const std::byte> initial_state) {
    resize(size() + 1);
    bodies.back() = body;
    metas.back() = meta;
    std::ranges::copy(initial_state, state(size() - 1).begin());
}

void KindPool::remove_gone() {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        if (metas[index].gone)
            continue;
        if (kept != index) {
            bodies[kept] = bodies[index];
            metas[kept] = metas[index];
            std::ranges::copy(state(index), state(kept).begin());
        }
        ++kept;
    }
    resize(kept);
}

void KindPool::clear() {
    resize(0);
}

void KindPool::resize(std::size_t count) {
    bodies.resize(count);
    metas.resize(count);
    states.resize((count * state_size + sizeof(StateBlock) - 1) / sizeof(StateBlock));
    // Equal pools must be equal to the last byte, whatever they held before.
    std::ranges::fill(std::as_writable_bytes(std::span{states}).subspan(count * state_size),
                      std::byte{});
}

} // namespace ledgehop::sim
