"""Reads a note list into tracks of timed notes."""

import re
from dataclasses import dataclass, replace

from source import Section, Source, Text

STEPS_PER_BEAT = 4
STEPS_PER_BAR = 16

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"b": -1, "": 0, "#": 1}


@dataclass(frozen=True)
class Note:
    start: int  # steps
    length: int  # steps
    first_hertz: float
    last_hertz: float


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
    loops: bool
    peak_dbfs: float
    tracks: list[Track]
    length: int  # steps

    @property
    def is_stereo(self) -> bool:
        return any(track.pan for track in self.tracks)


def read_score(source: Source) -> Score:
    header = source.header
    header.allow_settings("output", "tempo", "loop", "peak")
    loops = header.setting("loop", "no").one_of("yes", "no") == "yes"
    tracks = [_read_track(section) for section in source.sections.values()]
    length = max(track.length for track in tracks)
    return Score(
        step_seconds=60 / header.setting("tempo").number(20, 2000) / STEPS_PER_BEAT,
        loops=loops,
        # Encoding overshoots a little, and the decoded peak must stay below -6 dBFS.
        peak_dbfs=header.setting("peak", "-8").number(-60, -7),
        tracks=[_repeat(track, length) for track in tracks] if loops else tracks,
        length=length,
    )


def _read_track(section: Section) -> Track:
    section.allow_settings("instrument", "volume", "pan")
    notes: list[Note] = []
    now = 0
    for word in (word for line in section.lines for word in line.words()):
        if word.value == "|":
            if now % STEPS_PER_BAR:
                raise word.error(f"a bar line falls {now % STEPS_PER_BAR} steps into a bar")
            continue
        pitches, colon, steps = word.value.partition(":")
        if not colon:
            raise word.error(f"expected PITCH:STEPS, such as C4:2, found '{word.value}'")
        length = word.part(steps).integer(1, 1024)
        if pitches != "-":
            notes += [_note(word.part(pitch), now, length) for pitch in pitches.split("+")]
        now += length
    if not notes:
        raise section.name.error(f"[{section.name.value}] has no notes")
    volume = section.setting("volume", "1").number(0.01, 1)
    pan = section.setting("pan", "0").number(-1, 1)
    return Track(section.name, section.setting("instrument"), volume, pan, notes, now)


def _note(pitch: Text, start: int, length: int) -> Note:
    first, slide, last = pitch.value.partition(">")
    if not slide:
        last = first
    return Note(start, length, _hertz(pitch.part(first)), _hertz(pitch.part(last)))


def _hertz(pitch: Text) -> float:
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", pitch.value)
    if not match:
        raise pitch.error(f"expected a pitch such as C4, F#5 or Bb3, found '{pitch.value}'")
    above_a4 = _SEMITONES[match[1]] + _ACCIDENTALS[match[2]] + 12 * (int(match[3]) - 4) - 9
    return 440 * 2 ** (above_a4 / 12)


def _repeat(track: Track, length: int) -> Track:
    if length % track.length:
        raise track.name.error(f"{track.length} steps do not divide the tune's {length}")
    notes = [
        replace(note, start=note.start + offset)
        for offset in range(0, length, track.length)
        for note in track.notes
    ]
    return replace(track, notes=notes, length=length)
