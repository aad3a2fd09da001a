"""Paints a pack's world map by following its recipe, and keeps the roads clear of scenery."""

import numpy as np
from PIL import Image

import land
from backdrop import STROKES, paint
from canvas import HEIGHT, WIDTH, Canvas, Mask
from grids import read_frames
from palette import Palette
from source import Section, Source, Text

# Beside a backdrop's strokes. POINTS is three or more pairs of X and Y.
_STROKES = {
    "plateau": "RAMP RISE POINTS",
    "patch": "RAMP POINTS",
    "pool": "RAMP POINTS",
    "strew": "SCENERY COUNT POINTS",
    "massif": "RAMP X Y HEIGHT CAP",
    "surf": "RAMP",
    "roads": "COLOUR PERCENT",
}
_LANDMARKS = ("place", "crystals", "massif")  # which strewn stamps keep clear of
_TRIES = 30  # for each stamp that is strewn


def make_chart(recipe: Source, scenery: Source, palette: Palette) -> Image.Image:
    recipe.header.allow_settings("output")
    chart = _Chart(recipe.section("roads"), scenery, palette)
    for line in recipe.section("strokes").lines:
        chart.paint(line)
    return chart.canvas.image()


def _points(words: list[Text]) -> list[land.Point]:
    if len(words) % 2:
        raise words[-1].error("the last X has no Y")
    return [(x.integer(), y.integer()) for x, y in zip(words[::2], words[1::2])]


def _roads(section: Section, width: float, clearing: float) -> Mask:
    area = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)
    for line in section.lines:
        places = _points(line.words())
        for start, end in zip(places, places[1:] + places[-1:]):
            area |= land.near_road(start, end, width) | land.near_road(start, start, clearing)
    return area


def _check_usage(line: Text, stroke: str) -> None:
    usage = _STROKES[stroke]
    count, named = len(line.words()) - 1, len(usage.split())
    if count < named + 5 if usage.endswith("POINTS") else count != named:
        raise line.error(f"expected '{stroke} {usage}'")


class _Chart:
    def __init__(self, roads: Section, scenery: Source, palette: Palette) -> None:
        self.canvas = Canvas(seed="chart")
        self._scenery = scenery
        self._palette = palette
        self._roads = _roads(roads, 2.6, 8.5)
        self._taken = _roads(roads, 4, 10)
        self._ground = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)
        self._ashore = self._ground.copy()  # the ground and its cliffs

    def paint(self, line: Text) -> None:
        # A seed for each stroke, so that a change to one leaves the others as they were.
        self.canvas.random.seed(line.value)
        name, *words = line.words()
        before = np.array(self.canvas.image())
        if name.one_of(*_STROKES, *STROKES) in STROKES:
            paint(self.canvas, line, self._scenery, self._palette)
        else:
            _check_usage(line, name.value)
            self._paint_land(name.value, words[0], words[1:])
        if name.value in _LANDMARKS:
            self._taken |= (np.asarray(self.canvas.image()) != before).any(axis=2)

    def _paint_land(self, stroke: str, subject: Text, rest: list[Text]) -> None:
        canvas, ramp = self.canvas, self._palette.ramp
        match stroke:
            case "plateau":
                area = self._area(rest[1:])
                self._ashore |= land.plateau(canvas, ramp(subject, 7), area, rest[0].integer(0))
                self._ground |= area
            case "patch":
                land.patch(canvas, ramp(subject, 3), self._area(rest) & self._ground)
            case "pool":
                area = self._area(rest) & self._ground
                land.pool(canvas, ramp(subject, 3), area)
                self._taken |= area
            case "strew":
                section = self._scenery.section(subject.one_of(*self._scenery.sections))
                frames = read_frames(section, self._palette)
                self._strew(frames, rest[0].integer(1), self._area(rest[1:]))
            case "massif":
                x, y, height, cap = rest
                land.massif(
                    canvas, ramp(subject, 5), x.integer(), y.integer(), height.integer(1),
                    cap.integer(),
                )
            case "surf":
                land.surf(canvas, ramp(subject, 3), self._ashore)
            case "roads":
                canvas.tint(ramp(subject, 1)[0], self._roads * rest[0].integer(0, 100) / 100)

    def _area(self, words: list[Text]) -> Mask:
        return land.outline(self.canvas, _points(words))

    def _strew(self, frames: list[Image.Image], count: int, area: Mask) -> None:
        """Stands up to `count` frames in the area, back to front, clear of what is taken."""
        width, height = frames[0].size
        feet = [(int(y), int(x)) for y, x in np.argwhere(area)]
        chosen: list[tuple[int, int]] = []
        for y, x in self.canvas.random.sample(feet, min(count * _TRIES, len(feet))):
            top, left = max(y - height * 3 // 4, 0), max(x - width // 2, 0)
            covers = self._taken[top:y, left:x + width // 2]
            is_apart = all(abs(x - u) > width * 0.6 or abs(y - v) > height / 2 for v, u in chosen)
            if is_apart and not covers.any() and len(chosen) < count:
                chosen.append((y, x))
        for y, x in sorted(chosen):
            self.canvas.place(self.canvas.random.choice(frames), x, y)
