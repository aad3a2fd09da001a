"""Turns pixel grids into frames, and frames into sprite sheets."""

import math

from PIL import Image

from palette import Palette
from source import Section, Source, Text

Size = tuple[int, int]


def read_frames(section: Section, palette: Palette, size: Size | None = None) -> list[Image.Image]:
    """A section's frames stand side by side, parted by spaces. `size` binds all of them."""
    if not section.lines:
        raise section.name.error(f"[{section.name.value}] has no pixels")
    rows = [_without_dittos(line.words()) for line in section.lines]
    for line, row in zip(section.lines, rows):
        if len(row) != len(rows[0]):
            raise line.error(f"this row has {len(row)} frames, but the first has {len(rows[0])}")
    if size and len(rows) != size[1]:
        raise section.name.error(f"[{section.name.value}] has {len(rows)} rows, not {size[1]}")
    return [
        _read_frame(list(frame), size[0] if size else len(frame[0].value), palette)
        for frame in zip(*rows)
    ]


def _without_dittos(words: list[Text]) -> list[Text]:
    """A ditto mark stands for the pixels that the frame before has in the same places."""
    row = words[:1]
    for word in words[1:]:
        before = row[-1].value
        start, ditto, end = word.value.partition('"')
        same = before[len(start):len(before) - len(end)] if ditto else ""
        row.append(word.part(start + same + end))
    return row


def _read_frame(rows: list[Text], width: int, palette: Palette) -> Image.Image:
    for row in rows:
        if len(row.value) != width:
            raise row.error(f"'{row.value}' is {len(row.value)} pixels wide, not {width}")
    frame = Image.new("RGBA", (width, len(rows)))
    frame.putdata([colour for row in rows for colour in palette.colours(row)])
    return frame


def pack(frames: list[Image.Image], columns: int) -> Image.Image:
    """Lays frames of one size out from left to right, wrapping after `columns`."""
    width, height = frames[0].size
    sheet = Image.new("RGBA", (width * columns, height * math.ceil(len(frames) / columns)))
    for index, frame in enumerate(frames):
        row, column = divmod(index, columns)
        sheet.paste(frame, (column * width, row * height))
    return sheet


def make_sheet(source: Source, palette: Palette) -> Image.Image:
    header = source.header
    header.allow_settings("output", "width", "height", "columns")
    size = (header.setting("width").integer(1), header.setting("height").integer(1))
    frames = [
        frame
        for section in source.sections.values()
        for frame in read_frames(section, palette, size)
    ]
    return pack(frames, header.setting("columns", str(len(frames))).integer(1))
