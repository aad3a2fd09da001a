"""Mixes a score's tracks and encodes the result as Ogg Vorbis."""

import math
import subprocess
from pathlib import Path

import numpy as np

from score import Score, Track
from synth import RATE, Instrument, Samples, play

_ECHO_STEPS = 3
_ECHOES = 3
_ECHO_PAN = 0.8
_SILENCE = 0.001  # fraction of the peak


def mix(score: Score, instruments: dict[str, Instrument]) -> Samples:
    """The result has a column for each channel."""
    sounds = [
        sound
        for track in score.tracks
        for sound in _sounds(score, track, instruments[track.instrument.one_of(*instruments)])
    ]
    length = max(start + len(wave) for start, _, wave in sounds)
    samples = np.zeros((length, 2 if score.is_stereo else 1))
    for start, volume, wave in sounds:
        samples[start:start + len(wave)] += np.outer(wave, volume)
    samples = _fold(samples, _sample_at(score, score.length)) if score.loops else _trim(samples)
    gain = 10 ** (score.peak_dbfs / 20) / float(np.abs(samples).max())
    return samples * gain


def _sounds(
    score: Score, track: Track, instrument: Instrument
) -> list[tuple[int, Samples, Samples]]:
    """The first sample, volume in each channel, and wave of each note and each of its echoes."""
    return [
        (
            _sample_at(score, note.start + echo * _ECHO_STEPS),
            track.volume * instrument.echo**echo * _balance(score, track, echo),
            play(instrument, note.first_hertz, note.last_hertz, note.length * score.step_seconds),
        )
        for note in track.notes
        for echo in range(1 + _ECHOES if instrument.echo else 1)
    ]


def _balance(score: Score, track: Track, echo: int) -> Samples:
    """Each channel's share, at constant power. Echoes cross from side to side."""
    if not score.is_stereo:
        return np.ones(1)
    pan = math.copysign(_ECHO_PAN, track.pan) * (-1) ** echo if echo else track.pan
    angle = (pan + 1) * math.pi / 4
    return np.array([math.cos(angle), math.sin(angle)])


def _sample_at(score: Score, step: int) -> int:
    return round(step * score.step_seconds * RATE)


def _fold(samples: Samples, length: int) -> Samples:
    """Whatever rings past the end sounds over the start, so the loop has no seam."""
    padded = np.pad(samples, ((0, -len(samples) % length), (0, 0)))
    folded: Samples = padded.reshape(-1, length, samples.shape[1]).sum(axis=0)
    return folded


def _trim(samples: Samples) -> Samples:
    levels = np.abs(samples).max(axis=1)
    last = int(np.flatnonzero(levels > levels.max() * _SILENCE)[-1])
    return samples[:last + 1]


def write_ogg(samples: Samples, path: Path) -> None:
    channels = samples.shape[1]
    quality = 4 if channels == 1 else 2  # the stereo tunes are most of the game's size
    # A fixed serial number makes the same samples give the same bytes.
    command = [
        "oggenc", "--quiet", f"--quality={quality}", "--serial=1", f"--output={path}",
        "--raw", f"--raw-chan={channels}", "--raw-bits=16", f"--raw-rate={RATE}", "-",
    ]
    subprocess.run(command, input=(samples * 32767).round().astype("<i2").tobytes(), check=True)
