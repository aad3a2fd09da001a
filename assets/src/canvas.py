"""The brushes that paint a parallax layer. Every one wraps in x, so the layer tiles."""

import math
import random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from palette import Colour

WIDTH, HEIGHT = 480, 270

_Y, _X = np.mgrid[:HEIGHT, :WIDTH]
_CHECKER = (_X + _Y) % 2


class Canvas:
    def __init__(self, seed: str) -> None:
        self._pixels = np.zeros((HEIGHT, WIDTH, 4), dtype=np.uint8)
        self._random = random.Random(seed)
        self._skyline = np.full(WIDTH, HEIGHT)

    def image(self) -> Image.Image:
        return Image.fromarray(self._pixels, "RGBA")

    def gradient(self, colours: list[Colour], bands: int) -> None:
        """Fills the layer from top to bottom with flat bands, dithered where they meet."""
        band = np.minimum((_Y + 3 * _CHECKER) * bands // HEIGHT, bands - 1)
        stops = np.linspace(0, bands - 1, len(colours))
        for channel, values in enumerate(zip(*colours)):
            self._pixels[..., channel] = np.interp(band, stops, values).round()

    def hills(self, ramp: list[Colour], y: int, height: int, count: int) -> None:
        """About `count` hills that swing `height` around `y`. The ramp is shade, body, light."""
        shade, body, light = ramp
        swing = 0.7 * self._wave(count) + 0.3 * self._wave(count * 2 + 1)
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
        left, right, spine = (self._crags(y, lean) for lean in (-1.15, 1.15, 0.15))
        inside = (down >= 0) & (across >= left - 1) & (across <= right + 1)
        lit = across < spine
        capped = down < cap + abs(across % 14 - 7) + 4 * self._wave(17)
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
        self.place(frame, x, int(self._skyline[x % WIDTH]) + sink)

    def scatter(self, frames: list[Image.Image], count: int, least: int, most: int) -> None:
        """Plants `count` frames, roughly evenly, each sunk between `least` and `most` pixels."""
        sinks = [round(self._random.uniform(least, most)) for _ in range(count)]
        for slot in sorted(range(count), key=sinks.__getitem__):
            x = int((slot + self._random.random()) * WIDTH / count)
            self.plant(self._random.choice(frames), x, sinks[slot])

    def haze(self, colour: Colour, percent: int) -> None:
        """Fades all that is painted so far, so whatever was painted first ends up palest."""
        self.mist(colour, percent, -2, -1)

    def mist(self, colour: Colour, percent: int, top: int, bottom: int) -> None:
        """A haze that thickens in steps, from nothing at `top` to `percent` at `bottom`."""
        steps = 6
        depth = np.clip((_Y + 2 * _CHECKER - top) / max(bottom - top, 1), 0, 1)
        amount = (np.floor(depth * steps) / steps * percent / 100)[..., np.newaxis]
        faded = self._pixels * (1 - amount) + np.array(colour) * amount
        painted = self._pixels[..., 3] > 0
        self._pixels[painted] = faded.round()[painted]

    def _wave(self, count: int) -> NDArray[np.float64]:
        phase = self._random.uniform(0, math.tau)
        return np.array([math.sin(phase + math.tau * count * x / WIDTH) for x in range(WIDTH)])

    def _crags(self, top: int, lean: float) -> NDArray[np.float64]:
        """For each row, the x offset of a broken line that leaves `top` at `lean` px a row."""
        run = 6
        slopes = [lean + self._random.uniform(-0.8, 0.8) for _ in range(HEIGHT // run)]
        steps = np.where(np.arange(HEIGHT) > top, np.repeat(slopes, run), 0)
        return steps.cumsum().reshape(HEIGHT, 1)
