#include "physics/terrain.hpp"

namespace ledgehop::physics {

Tile Terrain::tile_at(Point pixel) const {
    const level::Tiles here = at(level::cell_of(pixel));
    for (const level::Tiles layer : {here & level::tiles::terrain, here})
        for (const level::TileType& tile : layer)
            if (tile.seen_as != Tile::air)
                return tile.seen_as;
    return Tile::air;
}

Tile Terrain::exact_tile_at(Point pixel) const {
    const level::Tiles here = at(level::cell_of(pixel));
    for (const level::Tiles layer : {here & level::tiles::terrain, here})
        for (const level::TileType& tile : layer)
            if (tile.exact_name() != Tile::air)
                return tile.exact_name();
    return Tile::air;
}

} // namespace ledgehop::physics
