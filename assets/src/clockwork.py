"""Brushes for masonry, machines and towns.

A building's ramp is wall shade, wall light, roof shade, roof light. Others are shade, body, light.
"""

import math

import numpy as np

from canvas import HEIGHT, WIDTH, Canvas, Field, Mask, Shapes, around, shifted
from palette import Colour


def bricks(canvas: Canvas, ramp: list[Colour], y: int, width: int, height: int) -> None:
    """A wall from y down. The bricks stretch a little if `width` does not divide the layer."""
    shade, body, light = ramp
    across, down = around(0, y)
    count = max(WIDTH // width, 1)
    course = (down // height).astype(int)
    run = (across * count / WIDTH + course / 2) % count
    tones = np.array([canvas.random.random() for _ in range(HEIGHT * count)])
    tone = tones[(course * count + run.astype(int)) % len(tones)]
    wall = down >= 0
    canvas.fill(wall, body)
    canvas.tint(shade, (wall & (tone < 0.2)) * 0.4)
    canvas.tint(light, (wall & ((tone > 0.88) | (down % height == 0))) * 0.35)
    canvas.fill(wall & ((down % height == height - 1) | (run % 1 < 0.99 * count / WIDTH)), shade)


def block(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int, height: int) -> None:
    """A riveted plate or beam with the middle of its top edge at (x, y)."""
    across, down = around(x - 0.25, y)
    plate = (abs(across) < width / 2) & (down >= 0) & (down < height)
    canvas.relief(plate, ramp, 2)
    if width > height:
        rivets = (across % 12 < 1) & ((down == 2) | (down == max(height - 5, 2)))
    else:
        rivets = (down % 12 == 5) & (abs(across + 1 - width / 2 * np.sign(across)) // 1 == 3)
    rivets &= shifted(plate, -3, 0) & shifted(plate, 2, 0)
    canvas.fill(rivets, ramp[2])
    canvas.fill(shifted(rivets, 1, 1) | shifted(rivets, 0, 1), ramp[0])


def _lancet(across: Field, down: Field, half: float, height: float) -> Mask:
    """A pointed arch whose sides start to curve in where `down` is 0."""
    reach = np.hypot(abs(across) + half * 0.6, np.minimum(down, 0))
    inside: Mask = (reach < half * 1.6) & (down < height)
    return inside


def window(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int, height: int) -> None:
    """A leaded window on a sunset, with its point at (x, y). The frame takes the ramp's shade."""
    frame, upper, lower = ramp
    half = width / 2
    across, down = around(x, y + round(half * 1.5))
    sill = height - round(half * 1.5)
    surround = _lancet(across, down, half + 5, sill)
    surround |= (abs(across) < half + 8) & (down >= sill) & (down < sill + 5)
    canvas.tint(lower, surround * 0.3)
    canvas.tint(frame, (shifted(surround, 1, 2) & ~surround) * 0.7)
    glass = _lancet(across, down, half, sill)
    canvas.fill(glass, upper)
    band = (down + half + (across + down) % 2 * 2) // 12
    canvas.tint(lower, np.where(glass, np.clip(band / 7, 0, 1), 0))
    canvas.tint(frame, (glass & (((across + down) % 10 == 0) | ((across - down) % 10 == 0))) * 0.2)
    canvas.fill(glass & (_tracery(across, down, half) | ~shifted(glass, 2, 2)), frame)


def _tracery(across: Field, down: Field, half: float) -> Mask:
    eye = abs(np.hypot(across, down + half * 0.62) - half * 0.4) < 0.8
    heads = abs(np.hypot(abs(across) - half / 2, down - half / 4) - half / 2) < 0.8
    mullion = (abs(across) < 1) & (down > -half / 4)
    bars: Mask = eye | (heads & (down < half / 4)) | mullion | ((down > 0) & (down % 30 == 29))
    return bars


def arcade(canvas: Canvas, ramp: list[Colour], y: int, count: int) -> None:
    """An iron gallery with a railing: its deck is at y, and rests on `count` arches."""
    across, down = around(0, y)
    span = WIDTH / count
    bay = across % span - span / 2
    reach = np.hypot(bay, np.minimum(down - span / 2 - 4, 0)) - (span / 2 - 4)
    lattice = ((across + down) % 8 < 1.5) | ((across - down) % 8 < 1.5)
    canvas.fill((down >= 0) & (reach > 0) & lattice, ramp[0])
    canvas.fill((down > -12) & (down < 0) & (across % 6 == 0), ramp[0])
    posts = (abs(bay) > span / 2 - 2.5) & (down > -16)
    ribs = (down >= 0) & (reach > 0) & (reach < 4)
    canvas.relief(ribs | posts | (abs(down - 2) < 3) | (abs(down + 11.5) < 1), ramp)


def _off_spoke(turn: Field, reach: Field, count: int) -> Field:
    """The distance in pixels from the nearest of `count` evenly spaced radii."""
    distance: Field = abs(np.sin(((turn * count + 0.5) % 1 - 0.5) * math.tau / count)) * reach
    return distance


def gear(canvas: Canvas, ramp: list[Colour], x: int, y: int, radius: int, spokes: int) -> None:
    """A wheel whose teeth are the same size on every gear, so neighbours mesh."""
    across, down = around(x, y)
    reach = np.hypot(across, down)
    turn = np.arctan2(across, -down) / math.tau + canvas.random.random()
    teeth = _off_spoke(turn, reach, max(radius // 2, 5)) < 3.6 - (reach - radius + 3) * 0.28
    rim = radius - 6 - radius / 8
    wheel = (reach < radius - 3) | (teeth & (reach < radius + 3))
    hub = reach < 2 + radius / 5
    if spokes > 0:
        wheel &= (reach > rim) | hub | (_off_spoke(turn, reach, spokes) < 1.5 + radius / 18)
    canvas.relief(wheel, ramp, 2 if radius > 24 else 1)
    canvas.tint(ramp[0], (wheel & (abs(reach - rim - 1.5) < 0.6)) * 0.6)
    canvas.relief(hub, ramp)
    canvas.fill(reach < 1 + radius / 16, ramp[0])


def pipe(
    canvas: Canvas, ramp: list[Colour], x: int, y: int, right: int, down: int, width: int
) -> None:
    """A flanged pipe that runs `right` from (x, y), turns a bend and runs `down`."""
    bend = width + 2 if right and down else 0
    sign_x, sign_y = (-1 if right < 0 else 1), (-1 if down < 0 else 1)
    across, below = around(x + right - sign_x * bend + 0.5, y + sign_y * bend + 0.5)
    out, on = across * sign_x, below * sign_y
    level, upright = out < 0, on > 0
    parts = [
        (level & (-out < abs(right) - bend), below + sign_y * bend, -out),
        (upright & (on < abs(down) - bend), across - sign_x * bend, on),
    ]
    if bend:
        radial = np.hypot(out, on) - bend
        facing = np.where(across + below < 0, -1, 1)
        parts.append((~level & ~upright, radial * facing, np.full_like(out, 10)))
    for part, side, along in parts:
        _tube(canvas, ramp, part, side, along, width / 2)


def _tube(
    canvas: Canvas, ramp: list[Colour], part: Mask, side: Field, along: Field, half: float
) -> None:
    shade, body, light = ramp
    inside = part & (abs(side) < half)
    canvas.fill(inside, body)
    canvas.fill(inside & (side > half * 0.35), shade)
    canvas.fill(inside & (abs(side + half * 0.5) < half * 0.25), light)
    canvas.relief(part & (abs(side) < half + 2) & (along % 44 < 4), ramp)


def townhouses(canvas: Canvas, ramp: list[Colour], y: int, size: int) -> None:
    """A street of houses about `size` wide, with their eaves near y."""
    count = max(WIDTH * 2 // (size * 3), 1)
    for slot in canvas.random.sample(range(count), count):
        x = round((slot + canvas.random.random() / 2) * WIDTH / count)
        half = round(size * canvas.random.uniform(0.5, 0.95))
        across, down = around(x, y + round(size * canvas.random.uniform(-0.45, 0.45)))
        pitch = size * canvas.random.uniform(0.45, 0.8)
        ridge = canvas.random.choice((0, half / 2, half * 0.7))
        chimney = (abs(across - half // 2) < size / 12) & (down > -pitch - size / 6)
        canvas.fill(chimney, ramp[0])
        _storeys(canvas, ramp, across, down, half, max(size // 3, 3))
        slope = ridge + (half + 1.5 - ridge) * (1 + down / pitch)
        roof = (down <= 0) & (down > -pitch) & (abs(across) < slope)
        canvas.fill(roof, ramp[2])
        canvas.fill(roof & (across < ridge + (down + pitch) * 0.2) & (down < 0), ramp[3])


def _storeys(
    canvas: Canvas, ramp: list[Colour], across: Field, down: Field, half: float, bay: int
) -> None:
    """Walls from where `down` is 0, with a window in each `bay` px."""
    wall = (abs(across) <= half) & (down > 0)
    canvas.fill(wall, ramp[0])
    canvas.fill(wall & (across < half * 0.4) & (down > bay / 4), ramp[1])
    panes = ((across + bay // 6) % bay < bay / 3) & ((down - 2) % (bay * 2) > bay * 1.3)
    canvas.tint(ramp[2], (wall & panes & (abs(across) < half - 1)) * 0.7)


def _drum(canvas: Canvas, ramp: list[Colour], x: int, y: int, half: float) -> None:
    """The tower under a spire or a dome, with a cornice at y and a row of pointed openings."""
    across, down = around(x, y)
    _storeys(canvas, ramp, across, down - half * 2, half, max(round(half * 0.7), 3))
    loft = (abs(across) <= half) & (down > 0) & (down <= half * 2)
    canvas.fill(loft, ramp[0])
    canvas.fill(loft & (across < half * 0.4), ramp[1])
    bay = np.fabs(np.fabs(across) - half * 0.45)
    canvas.tint(ramp[2], (loft & _lancet(bay, down - half * 0.8, half / 4.5, half * 0.8)) * 0.8)
    for level in (0, round(half * 2)):
        cornice = (abs(across) <= half + 1 + half // 8) & (abs(down - level) <= half // 10)
        canvas.fill(shifted(cornice, 0, 1), ramp[0])
        canvas.fill(cornice, ramp[1])


def steeple(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int) -> None:
    """A tower with a spire and a vane. The spire's point is at (x, y)."""
    across, down = around(x, y)
    height = width * 2
    part = np.clip(down / height, 0, 1)
    half = width * (0.42 * part + 0.16 * part**6)
    spire = (down >= -width / 3) & (down < height) & (abs(across) <= half)
    vane = (across > 0) & (across + abs(down + width // 4) * 2 < width / 5)
    canvas.fill(spire | vane, ramp[2])
    canvas.fill(spire & (across < half * 0.25) & (down > 0), ramp[3])
    canvas.tint(ramp[2], (spire & (down % 4 == 0)) * 0.35)
    _drum(canvas, ramp, x, y + height, width / 2)


def cupola(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int) -> None:
    """A ribbed dome on a tower, with the dome's top at (x, y)."""
    height = round(width * 0.6)
    across, down = around(x, y + height)
    half = width / 2 * np.sqrt(np.clip(1 - (down / height) ** 2, 0, 1))
    dome = (down < 0) & (abs(across) < half)
    finial = (down < 0) & (abs(across) <= (down + height * 1.6) / 7)
    canvas.fill(dome | finial, ramp[2])
    canvas.fill(dome & (across < half * 0.35), ramp[3])
    ribs = (abs(abs(across) - half * 0.62) < 0.5) | (across == 0)
    canvas.tint(ramp[2], (dome & ribs) * 0.5)
    _drum(canvas, ramp, x, y + height, width / 2)


def cloudbank(canvas: Canvas, ramp: list[Colour], x: int, y: int, width: int) -> None:
    """One heaped cloud, with the middle of its foot at (x, y)."""
    billows = 9
    for slot in canvas.random.sample(range(billows), billows):
        part = (slot + 0.5) / billows
        radius = width * (0.05 + 0.1 * math.sin(part * math.pi)) * canvas.random.uniform(0.7, 1.1)
        across, down = around(x + (part - 0.5) * width, y - radius * 0.4)
        billow = np.hypot(across, down * np.where(down > 0, 1.8, 1.2)) < radius
        canvas.fill(billow, ramp[1])
        canvas.tint(ramp[0], (billow & ~shifted(billow, -2, -3)) * 0.4)
        canvas.fill(billow & ~shifted(billow, 2, 4), ramp[2])


SHAPES: Shapes = {
    "bricks": (bricks, 3, "Y WIDTH HEIGHT"),
    "block": (block, 3, "X Y WIDTH HEIGHT"),
    "window": (window, 3, "X Y WIDTH HEIGHT"),
    "arcade": (arcade, 3, "Y COUNT"),
    "gear": (gear, 3, "X Y RADIUS SPOKES"),
    "pipe": (pipe, 3, "X Y RIGHT DOWN WIDTH"),
    "townhouses": (townhouses, 4, "Y SIZE"),
    "steeple": (steeple, 4, "X Y WIDTH"),
    "cupola": (cupola, 4, "X Y WIDTH"),
    "cloudbank": (cloudbank, 3, "X Y WIDTH"),
}
