"""Reads a note list into tracks of timed notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from source import Section, Source, Text

STEPS_PER_BEAT = 4

_PROGRESSION = "progression"
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"b": -1, "": 0, "#": 1}
# Semitones above the root. The third, or what stands for it, is second, and the fifth is third.
_QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "aug": (0, 4, 8),
    "sus2": (0, 2, 7), "sus4": (0, 5, 7), "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11), "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9), "add9": (0, 4, 7, 2), "madd9": (0, 3, 7, 2),
}


@dataclass(frozen=True)
class Note:
    start: int  # steps
    length: int  # steps
    first_hertz: float
    last_hertz: float
    level: float  # fraction of the track's volume


@dataclass(frozen=True)
class Track:
    name: Text
    instrument: Text
    volume: float
    pan: float  # -1 is left, 1 is right
    notes: list[Note]
    length: int  # steps


@dataclass(frozen=True)
class Score:
    step_seconds: float
    swing: float  # how late a beat's second half starts, as a fraction of that half
    loops: bool
    peak_dbfs: float
    rms_dbfs: float | None
    reverb: float  # the hall's level, as a fraction of the direct sound's
    hall_seconds: float  # how long the hall takes to fall by 60 dB
    tracks: list[Track]
    length: int  # steps

    @property
    def is_stereo(self) -> bool:
        return any(track.pan for track in self.tracks)


@dataclass(frozen=True)
class Chord:
    """Pitches are in semitones above A4, and stand for themselves in every octave."""

    tones: tuple[int, ...]
    bass: int

    def pitch(self, name: Text, lowest: int) -> int:
        if name.value.isdecimal():
            tones = sorted(_at_or_above(lowest, tone) for tone in self.tones)
            octave, index = divmod(name.integer(1, 12) - 1, len(tones))
            return tones[index] + 12 * octave
        root = _at_or_above(lowest, self.bass)
        third, fifth = (_at_or_above(root, tone) for tone in self.tones[1:3])
        pitches = {"r": root, "t": third, "f": fifth, "o": root + 12}
        return pitches[name.one_of(*pitches)]


def read_score(source: Source) -> Score:
    header = source.header
    header.allow_settings(
        "output", "tempo", "bar", "swing", "loop", "peak", "rms", "reverb", "hall"
    )
    loops = header.setting("loop", "no").one_of("yes", "no") == "yes"
    bar = header.setting("bar", "16").integer(2, 64)
    sections = dict(source.sections)
    chords = _read_progression(sections.pop(_PROGRESSION), bar) if _PROGRESSION in sections else []
    if not sections:
        raise header.name.error("the file has no track")
    tracks = [_read_track(section, bar, chords) for section in sections.values()]
    length = max(track.length for track in tracks)
    return Score(
        step_seconds=60 / header.setting("tempo").number(20, 2000) / STEPS_PER_BEAT,
        swing=header.setting("swing", "0").number(0, 0.5),
        loops=loops,
        # Encoding overshoots a little, and the decoded peak must stay below -6 dBFS.
        peak_dbfs=header.setting("peak", "-8").number(-60, -7),
        rms_dbfs=header.setting("rms").number(-60, -16) if "rms" in header.settings else None,
        reverb=header.setting("reverb", "0").number(0, 2),
        hall_seconds=header.setting("hall", "1.5").number(0.1, 8),
        tracks=[_repeat(track, length) for track in tracks] if loops else tracks,
        length=length,
    )


def _read_progression(section: Section, bar: int) -> list[Chord]:
    """The result has a chord for each step. A bar's chords share it equally."""
    section.allow_settings()
    words = [word for line in section.lines for word in line.words()]
    chords: list[Chord] = []
    for is_bar_line, group in groupby(words, key=lambda word: word.value == "|"):
        if is_bar_line:
            continue
        names = list(group)
        if bar % len(names):
            raise names[0].error(f"{len(names)} chords cannot share a bar of {bar} steps")
        for name in names:
            chords += [_chord(name)] * (bar // len(names))
    return chords


def _chord(name: Text) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name.value)
    if not match or match[2] not in _QUALITIES:
        raise name.error(f"expected a chord such as C, F#m, Bb7 or G/B, found '{name.value}'")
    root, bass = (_pitch(name.part(f"{note}4")) for note in (match[1], match[3] or match[1]))
    return Chord(tuple(root + interval for interval in _QUALITIES[match[2]]), bass)


def _read_track(section: Section, bar: int, chords: list[Chord]) -> Track:
    patterns = [key for key in section.settings if key.startswith("$")]
    section.allow_settings("instrument", "volume", "pan", "lowest", *patterns)
    notes: list[Note] = []
    now = length = 0
    level = 1.0
    for word in (word for line in section.lines for word in _expand(line, section)):
        if word.value == "|":
            if now % bar:
                raise word.error(f"a bar line falls {now % bar} steps into a bar")
            continue
        if word.value.startswith("@"):
            level = word.part(word.value[1:]).number(0.01, 2)
            continue
        pitches, colon, steps = word.value.partition(":")
        if colon:
            length = word.part(steps).integer(1, 1024)
        elif not length:
            raise word.error(f"expected PITCH:STEPS, such as C4:2, found '{word.value}'")
        for pitch in map(word.part, pitches.split("+") if pitches != "-" else []):
            if re.fullmatch(r"\d+|[a-z]", pitch.value):
                lowest = _pitch(section.setting("lowest"))
                notes += _chord_notes(pitch, now, length, level, lowest, chords)
            else:
                notes.append(_note(pitch, now, length, level))
        now += length
    if not notes:
        raise section.name.error(f"[{section.name.value}] has no notes")
    volume = section.setting("volume", "1").number(0.01, 1)
    pan = section.setting("pan", "0").number(-1, 1)
    return Track(section.name, section.setting("instrument"), volume, pan, notes, now)


def _expand(line: Text, section: Section, within: tuple[str, ...] = ()) -> Iterator[Text]:
    """The line's words, with its repeats and patterns written out."""
    for word in line.words():
        name, star, count = word.value.partition("*")
        if name in within:
            raise word.error(f"the pattern {name} uses itself")
        for _ in range(word.part(count).integer(1, 1024) if star else 1):
            if not name.startswith("$"):
                yield word.part(name)
            elif name in section.settings:
                yield from _expand(section.settings[name], section, (*within, name))
            else:
                raise word.error(f"[{section.name.value}] has no pattern {name}")


def _note(pitch: Text, start: int, length: int, level: float) -> Note:
    first, slide, last = pitch.value.partition(">")
    if not slide:
        last = first
    first_hertz, last_hertz = (_hertz(_pitch(pitch.part(end))) for end in (first, last))
    return Note(start, length, first_hertz, last_hertz, level)


def _chord_notes(
    name: Text, start: int, length: int, level: float, lowest: int, chords: list[Chord]
) -> Iterator[Note]:
    """A note that is held while the chord changes moves to the new chord."""
    if start + length > len(chords):
        raise name.error(f"'{name.value}' needs a chord, and the [{_PROGRESSION}] has none here")
    pitches = (chord.pitch(name, lowest) for chord in chords[start:start + length])
    for pitch, run in groupby(pitches):
        steps = len(list(run))
        yield Note(start, steps, _hertz(pitch), _hertz(pitch), level)
        start += steps


def _pitch(name: Text) -> int:
    """Semitones above A4."""
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", name.value)
    if not match:
        raise name.error(f"expected a pitch such as C4, F#5 or Bb3, found '{name.value}'")
    return _SEMITONES[match[1]] + _ACCIDENTALS[match[2]] + 12 * (int(match[3]) - 4) - 9


def _hertz(pitch: int) -> float:
    return 440 * 2 ** (pitch / 12)


def _at_or_above(lowest: int, tone: int) -> int:
    return lowest + (tone - lowest) % 12


def _repeat(track: Track, length: int) -> Track:
    if length % track.length:
        raise track.name.error(f"{track.length} steps do not divide the tune's {length}")
    notes = [
        replace(note, start=note.start + offset)
        for offset in range(0, length, track.length)
        for note in track.notes
    ]
    return replace(track, notes=notes, length=length)
