"""Makes the sheets of the hero in every colour, and of the hats that fit each of its frames."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from grids import pack, read_frames
from palette import CLEAR, Colour, Palette
from source import Section, Text, read_source

HERO_SIZE = (16, 24)
HAT_SIZE = (24, 36)
# Where the hero's frame lies in a hat's, when both are centred on the same bottom edge.
HERO_CORNER = ((HAT_SIZE[0] - HERO_SIZE[0]) // 2, HAT_SIZE[1] - HERO_SIZE[1])
# A tipped hat steps by one pixel in this many.
TIP_RUN = 6

Box = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass(frozen=True)
class Head:
    """A line of heads.txt. `x` and `y` are in the hero's frame."""

    line: Text
    x: int
    y: int
    manner: str


def make_heroes(folder: Path, palette: Palette) -> Image.Image:
    """One row for each colour."""
    poses = _read_poses(folder, palette)
    source = read_source(folder / "colours.txt")
    mouths = _read_mouths(source.section("mouths"), len(poses))
    frames = []
    for swaps, scarf in _read_colours(source.section("colours"), palette):
        for index, pose in enumerate(poses):
            frame = _recolour(pose, swaps | scarf)
            if index in mouths:
                frame.paste(_recolour(pose.crop(mouths[index]), swaps), mouths[index])
            frames.append(frame)
    return pack(frames, len(poses))


def make_hats(folder: Path, palette: Palette) -> Image.Image:
    """One row for each hat, with a frame for each of the hero's."""
    poses = _read_poses(folder, palette)
    heads = _read_heads(read_source(folder / "heads.txt").section("heads"), len(poses))
    frames = []
    for section in read_source(folder / "hats.txt").sections.values():
        hat, *others = read_frames(section, palette)
        if others:
            raise section.name.error(f"[{section.name.value}] has more than one frame")
        for index, pose in enumerate(poses):
            head = heads.get(index)
            frames.append(_wear(hat, section, head, pose) if head else Image.new("RGBA", HAT_SIZE))
    return pack(frames, len(poses))


def _read_poses(folder: Path, palette: Palette) -> list[Image.Image]:
    sections = read_source(folder / "hero.txt").sections.values()
    return [frame for section in sections for frame in read_frames(section, palette, HERO_SIZE)]


def _read_colours(
    section: Section, palette: Palette
) -> list[tuple[dict[Colour, Colour], dict[Colour, Colour]]]:
    """Each colour's swaps: those of the body, then those of the scarf, which is the last ramp."""
    if not section.lines:
        raise section.name.error("there are no colours")
    drawn = section.lines[0].words()[1:]
    colours = []
    for line in section.lines:
        ramps = line.words()[1:]
        if not ramps or len(ramps) != len(drawn):
            raise line.error("expected a name, and a ramp for each of the first line's")
        *body, scarf = [
            dict(zip(palette.colours(old), palette.ramp(new, len(old.value))))
            for old, new in zip(drawn, ramps)
        ]
        colours.append(({old: new for part in body for old, new in part.items()}, scarf))
    return colours


def _read_mouths(section: Section, count: int) -> dict[int, Box]:
    mouths = {}
    for line in section.lines:
        words = line.words()
        if len(words) != 5:
            raise line.error("expected FRAME X Y WIDTH HEIGHT")
        x, y, width, height = (word.integer(0) for word in words[1:])
        if x + width > HERO_SIZE[0] or y + height > HERO_SIZE[1]:
            raise line.error("the mouth does not fit in the frame")
        mouths[words[0].integer(0, count - 1)] = (x, y, x + width, y + height)
    return mouths


def _read_heads(section: Section, count: int) -> dict[int, Head]:
    heads = {}
    for line in section.lines:
        words = line.words()
        if len(words) not in (3, 4):
            raise line.error("expected FRAME X Y, and perhaps behind or tipped")
        manner = words[3].one_of("behind", "tipped") if len(words) == 4 else ""
        head = Head(line, words[1].integer(), words[2].integer(), manner)
        heads[words[0].integer(0, count - 1)] = head
    return heads


def _recolour(picture: Image.Image, swaps: dict[Colour, Colour]) -> Image.Image:
    result = Image.new("RGBA", picture.size)
    result.putdata([swaps.get(colour, colour) for colour in picture.getdata()])
    return result


def _wear(hat: Image.Image, section: Section, head: Head, pose: Image.Image) -> Image.Image:
    frame = Image.new("RGBA", HAT_SIZE)
    for index, colour in enumerate(hat.getdata()):
        if colour == CLEAR:
            continue
        x, y = index % hat.width - hat.width // 2, index // hat.width - hat.height
        if head.manner == "tipped":
            # Two shears turn the hat without losing a pixel of its outline.
            x += round(y / TIP_RUN)
            y -= round(x / TIP_RUN)
        x, y = x + head.x + HERO_CORNER[0], y + head.y + HERO_CORNER[1]
        if not (0 <= x < frame.width and 0 <= y < frame.height):
            raise head.line.error(f"[{section.name.value}] does not fit in the frame here")
        frame.putpixel((x, y), colour)
    if head.manner == "behind":
        frame.paste(CLEAR, HERO_CORNER, pose)
    return frame
