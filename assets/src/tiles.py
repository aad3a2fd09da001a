"""Builds a theme's tile sheet from a few fills, edges and corners."""

from PIL import Image

from grids import pack, read_frames
from palette import Palette
from source import Source

CELL = 16
CORNER = 4
VARIANTS = 3

TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8
MASKS = 16

# In painting order: the top comes last so that it overhangs the sides.
EDGES = {"left": LEFT, "right": RIGHT, "bottom": BOTTOM, "top": TOP}

OUTER_CORNERS = {
    TOP | LEFT: (0, 0),
    TOP | RIGHT: (CELL - CORNER, 0),
    BOTTOM | LEFT: (0, CELL - CORNER),
    BOTTOM | RIGHT: (CELL - CORNER, CELL - CORNER),
}

# The rows below the solid tiles: section names, each with its number of frames.
EXTRA_ROWS = (
    {"inner corners": 4, "platform": 4, "spikes": 1, "rare fill": 4},
    {"standing": 8, "hanging": 4},
    {"ladder": 2, "ice": 2, "brick": 2, "water surface": 4, "water": 1},
)


def make_tiles(source: Source, palette: Palette) -> Image.Image:
    cells = _solid_tiles(source, palette)
    for row in EXTRA_ROWS:
        for name, count in row.items():
            cells += _frames(source, palette, name, count)
        cells += [Image.new("RGBA", (CELL, CELL))] * (MASKS - sum(row.values()))
    return pack(cells, MASKS)


def _solid_tiles(source: Source, palette: Palette) -> list[Image.Image]:
    fills = _frames(source, palette, "fill", VARIANTS)
    edges = {side: _frames(source, palette, name, VARIANTS) for name, side in EDGES.items()}
    corners = _frames(source, palette, "outer corners", len(OUTER_CORNERS), CORNER)
    tiles = []
    for variant, fill in enumerate(fills):
        for mask in range(MASKS):
            tile = fill.copy()
            for side, frames in edges.items():
                if mask & side:
                    tile.alpha_composite(frames[variant])
            _round_corners(tile, mask, corners)
            tiles.append(tile)
    return tiles


def _round_corners(tile: Image.Image, mask: int, corners: list[Image.Image]) -> None:
    for (sides, position), corner in zip(OUTER_CORNERS.items(), corners):
        if mask & sides == sides:
            # Pasted rather than blended, so that a corner's clear pixels cut the tile.
            tile.paste(corner, position)


def _frames(
    source: Source, palette: Palette, name: str, count: int, side: int = CELL
) -> list[Image.Image]:
    section = source.section(name)
    frames = read_frames(section, palette, (side, side))
    if len(frames) != count:
        raise section.name.error(f"[{name}] has {len(frames)} frames, not {count}")
    return frames
