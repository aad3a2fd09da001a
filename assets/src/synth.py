"""Instruments, and the samples that one of their notes makes."""

import math
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from source import Section, read_source

Samples = NDArray[np.float64]

RATE = 44100

_TABLE_SIZE = 2048
_HIGHEST_HARMONIC_HERTZ = 14000
_VIBRATO_HERTZ = 6
_VIBRATO_ONSET_SECONDS = 0.25


@dataclass(frozen=True)
class Instrument:
    harmonics: tuple[float, ...]  # strengths, from the fundamental up; none means noise
    partials: tuple[float, ...]  # each harmonic's multiple of the pitch
    damping: float  # per second: how much faster a harmonic fades for each multiple above 1
    chorus: float  # semitones between the note and each of two quieter copies
    band: float  # noise's width as a fraction of its pitch; 0 means a drum's rough noise
    attack: float  # seconds
    decay: float  # seconds, the time constant of the fall to `sustain`
    sustain: float  # fraction of the full level
    release: float  # seconds, after the note's end
    vibrato: float  # semitones
    echo: float  # fraction of the level that returns three steps later


def read_instruments(path: Path) -> dict[str, Instrument]:
    return {name: _instrument(section) for name, section in read_source(path).sections.items()}


def _instrument(section: Section) -> Instrument:
    section.allow_settings(*(field.name for field in fields(Instrument)))
    wave = section.setting("harmonics")
    harmonics = () if wave.value == "noise" else tuple(word.number() for word in wave.words())
    multiples = section.setting("partials", " ".join(str(n + 1) for n in range(len(harmonics))))
    if len(multiples.words()) != len(harmonics):
        raise multiples.error(f"expected a partial for each of the {len(harmonics)} harmonics")
    return Instrument(
        harmonics=harmonics,
        partials=tuple(word.number(0.1, 100) for word in multiples.words()),
        damping=section.setting("damping", "0").number(0, 100),
        chorus=section.setting("chorus", "0").number(0, 1),
        band=section.setting("band", "0").number(0, 4),
        attack=section.setting("attack", "0.003").number(0.001, 2),
        decay=section.setting("decay").number(0.001, 10),
        sustain=section.setting("sustain", "0").number(0, 1),
        release=section.setting("release", "0.02").number(0.001, 2),
        vibrato=section.setting("vibrato", "0").number(0, 12),
        echo=section.setting("echo", "0").number(0, 0.9),
    )


@cache
def play(instrument: Instrument, first_hertz: float, last_hertz: float, seconds: float) -> Samples:
    """The result starts and ends at zero. It is shared between calls, so leave it unchanged."""
    time = np.arange(round((seconds + instrument.release) * RATE), dtype=np.float64) / RATE
    slide = first_hertz * (last_hertz / first_hertz) ** np.minimum(time / seconds, 1)
    depth = instrument.vibrato * np.minimum(time / _VIBRATO_ONSET_SECONDS, 1)
    hertz = slide * 2 ** (depth * np.sin(math.tau * _VIBRATO_HERTZ * time) / 12)
    cycles = np.cumsum(hertz) / RATE
    if instrument.harmonics:
        # Harmonics above half the sample rate would fold back as out-of-tune whistles.
        audible = max(1, int(_HIGHEST_HARMONIC_HERTZ / max(first_hertz, last_hertz)))
        wave = _voice(instrument, audible, cycles, time)
        # The copies are detuned unequally, so that they never cancel the note together.
        for detune in (instrument.chorus, -0.7 * instrument.chorus) if instrument.chorus else ():
            wave += 0.35 * _voice(instrument, audible, cycles * 2 ** (detune / 12) + detune, time)
    elif instrument.band:
        wave = _band_noise(cycles, instrument.band)
    else:
        wave = _noise(cycles)
    return wave * _envelope(instrument, time, seconds)


def _voice(instrument: Instrument, audible: int, cycles: Samples, time: Samples) -> Samples:
    """Only the partials up to `audible` times the pitch sound."""
    is_harmonic = instrument.partials == tuple(range(1, len(instrument.partials) + 1))
    if is_harmonic and not instrument.damping:
        return _tone(instrument.harmonics[:audible], cycles)
    wave = np.zeros_like(cycles)
    for multiple, strength in zip(instrument.partials, instrument.harmonics):
        if multiple <= audible:
            fade = np.exp(-instrument.damping * max(multiple - 1, 0) * time)
            wave += strength * fade * np.sin(math.tau * multiple * cycles)
    return wave


def _tone(harmonics: tuple[float, ...], cycles: Samples) -> Samples:
    phase = np.linspace(0, 1, _TABLE_SIZE + 1)
    table = np.zeros_like(phase)
    for multiple, strength in enumerate(harmonics, start=1):
        table += strength * np.sin(math.tau * multiple * phase)
    return np.interp(cycles % 1, phase, table)


def _noise(cycles: Samples) -> Samples:
    """Noise whose energy gathers around the pitch: a carrier with a random level."""
    position = cycles * 2
    levels = np.random.RandomState(0).uniform(-1.5, 1.5, int(position[-1]) + 2)
    carrier = np.sin(math.tau * cycles)
    wave: Samples = carrier * np.interp(position, np.arange(len(levels)), levels)
    return wave


def _band_noise(cycles: Samples, band: float) -> Samples:
    """Smooth noise around the pitch, for air and water. Notes that differ get different noise."""
    position = cycles * band
    count = int(position[-1]) + 2
    wave = np.zeros_like(cycles)
    for quarter, levels in enumerate(np.random.RandomState(count).uniform(-1.5, 1.5, (2, count))):
        carrier = np.sin(math.tau * (cycles + quarter / 4))
        wave += carrier * np.interp(position, np.arange(count), levels)
    return wave


def _envelope(instrument: Instrument, time: Samples, seconds: float) -> Samples:
    rise = np.minimum(time / instrument.attack, 1)
    hold = instrument.sustain + (1 - instrument.sustain) * np.exp(-time / instrument.decay)
    fall = np.clip(1 - (time - seconds) / instrument.release, 0, 1)
    envelope: Samples = rise * hold * fall**2
    return envelope
