"""Brushes for high country. Unless it says otherwise, a ramp is shade, body, light."""

import numpy as np

from canvas import HEIGHT, WIDTH, Canvas, Field, Mask, Shapes, around, shifted
from palette import Colour


def mountain(canvas: Canvas, ramp: list[Colour], x: int, y: int, height: int, cap: int) -> None:
    """A ridged summit at (x, y). The ramp is shade, light, snow shade, snow light."""
    across, down = around(x, y)
    left, right, spine = (canvas.crags(y, lean) for lean in (-0.85, 0.85, 0.12))
    foot = height - across**2 / height / 4 + canvas.wave(53)
    inside = (down >= 0) & (down < foot) & (across >= left - 1) & (across <= right + 1)
    lit = across < spine
    snowy = down < cap + cap / 7 * canvas.wave(19) + abs(across % 8 - 4)
    for _ in range(height // 4):
        top = canvas.random.uniform(0.08, 0.85) * height
        offset = canvas.random.uniform(-0.75, 0.75) * top
        spur = _spur(canvas, x + offset, round(y + top), offset, height)
        lit = np.where(spur, offset > top * 0.12, lit)
        if top < cap * 1.25:
            snowy = np.where(shifted(spur, -2, 0) & ~spur, top > cap * 0.55, snowy)
    for face, colour in enumerate(ramp):
        canvas.fill(inside & (2 * snowy + lit == face), colour)


def _spur(canvas: Canvas, x: float, y: int, side: float, height: int) -> Mask:
    """A sliver of a face that turns the other way, running down and outwards from (x, y)."""
    across, down = around(x, y)
    length = height * canvas.random.uniform(0.16, 0.36)
    line = canvas.crags(y, 0.45 if side > 0 else -0.45)
    width = np.minimum(down * 0.6, (length - down) * 0.3)
    sliver: Mask = (across > line - width / 2) & (across < line + width / 2)
    return sliver


def firs(canvas: Canvas, ramp: list[Colour], count: int, least: int, most: int) -> None:
    """Trees on the latest hills. The ramp is shade, light, snow shade, snow light."""
    for slot in canvas.random.sample(range(count), count):
        x = int((slot + canvas.random.random()) * WIDTH / count)
        height = round(canvas.random.uniform(least, most))
        _fir(canvas, ramp, x, canvas.crest(x) + canvas.random.randrange(3, 9), height)


def _fir(canvas: Canvas, ramp: list[Colour], x: int, y: int, height: int) -> None:
    tiers = 3 + height // 22
    for tier in reversed(range(tiers)):
        across, down = around(x, y - height + round(height * tier / (tiers + 0.7)))
        drop = height * 1.7 / (tiers + 0.7)
        half = height * 0.3 * (tier + 1.3) / (tiers + 0.3)
        fringe = _teeth(across, 4) - (across / half) ** 2 * 2
        bough = (abs(across) <= half * down / drop) & (down < drop - fringe)
        snowy = down < drop * 0.7 - _teeth(across + tier * 2, 6) * min(height / 40, 1.4)
        lit = across < down * 0.12
        for face, colour in enumerate(ramp):
            canvas.fill(bough & (2 * snowy + lit == face), colour)


def _teeth(across: Field, period: int) -> Field:
    teeth: Field = abs(across % period - period / 2)
    return teeth


def clouds(canvas: Canvas, ramp: list[Colour], y: int, size: int) -> None:
    """A sea of cloud from about y down, in billows about `size` wide."""
    count = max(WIDTH * 3 // (size * 2), 1)
    for row in range(3):
        swell = y + row * size / 2.5 + size / 4 * canvas.wave(2 + row)
        bank = np.zeros((HEIGHT, WIDTH), dtype=np.bool_)
        for slot in range(count):
            x = int((slot + canvas.random.random()) * WIDTH / count)
            across, down = around(x, swell[x])
            radius = size * canvas.random.uniform(0.3, 0.7)
            bank |= np.hypot(across, np.minimum(down, 0) * 1.5) < radius
        bank |= around(0, 0)[1] > swell
        canvas.fill(bank, ramp[0])
        canvas.fill(bank & ~shifted(bank, 3, size // 3), ramp[1])
        canvas.fill(bank & ~shifted(bank, 2, 3), ramp[2])


SHAPES: Shapes = {
    "mountain": (mountain, 4, "X Y HEIGHT CAP"),
    "firs": (firs, 4, "COUNT SHORTEST TALLEST"),
    "clouds": (clouds, 3, "Y SIZE"),
}
