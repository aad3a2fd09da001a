#pragma once

#include "level/tile_table.hpp"

#include <bit>
#include <cstdint>
#include <type_traits>

namespace ledgehop::level {

/// A set of the table's tiles, such as the tiles in one cell. The set is as wide as the table
/// needs.
class Tiles {
public:
    static_assert(tile_table.size() <= 32);
    using Bits = std::conditional_t<
        tile_table.size() <= 8, std::uint8_t,
        std::conditional_t<tile_table.size() <= 16, std::uint16_t, std::uint32_t>>;

    /// Goes through the rows of a set, in the table's order.
    struct Iterator {
        std::uint32_t rest = 0;

        constexpr const TileType& operator*() const {
            return tile_table[static_cast<std::size_t>(std::countr_zero(rest))];
        }
        constexpr void operator++() { rest &= rest - 1; }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr Tiles() = default;
    /// `row` must be one of the table's own.
    constexpr explicit Tiles(const TileType& row) : Tiles{1U << (&row - tile_table.data())} {}

    template <class Test>
    [[nodiscard]] static constexpr Tiles where(Test test) {
        Tiles found;
        for (const TileType& row : tile_table)
            if (test(row))
                found |= Tiles{row};
        return found;
    }

    /// One bit for each row of the table, with the first row's lowest.
    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool has(Tiles any_of) const { return (bits_ & any_of.bits_) != 0; }
    [[nodiscard]] constexpr Tiles without(Tiles some) const { return Tiles{bits() & ~some.bits()}; }

    [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return {}; }
    /// The set must not be empty.
    [[nodiscard]] constexpr const TileType& front() const { return *begin(); }

    constexpr Tiles& operator|=(Tiles more) { return *this = *this | more; }
    friend constexpr Tiles operator|(Tiles a, Tiles b) { return Tiles{a.bits() | b.bits()}; }
    friend constexpr Tiles operator&(Tiles a, Tiles b) { return Tiles{a.bits() & b.bits()}; }
    friend constexpr bool operator==(Tiles, Tiles) = default;

private:
    constexpr explicit Tiles(std::uint32_t bits) : bits_{static_cast<Bits>(bits)} {}

    Bits bits_ = 0;
};

/// The rows with that value in a column of the table: `tiles_with(&TileType::word, "coin")`.
template <class Field, class Value>
[[nodiscard]] constexpr Tiles tiles_with(Field TileType::*column, const Value& value) {
    return Tiles::where([&](const TileType& row) { return row.*column == value; });
}

/// The single tiles that some rule names.
namespace tile {
inline constexpr Tiles solid = tiles_with(&TileType::word, "solid");
inline constexpr Tiles coin = tiles_with(&TileType::word, "coin");
inline constexpr Tiles checkpoint = tiles_with(&TileType::word, "checkpoint");
inline constexpr Tiles player = tiles_with(&TileType::word, "player");
inline constexpr Tiles ladder = tiles_with(&TileType::word, "ladder");
inline constexpr Tiles water = tiles_with(&TileType::word, "water");
inline constexpr Tiles ice = tiles_with(&TileType::word, "ice");
inline constexpr Tiles brick = tiles_with(&TileType::word, "brick");
inline constexpr Tiles false_wall = tiles_with(&TileType::word, "false_wall");
} // namespace tile

[[nodiscard]] constexpr Tiles slope_facing(Facing rises) {
    return tiles_with(&TileType::facing, rises);
}

/// The water rule: a cell that is no wall fills with water from above, or from both sides at once.
/// `is_wet(dx, dy)` says whether there is water on that side of the cell.
template <class IsWet>
[[nodiscard]] constexpr bool water_reaches(IsWet is_wet) {
    return is_wet(0, -1) || (is_wet(-1, 0) && is_wet(1, 0));
}

/// The tiles that have something in common.
namespace tiles {
inline constexpr Tiles all = Tiles::where([](const TileType& /*row*/) { return true; });
inline constexpr Tiles terrain = tiles_with(&TileType::is_terrain, true);
inline constexpr Tiles walls = tiles_with(&TileType::collision, Collision::solid);
inline constexpr Tiles platforms = tiles_with(&TileType::collision, Collision::top);
inline constexpr Tiles ground = walls | platforms;
inline constexpr Tiles slopes = tiles_with(&TileType::collision, Collision::ramp);
/// The tiles whose collision depends on their neighbours.
inline constexpr Tiles shaped = slopes | tiles_with(&TileType::collision, Collision::uppermost);
/// The tiles that can fill a shape. Any other tile stands in one cell.
inline constexpr Tiles fillings = terrain | tiles_with(&TileType::fills_shapes, true);
inline constexpr Tiles hazards = tiles_with(&TileType::touch, Touch::hurt);
inline constexpr Tiles springs = tiles_with(&TileType::touch, Touch::bounce);
inline constexpr Tiles pickups = tiles_with(&TileType::touch, Touch::pickup);
inline constexpr Tiles goals = tiles_with(&TileType::touch, Touch::win);
inline constexpr Tiles touchable = all.without(tiles_with(&TileType::touch, Touch::nothing));
} // namespace tiles

} // namespace ledgehop::level
