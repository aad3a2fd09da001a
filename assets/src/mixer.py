"""Mixes a score's tracks and encodes the result as Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np

from score import Score, Track
from synth import RATE, Instrument, Samples, play

_ECHO_STEPS = 3
_ECHOES = 3
_SILENCE = 0.001  # fraction of the peak


def mix(score: Score, instruments: dict[str, Instrument]) -> Samples:
    sounds = [
        sound
        for track in score.tracks
        for sound in _sounds(score, track, instruments[track.instrument.one_of(*instruments)])
    ]
    samples = np.zeros(max(start + len(wave) for start, _, wave in sounds))
    for start, volume, wave in sounds:
        samples[start:start + len(wave)] += volume * wave
    samples = _fold(samples, _sample_at(score, score.length)) if score.loops else _trim(samples)
    gain = 10 ** (score.peak_dbfs / 20) / float(np.abs(samples).max())
    return samples * gain


def _sounds(score: Score, track: Track, instrument: Instrument) -> list[tuple[int, float, Samples]]:
    """The first sample, volume and wave of each note and each of its echoes."""
    return [
        (
            _sample_at(score, note.start + echo * _ECHO_STEPS),
            track.volume * instrument.echo**echo,
            play(instrument, note.first_hertz, note.last_hertz, note.length * score.step_seconds),
        )
        for note in track.notes
        for echo in range(1 + _ECHOES if instrument.echo else 1)
    ]


def _sample_at(score: Score, step: int) -> int:
    return round(step * score.step_seconds * RATE)


def _fold(samples: Samples, length: int) -> Samples:
    """Whatever rings past the end sounds over the start, so the loop has no seam."""
    folded: Samples = np.pad(samples, (0, -len(samples) % length)).reshape(-1, length).sum(axis=0)
    return folded


def _trim(samples: Samples) -> Samples:
    levels = np.abs(samples)
    last = int(np.flatnonzero(levels > levels.max() * _SILENCE)[-1])
    return samples[:last + 1]


def write_ogg(samples: Samples, path: Path) -> None:
    # A fixed serial number makes the same samples give the same bytes.
    command = [
        "oggenc", "--quiet", "--quality=4", "--serial=1", f"--output={path}",
        "--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}", "-",
    ]
    subprocess.run(command, input=(samples * 32767).round().astype("<i2").tobytes(), check=True)
