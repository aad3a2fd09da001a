"""Brushes for farmland."""

import numpy as np

from canvas import WIDTH, Canvas, Shapes, around
from palette import Colour

_STRIP_HEIGHT = 15  # px
_STRIPS = 4


def fields(canvas: Canvas, ramp: list[Colour], count: int) -> None:
    """A patchwork, `count` fields across, on the latest hills. The ramp is hedge and four crops."""
    hedge, *crops = ramp
    across, down = around(0, 0)
    depth = down - np.array([canvas.crest(x) for x in range(WIDTH)]) - 2
    for strip in range(_STRIPS):
        inside = depth // _STRIP_HEIGHT == strip
        along = (across + depth * canvas.random.choice((-2, 2)) + strip * 37) % WIDTH
        first = canvas.random.randrange(len(crops))
        for plot in range(count):
            field = inside & (along * count // WIDTH == plot)
            canvas.fill(field, crops[(first + plot) % len(crops)])
            furrows = along % 6 < 2 if plot % 2 else depth % 3 == 0
            canvas.tint(hedge, (field & furrows) * 0.18)
        canvas.fill(inside & (along % (WIDTH / count) < 3), hedge)
        if strip > 0:
            canvas.fill(inside & (depth % _STRIP_HEIGHT < 1.3 + canvas.wave(53)), hedge)


SHAPES: Shapes = {"fields": (fields, 5, "COUNT")}
