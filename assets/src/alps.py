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


def aurora(canvas: Canvas, ramp: list[Colour], y: int, height: int, count: int) -> None:
    """A curtain of light whose hem swings `count` times round y. The ramp is top, body, hem."""
    steps = 7
    across, down = around(0, 0)
    hem = y + height / 4 * canvas.wave(count) + height / 10 * canvas.wave(2 * count + 1)
    rays = 1 + 0.16 * canvas.wave(37) + 0.12 * canvas.wave(83) + 0.25 * canvas.wave(count + 2)
    rise = (hem - down + (across + down) % 2 * 2) / (height * rays)
    brightness = 0.75 + 0.25 * canvas.wave(count + 1)
    for colour, middle, spread, most in zip(ramp, (0.7, 0.25, 0), (0.5, 0.5, 0.3), (0.5, 0.7, 0.9)):
        share = np.clip(1 - abs(rise - middle) / spread, 0, 1) * (rise > 0) * brightness
        canvas.tint(colour, np.round(share * steps) / steps * most)


def seracs(canvas: Canvas, ramp: list[Colour], y: int, height: int, width: int) -> None:
    """A cliff of ice towers, up to `height` above y. The ramp is crack, shade, light, snow."""
    crack, shade, light, snow = ramp
    count = WIDTH * 3 // (width * 2) + 1
    swell = 0.6 + 0.4 * canvas.wave(2)
    for slot in canvas.random.sample(range(count), count):
        x = int((slot + canvas.random.random()) * WIDTH / count)
        top = round(y - height * swell[x] * canvas.random.uniform(0.45, 1))
        across, down = around(x, top)
        across = across - canvas.crags(top, canvas.random.uniform(-0.1, 0.1)) * 0.4
        below = down - across * canvas.random.uniform(-0.5, 0.6)
        half = width * canvas.random.uniform(0.35, 0.6) + down / 14
        tower = (abs(across) < half) & (below > 0)
        canvas.fill(tower, shade)
        canvas.fill(tower & (across < half / 4), light)
        canvas.fill(tower & (across > half - 2), crack)
        canvas.fill(tower & (below < 4 + _teeth(across, 6) / 2), snow)


def crevasses(canvas: Canvas, ramp: list[Colour], count: int, width: int) -> None:
    """Splits in the latest hills. The ramp is depths, far wall, lip."""
    depths, wall, lip = ramp
    for slot in range(count):
        x = int((slot + canvas.random.random()) * WIDTH / count)
        sink = canvas.random.uniform(5, 24)
        across, down = around(x, canvas.crest(x) + sink)
        down = down - across * canvas.random.uniform(-0.05, 0.16) - _teeth(across, 14) / 4
        half = width * canvas.random.uniform(0.3, 0.6)
        split = (down > 0) & (down < (2 + sink / 4) * (1 - abs(across) / half))
        canvas.fill(shifted(split, 0, -1), lip)
        canvas.fill(split, wall)
        canvas.fill(split & shifted(split, 0, 2), depths)


def ropeway(canvas: Canvas, ramp: list[Colour], y: int, count: int) -> None:
    """A level cable at y, on `count` pylons. The ramp is one colour."""
    for slot in range(count):
        across, down = around((slot + 0.3) * WIDTH // count, y)
        half = np.round(1 + down / 14)
        legs = (abs(across) == half) | ((abs(across) < half) & (abs(across) == down % 6))
        canvas.fill((down > 0) & legs | (abs(across) < 7) & (down == 1), ramp[0])
    canvas.fill(around(0, y)[1] == 0, ramp[0])


SHAPES: Shapes = {
    "mountain": (mountain, 4, "X Y HEIGHT CAP"),
    "firs": (firs, 4, "COUNT SHORTEST TALLEST"),
    "clouds": (clouds, 3, "Y SIZE"),
    "aurora": (aurora, 3, "Y HEIGHT COUNT"),
    "seracs": (seracs, 4, "Y HEIGHT WIDTH"),
    "crevasses": (crevasses, 3, "COUNT WIDTH"),
    "ropeway": (ropeway, 1, "Y COUNT"),
}
