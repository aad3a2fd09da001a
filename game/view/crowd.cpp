#include "view/crowd.hpp"

#include <algorithm>

namespace ledgehop::view {

std::vector<sim::Slot> enemies_to_show(const sim::World& world, Rect area) {
    constexpr std::size_t shown_in_full = 500;
    const int columns = area.w / tile_size + 1;
    const int tiles = columns * (area.h / tile_size + 1);
    const auto tile_under = [&](Point point) {
        const int tile = std::clamp(point.y - area.y, 0, area.h) / tile_size * columns +
                         std::clamp(point.x - area.x, 0, area.w) / tile_size;
        return static_cast<std::size_t>(tile);
    };

    std::vector<sim::Slot> shown;
    std::vector<bool> is_taken;
    for (std::size_t kind = 0; kind < world.pools.size(); ++kind) {
        const std::size_t limit = shown.size() + shown_in_full;
        is_taken.assign(static_cast<std::size_t>(tiles), false);
        for (std::size_t index = 0; index < world.pools[kind].size(); ++index) {
            const Body& body = world.pools[kind].bodies[index];
            if (!body.box.overlaps(area))
                continue;
            const std::size_t tile = tile_under(body.box.center());
            if (shown.size() >= limit && (is_taken[tile] || body.hidden))
                continue;
            is_taken[tile] = is_taken[tile] || !body.hidden;
            shown.push_back({kind, index});
        }
    }
    return shown;
}

} // namespace ledgehop::view
