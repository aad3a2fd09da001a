"""Paints a theme's parallax layers by following the strokes listed in its recipe."""

from PIL import Image

import alps
import clockwork
import farm
import rocks
import woods
from canvas import Canvas
from grids import read_frames
from palette import Colour, Palette
from source import Section, Source, Text

LAYERS = ("sky", "far", "middle", "near")

STROKES = {
    "gradient": "COLOURS BANDS",
    "hills": "RAMP Y HEIGHT COUNT",
    "peak": "RAMP X Y CAP",
    "place": "SCENERY X Y",
    "plant": "SCENERY X SINK",
    "scatter": "SCENERY COUNT LEAST MOST",
    "haze": "COLOUR PERCENT",
    "mist": "COLOUR PERCENT TOP BOTTOM",
    "depth": "COLOURS TOP BOTTOM",
    "glow": "COLOUR PERCENT X Y RADIUS",
    "beam": "COLOUR PERCENT X Y WIDTH",
}

_SHAPE_TABLES = [farm.SHAPES, rocks.SHAPES, clockwork.SHAPES, woods.SHAPES, alps.SHAPES]
SHAPES = {name: shape for table in _SHAPE_TABLES for name, shape in table.items()}
assert len(SHAPES) == sum(map(len, _SHAPE_TABLES)), "two modules have a stroke of one name"
STROKES |= {name: f"RAMP {numbers}" for name, (_, _, numbers) in SHAPES.items()}

# The numbers that make no sense below 1.
_SIZES = ("SIZE", "WIDTH", "HEIGHT", "COUNT", "RADIUS", "SHORTEST", "TALLEST")


def make_layer(recipe: Section, scenery: Source, palette: Palette) -> Image.Image:
    canvas = Canvas(seed=recipe.setting("seed", recipe.name.value).value)
    for line in recipe.lines:
        paint(canvas, line, scenery, palette)
    return canvas.image()


def paint(canvas: Canvas, line: Text, scenery: Source, palette: Palette) -> None:
    stroke, *arguments = line.words()
    usage = STROKES[stroke.one_of(*STROKES)]
    if len(arguments) != len(usage.split()):
        raise line.error(f"expected '{stroke.value} {usage}'")
    subject, *rest = arguments
    numbers = [word.integer() for word in rest]
    match stroke.value:
        case "gradient":
            canvas.gradient(palette.colours(subject), rest[0].integer(2))
        case "hills":
            canvas.hills(palette.ramp(subject, 3), *numbers)
        case "peak":
            canvas.peak(palette.ramp(subject, 4), *numbers)
        case "place":
            canvas.place(_frames(subject, scenery, palette)[0], *numbers)
        case "plant":
            canvas.plant(_frames(subject, scenery, palette)[0], *numbers)
        case "scatter":
            canvas.scatter(_frames(subject, scenery, palette), *numbers)
        case "haze":
            canvas.haze(palette.ramp(subject, 1)[0], rest[0].integer(0, 100))
        case "mist":
            canvas.mist(palette.ramp(subject, 1)[0], rest[0].integer(0, 100), *numbers[1:])
        case "depth":
            canvas.depth(palette.colours(subject), *numbers)
        case "glow":
            canvas.glow(palette.ramp(subject, 1)[0], rest[0].integer(0, 100), *numbers[1:])
        case "beam":
            canvas.beam(palette.ramp(subject, 1)[0], rest[0].integer(0, 100), *numbers[1:])
        case shape:
            _paint_shape(canvas, shape, palette.ramp(subject, SHAPES[shape][1]), rest)


def _paint_shape(canvas: Canvas, shape: str, ramp: list[Colour], words: list[Text]) -> None:
    brush, _, usage = SHAPES[shape]
    numbers = [
        word.integer(1) if name in _SIZES else word.integer()
        for name, word in zip(usage.split(), words)
    ]
    brush(canvas, ramp, *numbers)


def _frames(name: Text, scenery: Source, palette: Palette) -> list[Image.Image]:
    return read_frames(scenery.section(name.one_of(*scenery.sections)), palette)
