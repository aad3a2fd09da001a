"""The layout that every source file shares: settings first, then named sections of lines."""

import math
from dataclasses import dataclass, field
from pathlib import Path


class SourceError(Exception):
    """A mistake in a source file. The message names the file, the line and the cause."""


@dataclass(frozen=True)
class Text:
    """A line or a word that remembers where it was written."""

    path: Path
    line: int
    value: str

    def error(self, cause: str) -> SourceError:
        return SourceError(f"{self.path}:{self.line}: {cause}")

    def part(self, value: str) -> "Text":
        return Text(self.path, self.line, value.strip())

    def words(self) -> list["Text"]:
        return [self.part(word) for word in self.value.split()]

    def number(self, low: float = -math.inf, high: float = math.inf) -> float:
        try:
            number = float(self.value)
        except ValueError:
            raise self.error(f"expected a number, found '{self.value}'") from None
        if not (math.isfinite(number) and low <= number <= high):
            raise self.error(f"{self.value} is outside the range {low:g} to {high:g}")
        return number

    def integer(self, low: float = -math.inf, high: float = math.inf) -> int:
        number = self.number(low, high)
        if not number.is_integer():
            raise self.error(f"expected a whole number, found '{self.value}'")
        return int(number)

    def one_of(self, *choices: str) -> str:
        if self.value not in choices:
            raise self.error(f"expected one of {', '.join(choices)}; found '{self.value}'")
        return self.value


@dataclass
class Section:
    """A heading, its `key: value` settings and its other lines."""

    name: Text
    settings: dict[str, Text] = field(default_factory=dict)
    lines: list[Text] = field(default_factory=list)

    def add(self, line: Text) -> None:
        key, separator, value = line.value.partition(": ")
        if not separator:
            self.lines.append(line)
        elif key in self.settings:
            raise line.error(f"'{key}' is set twice")
        else:
            self.settings[key] = line.part(value)

    def setting(self, key: str, default: str | None = None) -> Text:
        """Without a default, the setting is required."""
        if key in self.settings:
            return self.settings[key]
        if default is None:
            raise self.name.error(f"'{self.name.value}' lacks the setting '{key}'")
        return self.name.part(default)

    def allow_settings(self, *keys: str) -> None:
        for key, value in self.settings.items():
            value.part(key).one_of(*keys)


@dataclass(frozen=True)
class Source:
    header: Section
    sections: dict[str, Section]

    def section(self, name: str) -> Section:
        if name not in self.sections:
            raise self.header.name.error(f"the section [{name}] is missing")
        return self.sections[name]


def read_source(path: Path) -> Source:
    source = Source(Section(Text(path, 1, path.name)), {})
    current = source.header
    for line in _meaningful_lines(path):
        if line.value.startswith("[") and line.value.endswith("]"):
            current = Section(line.part(line.value[1:-1]))
            if current.name.value in source.sections:
                raise line.error(f"the section {line.value} appears twice")
            source.sections[current.name.value] = current
        else:
            current.add(line)
    if source.header.lines:
        raise source.header.lines[0].error("expected 'key: value' or a [section]")
    if not source.sections:
        raise source.header.name.error("the file has no [section]")
    return source


def _meaningful_lines(path: Path) -> list[Text]:
    rows = path.read_text(encoding="utf-8", errors="replace").splitlines()
    lines = [Text(path, number, row.strip()) for number, row in enumerate(rows, start=1)]
    return [line for line in lines if line.value and not line.value.startswith("#")]
