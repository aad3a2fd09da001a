"""The brushes that paint a parallax layer. Every one wraps in x, so the layer tiles."""

import math
import random
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from palette import Colour

WIDTH, HEIGHT = 480, 270

_Y, _X = np.mgrid[:HEIGHT, :WIDTH]
_CHECKER = (_X + _Y) % 2

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]


def around(x: float, y: float) -> tuple[Field, Field]:
    """How far each pixel is right of and below (x, y), going the short way round in x."""
    across = (_X - x + WIDTH / 2) % WIDTH - WIDTH / 2
    return across.astype(np.float64), (_Y - y).astype(np.float64)


def shifted(mask: Mask, right: int, down: int) -> Mask:
    """Wraps in x. In y the first or last row carries on, so a shape has no edge there."""
    moved: Mask = mask[np.clip(_Y - down, 0, HEIGHT - 1), (_X - right) % WIDTH]
    return moved


# For each stroke that paints an object: its function, the number of colours in its ramp (most take
# shade, body and light), and the names of its numbers.
Shapes = dict[str, tuple[Callable[..., None], int, str]]


class Canvas:
    def __init__(self, seed: str) -> None:
        self._pixels = np.zeros((HEIGHT, WIDTH, 4), dtype=np.uint8)
        self.random = random.Random(seed)
        self._skyline = np.full(WIDTH, HEIGHT)

    def image(self) -> Image.Image:
        return Image.fromarray(self._pixels, "RGBA")

    def fill(self, mask: Mask, colour: Colour) -> None:
        self._pixels[mask] = colour

    def relief(self, mask: Mask, ramp: list[Colour], depth: int = 1) -> None:
        """A shape lit from the upper left. The ramp is shade, body, light."""
        shade, body, light = ramp
        self.fill(mask, shade)
        self.fill(mask & shifted(mask, -depth, -depth), body)
        self.fill(mask & ~shifted(mask, 1, 1), light)

    def tint(self, colour: Colour, amount: Field) -> None:
        """Moves each painted pixel towards the colour by its own fraction."""
        share = amount[..., np.newaxis]
        faded = self._pixels * (1 - share) + np.array(colour) * share
        painted = self._pixels[..., 3] > 0
        self._pixels[painted] = faded.round()[painted]

    def mirror(self, y: int) -> None:
        """Repeats what is above y below it, squashed and rippled."""
        rows = np.clip(y - 1 - (_Y - y) * 2, 0, HEIGHT - 1)
        reflection = self._pixels[rows, (_X + _Y * _Y % 5 - 2) % WIDTH]
        shown = (_Y >= y) & (reflection[..., 3] > 0)
        self._pixels[shown] = reflection[shown]

    def crest(self, x: int) -> int:
        """The y of the latest hills."""
        return int(self._skyline[x % WIDTH])

    def gradient(self, colours: list[Colour], bands: int) -> None:
        """Fills the layer from top to bottom with flat bands, dithered where they meet."""
        band = np.minimum((_Y + 3 * _CHECKER) * bands // HEIGHT, bands - 1)
        stops = np.linspace(0, bands - 1, len(colours))
        for channel, values in enumerate(zip(*colours)):
            self._pixels[..., channel] = np.interp(band, stops, values).round()

    def hills(self, ramp: list[Colour], y: int, height: int, count: int) -> None:
        """About `count` hills that swing `height` around `y`. The ramp is shade, body, light."""
        shade, body, light = ramp
        swing = 0.7 * self.wave(count) + 0.3 * self.wave(count * 2 + 1)
        line = y + height * swing
        self._skyline = line.round().astype(int)
        depth = _Y - self._skyline
        slope = np.roll(line, -1) - line
        self._pixels[depth >= 0] = body
        self._pixels[(depth >= 0) & (depth + 3 * _CHECKER < slope * 34)] = shade
        self._pixels[(depth >= 0) & (depth + 2 * _CHECKER < 3 - slope * 16)] = light

    def peak(self, ramp: list[Colour], x: int, y: int, cap: int) -> None:
        """A mountain with its summit at (x, y). The ramp is shade, light, cap shade, cap light."""
        across = (_X - x + WIDTH // 2) % WIDTH - WIDTH // 2
        down = _Y - y
        left, right, spine = (self.crags(y, lean) for lean in (-1.15, 1.15, 0.15))
        inside = (down >= 0) & (across >= left - 1) & (across <= right + 1)
        lit = across < spine
        capped = down < cap + abs(across % 14 - 7) + 4 * self.wave(17)
        faces = np.array(ramp, dtype=np.uint8)[2 * capped + lit]
        self._pixels[inside] = faces[inside]

    def place(self, frame: Image.Image, x: int, y: int) -> None:
        """Stamps a frame with the middle of its bottom edge at (x, y)."""
        stamp = np.asarray(frame)
        rows, columns = np.nonzero(stamp[..., 3])
        ys = rows + y - frame.height
        xs = (columns + x - frame.width // 2) % WIDTH
        visible = (ys >= 0) & (ys < HEIGHT)
        self._pixels[ys[visible], xs[visible]] = stamp[rows, columns][visible]

    def plant(self, frame: Image.Image, x: int, sink: int) -> None:
        """Stands a frame `sink` pixels below the crest of the latest hills."""
        self.place(frame, x, self.crest(x) + sink)

    def scatter(self, frames: list[Image.Image], count: int, least: int, most: int) -> None:
        """Plants `count` frames, roughly evenly, each sunk between `least` and `most` pixels."""
        sinks = [round(self.random.uniform(least, most)) for _ in range(count)]
        for slot in sorted(range(count), key=sinks.__getitem__):
            x = int((slot + self.random.random()) * WIDTH / count)
            self.plant(self.random.choice(frames), x, sinks[slot])

    def haze(self, colour: Colour, percent: int) -> None:
        """Fades all that is painted so far, so whatever was painted first ends up palest."""
        self.mist(colour, percent, -2, -1)

    def mist(self, colour: Colour, percent: int, top: int, bottom: int) -> None:
        """A haze that thickens in steps, from nothing at `top` to `percent` at `bottom`."""
        steps = 6
        depth = np.clip((_Y + 2 * _CHECKER - top) / max(bottom - top, 1), 0, 1)
        self.tint(colour, np.floor(depth * steps) / steps * percent / 100)

    def depth(self, colours: list[Colour], top: int, bottom: int) -> None:
        """Sinks the layer through the colours. From halfway down, none of its shapes are left."""
        steps = 18
        part = np.clip((_Y + 2 * _CHECKER - top) / max(bottom - top, 1), 0, 1)
        part = np.floor(part * steps) / steps
        stops = np.linspace(0, 1, len(colours))
        for level in np.unique(part):
            blend = [float(np.interp(level, stops, values)) for values in zip(*colours)]
            red, green, blue, _ = (round(value) for value in blend)
            self.tint((red, green, blue, 255), (part == level) * min(level * 2, 1.0))

    def glow(self, colour: Colour, percent: int, x: int, y: int, radius: int) -> None:
        """A round haze that thickens in steps towards (x, y)."""
        steps = 5
        near = np.clip(1 - (np.hypot(*around(x, y)) + 2 * _CHECKER) / max(radius, 1), 0, 1)
        self.tint(colour, np.ceil(near * steps) / steps * percent / 100)

    def beam(self, colour: Colour, percent: int, x: int, y: int, width: int) -> None:
        """A shaft of light that falls to the right from (x, y), widening as it fades."""
        steps = 6
        across, down = around(x, y)
        inside = (down >= 0) & (abs(across - down / 2) < width / 2 + down / 16)
        strength = np.clip(np.minimum(down / 18, 1.1 - (down + 4 * _CHECKER) / 190), 0, 1)
        self.tint(colour, inside * np.ceil(strength * steps) / steps * percent / 100)

    def wave(self, count: int) -> Field:
        """For each column, a sine that swings `count` times across the layer."""
        phase = self.random.uniform(0, math.tau)
        return np.array([math.sin(phase + math.tau * count * x / WIDTH) for x in range(WIDTH)])

    def crags(self, top: int, lean: float) -> Field:
        """For each row, the x offset of a broken line that leaves `top` at `lean` px a row."""
        run = 6
        slopes = [lean + self.random.uniform(-0.8, 0.8) for _ in range(HEIGHT // run)]
        steps = np.where(np.arange(HEIGHT) > top, np.repeat(slopes, run), 0)
        return steps.cumsum().reshape(HEIGHT, 1)
