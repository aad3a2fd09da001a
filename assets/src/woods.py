"""Brushes for wetlands and ruins. Unless it says otherwise, a ramp is shade, body, light."""

import math

import numpy as np

from canvas import HEIGHT, WIDTH, Canvas, Mask, Shapes, around, shifted
from palette import Colour


def cypress(canvas: Canvas, ramp: list[Colour], x: int, y: int, height: int) -> None:
    """A swamp tree with its foot at (x, y). The ramp is three for bark, then three for leaves."""
    bark, leaves = ramp[:3], ramp[3:]
    side = canvas.random.choice((-1, 1))
    crowns = [(x + side * height * 0.03, y - height * 0.93, height * 0.3)]
    for level in (0.8, 0.68, 0.55):
        side = -side
        tip = (x + side * height * canvas.random.uniform(0.2, 0.3), y - height * level)
        _bough(canvas, bark, (x, tip[1] + height * 0.17), tip, 0.6 + height / 75)
        crowns.append((*tip, height * level * canvas.random.uniform(0.2, 0.26)))
    _trunk(canvas, bark, x, y, height)
    for crown in crowns:
        _crown(canvas, leaves, *crown)


def _trunk(canvas: Canvas, ramp: list[Colour], x: int, y: int, height: int) -> None:
    shade, body, light = ramp
    across, down = around(x, y)
    up = np.clip(-down / height, 0, 1)
    across -= height / 45 * np.sin(up * 7 + canvas.random.uniform(0, math.tau))
    share = across / (height * (0.038 - 0.022 * up + 0.1 * np.exp(-up * 9)))
    inside = (abs(share) < 1) & (up < 0.92) & (down < 0)
    canvas.fill(inside, body)
    canvas.fill(inside & (share < -0.55), light)
    flutes = np.sin(share * 8 + np.sin(up * 19)) > 0.55 + up * 0.6
    canvas.fill(inside & ((share > 0.45) | flutes), shade)


def _bough(
    canvas: Canvas, ramp: list[Colour], root: tuple[float, float], tip: tuple[float, float],
    girth: float,
) -> None:
    across, down = around(*root)
    along = across / (tip[0] - root[0])
    curve = (tip[1] - root[1]) * (0.45 * along + 0.55 * along**3)
    canvas.relief((along > 0) & (along < 1) & (abs(down - curve) < girth * (1.5 - along / 2)), ramp)


def _crown(canvas: Canvas, ramp: list[Colour], x: float, y: float, half: float) -> None:
    """A flat spread of leaves, with moss that trails from it."""
    shade, body, light = ramp
    _moss(canvas, ramp, x, y, half)
    for lift, spread, count in ((0.2, 0.42, 3), (0.0, 0.78, 5)):
        for slot in canvas.random.sample(range(count), count):
            middle = x + half * spread * (2 * slot / (count - 1) - 1)
            tuft = _tuft(canvas, middle, y - half * (lift + canvas.random.uniform(0, 0.1)), half)
            depth = max(round(half / 11), 1)
            canvas.fill(tuft, shade)
            canvas.fill(tuft & shifted(tuft, -depth, -depth), body)
            canvas.fill(tuft & ~shifted(tuft, 1, depth), light)


def _tuft(canvas: Canvas, x: float, y: float, size: float) -> Mask:
    across, down = around(x, y)
    radius = size * canvas.random.uniform(0.3, 0.42)
    scallops = 1.1 * abs(np.sin(across * 0.7 + x))
    tuft: Mask = np.hypot(across, down * np.where(down > 0, 2.6, 1.6)) < radius + scallops * 1.6
    return tuft


def _moss(canvas: Canvas, ramp: list[Colour], x: float, y: float, half: float) -> None:
    for _ in range(round(half / 2.2)):
        across, down = around(round(x + canvas.random.uniform(-half, half)), y)
        length = half * (0.25 + 0.85 * canvas.random.random() ** 2)
        sway = np.round(0.6 * np.sin(down / 3 + length))
        strand = (down > 0) & (down < length) & (abs(across - sway) < 1.9 - 1.6 * down / length)
        canvas.fill(strand, canvas.random.choice(ramp[:2]))


def reeds(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int, height: int) -> None:
    """A clump of blades and bulrushes, tallest in its middle, with its foot at (x, y)."""
    for _ in range(width * 2 // 3):
        offset = canvas.random.uniform(-1, 1)
        across, down = around(x + offset * width / 2, y)
        length = height * (1 - offset**2 * 0.55) * canvas.random.uniform(0.55, 1)
        up = -down / length
        across -= (offset + canvas.random.uniform(-0.7, 0.7)) * length / 5 * up**2
        blade = (up > 0) & (up < 1) & (abs(across) < 1.2 - 0.7 * up)
        canvas.fill(blade, canvas.random.choice(ramp))
        if canvas.random.random() < 0.16:
            canvas.fill((abs(up - 0.84) < 0.1) & (abs(across) < 1.5), ramp[0])


def thicket(canvas: Canvas, ramp: list[Colour], y: int, size: int) -> None:
    """A distant line of trees, each about `size` wide, from y down."""
    _, down = around(0, y)
    canvas.fill(down > size / 2, ramp[0])
    count = max(WIDTH * 2 // size, 1)
    for row in range(y, min(y + size, HEIGHT), max(size // 3, 1)):
        for slot in canvas.random.sample(range(count), count):
            x = (slot + canvas.random.random()) * WIDTH / count
            tuft = _tuft(canvas, x, row + canvas.random.uniform(-size, size) / 3, size * 1.3)
            canvas.relief(tuft, ramp, 2)


def _overgrow(canvas: Canvas, ramp: list[Colour], stone: Mask, count: int, size: int) -> None:
    """Sets `count` cushions of trailing moss on the stone's upper edges."""
    rows, columns = np.nonzero(stone & ~shifted(stone, 0, 1))
    for index in canvas.random.sample(range(len(rows)), min(count, len(rows))):
        x, y = int(columns[index]), int(rows[index])
        _moss(canvas, ramp, x, y, size)
        canvas.relief(_tuft(canvas, x, y, size * 1.4), ramp)


def _courses(canvas: Canvas, colour: Colour, stone: Mask, size: int) -> None:
    """The joints of blocks that are `size` px tall."""
    across, down = around(0, 0)
    upright = (across + down // size * size) % (2 * size) == 0
    canvas.fill(stone & (upright | (down % size == 0) & (across % 23 < 17)), colour)


def cliff(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int, height: int) -> None:
    """A table of rock with its foot at (x, y). The ramp is three for stone, then three for moss."""
    across, down = around(x, y)
    side = width / 2 + down / 9 + 2 * np.sin(down / 7 + x) + np.sin(down / 2.3)
    rock = (abs(across) < side) & (down < 0) & (down > (across / width * 4) ** 2 - height)
    canvas.relief(rock, ramp[:3], max(width // 9, 1))
    clefts = np.sin(across / 2.1 + np.sin(down / 13 + across / 5)) + np.sin(across + down / 17)
    canvas.fill(rock & (clefts > 1.1), ramp[0])
    canvas.fill(rock & (clefts < -1.5), ramp[2])
    _overgrow(canvas, ramp[3:], rock, width // 4, 13)


def temple(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int, count: int) -> None:
    """A pyramid of `count` steps, with a stair and a shrine. The ramp is that of `cliff`."""
    shade, _, light = ramp[:3]
    across, down = around(x, y)
    rise = max(width // 11, 2)
    step = -down // rise
    half = width / 2 * (1 - step / (count + 1.5)) + 2 * (-down % rise >= rise - 2)
    stone = (abs(across) < half) & (down < 0) & (step < count)
    canvas.relief(stone, ramp[:3], rise)
    canvas.fill(stone & (-down % rise == rise - 3), shade)
    canvas.fill(stone & (across % 8 < 2) & (abs(-down % rise - rise / 3) < 2), shade)
    stair = stone & (abs(across) < width / 10 + down / 14)
    canvas.fill(stair, light)
    canvas.fill(stair & (down % 3 == 0), shade)
    up = -down - count * rise
    roof = rise * 1.5 - (up - rise * 1.3) // 4 * 6
    shrine = abs(across) < np.where(up < rise * 1.3, rise * 1.15, roof)
    canvas.relief(shrine & (up >= 0), ramp[:3], max(rise // 4, 1))
    canvas.fill((np.hypot(across, up / 3) < rise / 2.6) & (up >= 0), shade)
    _overgrow(canvas, ramp[3:], stone, count * 3, 7)


def aqueduct(canvas: Canvas, ramp: list[Colour], x: int, y: int, height: int, count: int) -> None:
    """`count` arches round x, broken off on the left. The ramp is that of `cliff`."""
    across, down = around(x, y)
    span = height * 0.55
    along = across + span * count / 2
    below_top = down + height
    crown = np.minimum(below_top - span * 0.62, 0)
    opening = np.hypot(along % span - span / 2, crown) < span * 0.34
    broken = np.maximum(span * 0.6 - below_top // 5 * 4, -3)
    stone = (along > broken) & (along < span * count + 3) & (down < 0) & (below_top > 0)
    stone &= ~opening | (along > span * count)
    canvas.relief(stone, ramp[:3], 3)
    _courses(canvas, ramp[0], stone, 5)
    canvas.fill(stone & (below_top < 3), ramp[2])
    _overgrow(canvas, ramp[3:], stone, count * 3, 9)


def column(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int, height: int) -> None:
    """A fluted column, which is whole if over 7 widths tall. The ramp is that of `cliff`."""
    shade, body, light = ramp[:3]
    across, down = around(x, y)
    is_whole = height > 7 * width
    fracture = across * canvas.random.uniform(-1, 1) + abs(across % 6 - 3)
    below_top = down + height - fracture * float(not is_whole)
    stone = (abs(across) < width / 2) & (down < 0) & (below_top > 0)
    canvas.fill(stone, body)
    canvas.fill(stone & (across < -width / 6), light)
    canvas.fill(stone & ((across > width / 4) | (across % 4 == 0) | (down % 26 == 0)), shade)
    if is_whole:
        flare = np.clip(width * 0.9 - (below_top // 4) * 2.5, 0, None)
        capital = (abs(across) < flare) & (below_top > 0) & (below_top < 12)
        canvas.relief(capital, ramp[:3], 2)
        stone |= capital
    _overgrow(canvas, ramp[3:], stone, 2, width * 2 // 3)
    for level in range(height // 4, height - 10, 5):
        ivy = _tuft(canvas, x + width / 2 * math.sin(level / 11 + x), y - level, 7)
        canvas.relief(ivy, ramp[3:])


SHAPES: Shapes = {
    "aqueduct": (aqueduct, 6, "X Y HEIGHT COUNT"),
    "cliff": (cliff, 6, "X Y WIDTH HEIGHT"),
    "column": (column, 6, "X Y WIDTH HEIGHT"),
    "temple": (temple, 6, "X Y WIDTH COUNT"),
    "cypress": (cypress, 6, "X Y HEIGHT"),
    "reeds": (reeds, 3, "X Y WIDTH HEIGHT"),
    "thicket": (thicket, 3, "Y SIZE"),
}
