"""Brushes for caverns and mines. Every ramp is shade, body, light."""

import math

import numpy as np

from canvas import HEIGHT, WIDTH, Canvas, Field, Mask, Shapes, around
from palette import Colour

# The prisms of a cluster, back to front: lean in degrees, share of the length, share of the spread.
_PRISMS = ((-24, 0.72, -0.5), (30, 0.66, 0.5), (3, 1, 0), (-52, 0.42, -0.7), (56, 0.38, 0.7),
           (-10, 0.3, 0.15))


def boulders(canvas: Canvas, ramp: list[Colour], y: int, size: int) -> None:
    """A heap of stones about `size` wide, from y down to the layer's bottom edge."""
    count = max(WIDTH * 5 // (size * 4), 1)
    for row in range(y, HEIGHT + size // 2, max(size // 3, 4)):
        for slot in canvas.random.sample(range(count), count):
            x = (slot + canvas.random.random()) * WIDTH / count
            _boulder(canvas, ramp, x, row + canvas.random.uniform(0, size / 3), size)


def _boulder(canvas: Canvas, ramp: list[Colour], x: float, y: float, size: int) -> None:
    across, down = around(x, y)
    radius = size * canvas.random.uniform(0.4, 0.75)
    stone = np.ones((HEIGHT, WIDTH), dtype=np.bool_)
    for side in range(7):
        angle = (side + canvas.random.uniform(-0.25, 0.25)) * math.tau / 7
        stone &= across * math.sin(angle) - 1.6 * down * math.cos(angle) < radius
    canvas.relief(stone, ramp, max(size // 9, 1))


def spires(canvas: Canvas, ramp: list[Colour], count: int, least: int, most: int) -> None:
    """Blunt stalagmites, `least` to `most` tall, on the crest of the latest hills."""
    for x in _spread(canvas, count):
        _cone(canvas, ramp, x, canvas.crest(x) + 9, canvas.random.uniform(least, most) + 9)


def _spread(canvas: Canvas, count: int) -> list[int]:
    slots = canvas.random.sample(range(count), count)
    return [int((slot + canvas.random.random()) * WIDTH / count) for slot in slots]


def _cone(canvas: Canvas, ramp: list[Colour], x: int, y: float, height: float) -> None:
    """A negative height hangs, and comes to a finer point."""
    across, down = around(x, y)
    left = np.clip(1 + down / (height or 1), 0, 2)  # 1 at the root, 0 at the tip
    girth = 4 + abs(height) / 5
    profile = 0.5 * left ** (0.3 if height > 0 else 0.8) + 0.5 * left**2.2
    half = girth * profile * (1 + _ledges(canvas, 0.13))
    _dripstone(canvas, ramp, across, np.where(left <= 1, half, 0))


def _ledges(canvas: Canvas, swing: float) -> Field:
    """For each row, a random offset that holds for a few rows."""
    offsets = [canvas.random.uniform(-swing, swing) for _ in range(HEIGHT // 5)]
    return np.repeat(offsets, 5).reshape(HEIGHT, 1)


def _dripstone(canvas: Canvas, ramp: list[Colour], across: Field, half: Field) -> None:
    shade, body, light = ramp
    inside = abs(across) < half
    canvas.fill(inside, body)
    canvas.fill(inside & (across > half * (0.3 + _ledges(canvas, 0.14))), shade)
    canvas.fill(inside & (across < half * (_ledges(canvas, 0.12) - 0.62)), light)


def crystals(canvas: Canvas, ramp: list[Colour], x: int, y: int, length: int) -> None:
    """A fan of prisms that grows from (x, y). A negative length hangs."""
    for lean, share, spread in _PRISMS:
        across, down = around(x + spread * abs(length) / 4, y)
        up = -down if length > 0 else down
        angle = math.radians(lean + canvas.random.uniform(-7, 7))
        side = across * math.cos(angle) - up * math.sin(angle)
        along = across * math.sin(angle) + up * math.cos(angle)
        _prism(canvas, ramp, side, along, abs(length) * share * canvas.random.uniform(0.9, 1.1))


def _prism(canvas: Canvas, ramp: list[Colour], side: Field, along: Field, length: float) -> None:
    shade, body, light = ramp
    half = 2 + length / 9
    inside: Mask = (abs(side) < half) & (along > -half) & (along < length - abs(side) * 1.2)
    tip = along > length - half * 1.7 + abs(side) * 0.4
    canvas.fill(inside, body)
    canvas.fill(inside & (side > half * 0.35), shade)
    canvas.fill(inside & (abs(side + half * 0.45) < 0.7) & (along > length / 4), light)
    canvas.fill(inside & (abs(along - side - length / 2) < 1.2) & (side < half * 0.35), light)
    canvas.fill(inside & tip, body)
    canvas.fill(inside & tip & (side < half * 0.2), light)


def lake(canvas: Canvas, ramp: list[Colour], y: int) -> None:
    """Water from y down, which mirrors what is painted above it."""
    shade, body, light = ramp
    _, down = around(0, y)
    canvas.fill(down >= 0, shade)
    canvas.mirror(y)
    canvas.tint(body, (down >= 0) * 0.45)
    canvas.fill(down == 0, light)
    for x in _spread(canvas, 60):
        across, below = around(x, y + canvas.random.randrange(2, 60))
        canvas.tint(light, ((below == 0) & (abs(across) < canvas.random.randrange(2, 9))) * 0.5)


def rockstack(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int) -> None:
    """A stack of rock with a flat top at (x, y), which widens toward the layer's bottom edge."""
    across, down = around(x, y)
    half = width / 2 + down / 5 + _ledges(canvas, 3)
    _dripstone(canvas, ramp, across, np.where(down > (across / width * 5) ** 2, half, 0))


def _around_both_ways(x: float, y: float) -> tuple[Field, Field]:
    """As `around`, but going the short way round in y too, for a wall that repeats both ways."""
    across, down = around(x, y)
    return across, (down + HEIGHT / 2) % HEIGHT - HEIGHT / 2


def draperies(canvas: Canvas, ramp: list[Colour], count: int, length: int) -> None:
    """A whole wall of `count` tiers of flowstone, each with a fringe up to `length` long."""
    shade, body, light = ramp
    across, down = around(0, 0)
    checker = (across + down) % 2
    below_fringe = np.full((HEIGHT, WIDTH), float(HEIGHT))
    for tier in range(count):
        fringe = tier * HEIGHT / count + 11 * canvas.wave(2) + 5 * canvas.wave(5)
        drops = np.zeros(WIDTH)
        for x in _spread(canvas, 44):
            reach = length * (0.2 + 0.8 * canvas.random.random() ** 3)
            part = np.clip(1 - abs(around(x, 0)[0][0]) / (4 + reach / 5), 0, 1)
            drops = np.maximum(drops, reach * part**1.3)
        below = (down - fringe - drops) % HEIGHT
        below_fringe = np.minimum(below_fringe, below)
    canvas.fill(down >= 0, body)
    part = np.floor((below_fringe + 3 * checker) / (HEIGHT / count) * 6) / 6
    canvas.tint(shade, np.clip(1 - 2 * part, 0, 1))
    canvas.tint(light, np.clip(part - 0.4, 0, 0.6))
    canvas.tint(light, (np.roll(below_fringe, 1, axis=1) < below_fringe - 20) * 0.5)


def rockface(canvas: Canvas, ramp: list[Colour], size: int) -> None:
    """A whole wall of hewn slabs about `size` wide."""
    shade, body, light = ramp
    columns, rows = max(WIDTH // size, 1), max(2 * HEIGHT // size, 1)
    nearest = np.full((HEIGHT, WIDTH), np.inf)
    tones = np.zeros((HEIGHT, WIDTH))
    for slot in range(columns * rows):
        across, down = _around_both_ways(
            (slot % columns + canvas.random.random()) * WIDTH / columns,
            (slot // columns + canvas.random.random()) * HEIGHT / rows)
        distance = np.hypot(across, 2 * down)
        tones[distance < nearest] = canvas.random.uniform(-0.4, 0.4)
        nearest = np.minimum(nearest, distance)
    canvas.fill(nearest >= 0, body)
    canvas.tint(shade, np.maximum(-tones, 0))
    canvas.tint(light, np.maximum(tones, 0))
    canvas.tint(light, (tones != np.roll(tones, (1, 1), axis=(0, 1))) * 0.5)
    canvas.tint(shade, (tones != np.roll(tones, (-2, -1), axis=(0, 1))) * 0.8)


def dripstack(canvas: Canvas, ramp: list[Colour], x: int, width: int) -> None:
    """A column that swells and narrows, and joins itself where a wall repeats."""
    across, down = around(x, canvas.random.uniform(0, HEIGHT))
    turn = down * math.tau / HEIGHT
    half = width / 2 * (1.7 + 0.7 * np.cos(turn) + 0.2 * np.sin(3 * turn)) + _ledges(canvas, 1.2)
    _dripstone(canvas, ramp, across, half)


def specks(canvas: Canvas, ramp: list[Colour], count: int) -> None:
    """Points of light all over a wall, each in a small halo."""
    halo, body, light = ramp
    for x in _spread(canvas, count):
        across, down = _around_both_ways(x, canvas.random.randrange(HEIGHT))
        steps = abs(across) + abs(down)
        canvas.tint(halo, (steps < 4) * 0.2)
        canvas.tint(body, (steps < canvas.random.choice((1, 1, 2))) * 0.7)
        canvas.fill(steps == 0, light)


def shoring(canvas: Canvas, ramp: list[Colour], count: int) -> None:
    """Timbers that hold up a whole wall, in `count` bays across and two storeys."""
    across, down = around(0, 0)
    bay, storey = WIDTH / count, HEIGHT / 2
    from_post = abs((across + bay / 2) % bay - bay / 2)
    below_beam = (down - 30) % storey
    canvas.relief((abs(from_post + below_beam - 30) < 3) & (from_post < 28), ramp)
    canvas.relief(from_post < 4, ramp, 2)
    canvas.relief(below_beam < 7, ramp, 2)


def trestle(canvas: Canvas, ramp: list[Colour], y: int, count: int) -> None:
    """A railway at y, on `count` braced timber towers."""
    across, down = around(0, y)
    bay = WIDTH / count
    aside = abs(across % bay - bay / 2)
    half = bay / 7 + down / 14
    rung = (down - 4) % 26
    crossed = abs(aside - half * abs(rung / 13 - 1)) < 1.1
    canvas.fill((down > 0) & (aside < half) & (crossed | (rung < 2)), ramp[0])
    canvas.fill((down > 0) & (aside > half) & (abs(aside + down - bay / 2) < 1.6), ramp[0])
    canvas.relief((down > 0) & (abs(aside - half) < 1.8), ramp)
    canvas.relief((down >= 3) & (down < 7), ramp)
    canvas.fill((down > 0) & (down < 3) & (across % 6 < 3), ramp[0])
    canvas.fill(down == 0, ramp[2])


def headframe(canvas: Canvas, ramp: list[Colour], x: int, y: int) -> None:
    """A timber tower for a winding wheel whose axle is at (x, y)."""
    across, down = around(x, y)
    half = 4 + down / 4.5
    rung = down % 22
    crossed = abs(abs(across) - half * abs(rung / 11 - 1)) < 1.1
    canvas.fill((down > 20) & (abs(across) < half) & (crossed | (rung < 2)), ramp[0])
    canvas.relief((down > 0) & (abs(across + down * 0.7) < 2.6), ramp)
    canvas.relief((down > -2) & (abs(abs(across) - half) < 2.4), ramp)


SHAPES: Shapes = {
    "boulders": (boulders, 3, "Y SIZE"),
    "spires": (spires, 3, "COUNT LEAST MOST"),
    "crystals": (crystals, 3, "X Y LENGTH"),
    "lake": (lake, 3, "Y"),
    "rockstack": (rockstack, 3, "X Y WIDTH"),
    "draperies": (draperies, 3, "COUNT LENGTH"),
    "rockface": (rockface, 3, "SIZE"),
    "dripstack": (dripstack, 3, "X WIDTH"),
    "specks": (specks, 3, "COUNT"),
    "shoring": (shoring, 3, "COUNT"),
    "trestle": (trestle, 3, "Y COUNT"),
    "headframe": (headframe, 3, "X Y"),
}
