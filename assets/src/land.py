"""Brushes for country seen from above. `outline` makes an area for them from points."""

import numpy as np
from PIL import Image, ImageDraw

from alps import mountain
from canvas import HEIGHT, WIDTH, Canvas, Field, Mask, around, shifted
from palette import Colour

Point = tuple[float, float]


def outline(canvas: Canvas, points: list[Point]) -> Mask:
    """The area within the points, with its corners rounded and its edge a little ragged."""
    for swing in (1.5, 1.2, 0.0):
        points = [
            (x + (to_x - x) * part + canvas.random.uniform(-swing, swing),
             y + (to_y - y) * part + canvas.random.uniform(-swing, swing))
            for (x, y), (to_x, to_y) in zip(points, points[1:] + points[:1])
            for part in (0.25, 0.75)
        ]
    picture = Image.new("L", (WIDTH, HEIGHT))
    ImageDraw.Draw(picture).polygon(points, fill=1)
    return np.asarray(picture) > 0


def grown(area: Mask, reach: int) -> Mask:
    for step in range(reach):
        area = area | shifted(area, 1, 0) | shifted(area, -1, 0)
        if step % 3 != 1:
            area = area | shifted(area, 0, 1) | shifted(area, 0, -1)
    return area


def plateau(canvas: Canvas, ramp: list[Colour], area: Mask, rise: int) -> Mask:
    """Ground on a cliff. The ramp is three for the ground, three for the cliff, and an outline."""
    shade, body, light, edge = ramp[3:]
    whole = area.copy()
    for down in range(1, rise + 1):
        whole |= shifted(area, 0, down)
    canvas.tint(edge, shifted(whole, 3, 2) * 0.25)
    canvas.fill(grown(whole, 1), edge)
    folds = canvas.wave(61) + canvas.wave(97) + 0.6 * _noise(canvas, 3)
    canvas.fill(whole, body)
    canvas.fill(whole & (folds > 0.75), light)
    canvas.fill(whole & ((folds < -0.55) | ~shifted(whole, -2, -1) | shifted(area, 0, 2)), shade)
    canvas.fill(shifted(area, 0, 1), ramp[0])
    patch(canvas, ramp[:3], area)
    canvas.fill(area & ~(shifted(area, 1, 1) & shifted(area, 0, -1)), ramp[2])
    return whole


def patch(canvas: Canvas, ramp: list[Colour], area: Mask) -> None:
    """Flat, mottled ground. The ramp is shade, body, light."""
    shade, body, light = ramp
    mottle = _noise(canvas, 9) + 0.35 * _noise(canvas, 2)
    canvas.fill(area, body)
    canvas.tint(shade, (area & (mottle < -0.3)) * 0.3)
    canvas.tint(light, (area & (mottle > 0.4)) * 0.3)


def pool(canvas: Canvas, ramp: list[Colour], area: Mask) -> None:
    """Water sunk into the ground. The ramp is bank, water, ripples."""
    bank, water, ripples = ramp
    canvas.fill(area, water)
    canvas.fill(area & ((_noise(canvas, 1, 4) > 0.75) | ~shifted(area, 0, -1)), ripples)
    canvas.fill(area & ~shifted(area, 0, 2), bank)


def massif(canvas: Canvas, ramp: list[Colour], x: int, y: int, height: int, cap: int) -> None:
    """A mountain on a round foot. The ramp is a mountain's four, then an outline."""
    sketch = Canvas(seed=str(canvas.random.random()))
    mountain(sketch, ramp[:4], x, y, height, cap)
    pixels = np.asarray(sketch.image())
    across, down = around(x, y + height * 0.68)
    foot = np.hypot(across, np.maximum(down, 0) * 2.1) + 1.5 * canvas.wave(47) < height * 0.64
    shape = (pixels[..., 3] > 0) & (foot | (down < 0))
    canvas.tint(ramp[4], shifted(shape, 2, 2) * 0.3)
    canvas.fill(grown(shape, 1) & (down < height * 0.16), ramp[4])
    for colour in ramp[:4]:
        canvas.fill(shape & (pixels == colour).all(axis=2), colour)


def surf(canvas: Canvas, ramp: list[Colour], ashore: Mask) -> None:
    """Shallows and foam around the land. The ramp is outer shallows, inner shallows, foam."""
    outer, inner, foam = ramp
    afloat = ~grown(ashore, 1)
    canvas.tint(outer, (grown(ashore, 15) & afloat) * 0.3)
    canvas.tint(inner, (grown(ashore, 8) & afloat) * 0.45)
    canvas.fill(grown(ashore, 2) & afloat, foam)
    breakers = grown(ashore, 6) & ~grown(ashore, 5) & (_noise(canvas, 5) > 0)
    canvas.tint(foam, breakers * 0.7)


def near_road(start: Point, end: Point, reach: float) -> Mask:
    across, down = around(*start)
    run, fall = end[0] - start[0], end[1] - start[1]
    part = np.clip((across * run + down * fall) / max(run**2 + fall**2, 1), 0, 1)
    near: Mask = np.hypot(across - part * run, down - part * fall) < reach
    return near


def _noise(canvas: Canvas, size: int, stretch: int = 2) -> Field:
    """Smooth values from -1 to 1, in blots `size` px tall and `stretch` times as wide."""
    coarse = Image.new("L", (WIDTH // (size * stretch), HEIGHT // size))
    coarse.frombytes(canvas.random.randbytes(coarse.width * coarse.height))
    fine = coarse.resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)
    return np.asarray(fine, dtype=np.float64) / 127.5 - 1
