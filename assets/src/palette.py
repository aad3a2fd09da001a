"""The colours that every picture draws from, each known by one character."""

import re
from dataclasses import dataclass
from pathlib import Path

from source import Text, read_source

Colour = tuple[int, int, int, int]

CLEAR: Colour = (0, 0, 0, 0)


@dataclass(frozen=True)
class Palette:
    by_character: dict[str, Colour]

    def colours(self, text: Text) -> list[Colour]:
        """One colour for each character of the text."""
        for character in text.value:
            if character not in self.by_character:
                raise text.error(f"'{character}' in '{text.value}' is not in the palette")
        return [self.by_character[character] for character in text.value]

    def ramp(self, text: Text, length: int) -> list[Colour]:
        if len(text.value) != length:
            raise text.error(f"expected {length} palette characters, found '{text.value}'")
        return self.colours(text)


def read_palette(path: Path) -> Palette:
    colours = {".": CLEAR}
    for section in read_source(path).sections.values():
        for line in section.lines:
            match = re.fullmatch(r"(\w) +([0-9a-fA-F]{6}) +.+", line.value)
            if not match:
                raise line.error("expected a character, six hex digits and a name")
            if match[1] in colours:
                raise line.error(f"'{match[1]}' already has a colour")
            red, green, blue = bytes.fromhex(match[2])
            colours[match[1]] = (red, green, blue, 255)
    return Palette(colours)
