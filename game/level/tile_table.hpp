// The table of tiles: all that a map can hold, apart from enemies. Readers, writers, collision,
// contacts and pictures take what they know of a tile from its row.
#pragma once

#include <ledgehop/geometry.hpp>
#include <ledgehop/stage.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ledgehop::level {

/// What a tile is to the mover, from the weakest to the strongest.
enum class Collision : std::uint8_t {
    none,
    uppermost, ///< The top tile of a column is a platform.
    top,
    ramp,
    solid,
};

/// What happens when the player touches a tile.
enum class Touch : std::uint8_t { nothing, hurt, bounce, pickup, win };

/// Where a tile's frames are. assets/README.md gives the sheets' layouts.
struct TilePicture {
    enum class Source : std::uint8_t {
        theme,  ///< One frame of the theme's tiles.
        blocks, ///< The theme's blocks, with an edge on each side that has no such block beside it.
        ledges, ///< The theme's lone piece, left end, middle or right end.
        capped, ///< The theme's frame, or the next one under another of the same tile.
        varied, ///< Any one of the theme's frames.
        ramps,  ///< The theme's blocks, cut to the surface.
        liquid, ///< The theme's frames loop at the surface, and the next one lies below.
        props,  ///< Frames of the props, which loop.
        hero,   ///< For editors. In play the hero is wherever the player is.
    };

    Source source = Source::theme;
    int frame = 0;
    int frames = 1;
    int ticks = 1; ///< How long each frame shows.
};

struct TileType {
    std::string_view word;
    std::optional<Facing> facing{}; ///< Tells apart rows with one word: the way that a slope rises.

    char character = 0;          ///< In a text map.
    std::optional<int> number{}; ///< Short for the word, in a CSV map.
    /// A cell holds one piece of terrain, and any of the other tiles with it.
    bool is_terrain = false;
    /// A shape drawn as this tile fills cells, though the tile is no terrain.
    bool fills_shapes = false;

    Collision collision = Collision::none;
    Touch touch = Touch::nothing;
    Rect touch_box{0, 0, tile_size, tile_size}; ///< Relative to the cell.
    TilePicture picture;
    /// What `tile_at` tells a plugin. Version 1 of the SDK knows no others.
    Tile seen_as = Tile::air;
    /// What `exact_tile_at` tells a plugin and `set_tile` takes, where `seen_as` does not say it.
    std::optional<Tile> exact{};
    int since = 1; ///< The major version of the game that brought the word.

    [[nodiscard]] constexpr Tile exact_name() const { return exact.value_or(seen_as); }
};

/// A new tile goes at the end: recordings know a map by its tiles' places in this table.
inline constexpr std::array tile_table{
    TileType{.word = "solid",
             .character = '#',
             .number = 1,
             .is_terrain = true,
             .collision = Collision::solid,
             .picture = {TilePicture::Source::blocks, 0},
             .seen_as = Tile::solid},
    TileType{.word = "platform",
             .character = '=',
             .number = 2,
             .is_terrain = true,
             .collision = Collision::top,
             .picture = {TilePicture::Source::ledges, 52},
             .seen_as = Tile::platform},
    TileType{.word = "spike",
             .character = '^',
             .is_terrain = true,
             .touch = Touch::hurt,
             .touch_box = {4, 18, 24, 14},
             .picture = {TilePicture::Source::theme, 56},
             .seen_as = Tile::spike},
    TileType{.word = "spring",
             .character = 'S',
             .touch = Touch::bounce,
             .touch_box = {4, 16, 24, 16},
             .picture = {TilePicture::Source::props, 8},
             .seen_as = Tile::spring},
    TileType{.word = "coin",
             .character = 'o',
             .touch = Touch::pickup,
             .picture = {TilePicture::Source::props, 0, 6, 7}},
    TileType{.word = "checkpoint",
             .character = 'C',
             .touch = Touch::pickup,
             .picture = {TilePicture::Source::props, 12, 4, 8}},
    TileType{.word = "goal",
             .character = 'G',
             .touch = Touch::win,
             .touch_box = {6, 2, 20, 28},
             .picture = {TilePicture::Source::props, 16, 4, 6}},
    TileType{.word = "player", .character = 'P', .picture = {TilePicture::Source::hero, 0}},
    TileType{.word = "slope",
             .facing = Facing::right,
             .character = '/',
             .is_terrain = true,
             .collision = Collision::ramp,
             .picture = {TilePicture::Source::ramps, 0},
             .exact = Tile::slope,
             .since = 2},
    TileType{.word = "slope",
             .facing = Facing::left,
             .character = '\\',
             .is_terrain = true,
             .collision = Collision::ramp,
             .picture = {TilePicture::Source::ramps, 0},
             .exact = Tile::slope,
             .since = 2},
    TileType{.word = "ladder",
             .character = 'H',
             .fills_shapes = true,
             .collision = Collision::uppermost,
             .picture = {TilePicture::Source::capped, 80},
             .exact = Tile::ladder,
             .since = 2},
    TileType{.word = "water",
             .character = '~',
             .fills_shapes = true,
             .picture = {TilePicture::Source::liquid, 86, 4, 10},
             .exact = Tile::water,
             .since = 2},
    TileType{.word = "ice",
             .character = '_',
             .is_terrain = true,
             .collision = Collision::solid,
             .picture = {TilePicture::Source::capped, 82},
             .seen_as = Tile::solid,
             .exact = Tile::ice,
             .since = 2},
    TileType{.word = "brick",
             .character = 'B',
             .is_terrain = true,
             .collision = Collision::solid,
             .picture = {TilePicture::Source::varied, 84, 2},
             .seen_as = Tile::solid,
             .exact = Tile::brick,
             .since = 2},
    TileType{.word = "false_wall",
             .character = '%',
             .is_terrain = true,
             .picture = {TilePicture::Source::blocks, 0},
             .exact = Tile::air,
             .since = 2}};

} // namespace ledgehop::level
