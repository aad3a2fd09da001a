"""Mixes a score's tracks and encodes the result as Ogg Vorbis."""

import math
import subprocess
from pathlib import Path

import numpy as np

from score import STEPS_PER_BEAT, Note, Score, Track
from synth import RATE, Instrument, Samples, play

_ECHO_STEPS = 3
_ECHOES = 3
_ECHO_PAN = 0.8
_SILENCE = 0.001  # fraction of the peak
_HALL_DELAY_SECONDS = 0.02
_HALL_LOWEST_HERTZ = 250  # lower sound would turn to mud
_HALL_DULL_HERTZ = 2500  # higher sound dies three times as fast
_LIMITER_BLOCK = 64  # samples
_LIMITER_REACH = 12  # blocks on each side of a peak
_LIMITER_PASSES = 3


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
    if score.reverb:
        samples = _reverberate(samples, score.reverb, score.hall_seconds)
    samples = _fold(samples, _sample_at(score, score.length)) if score.loops else _trim(samples)
    if score.rms_dbfs is not None:
        return _level(samples, 10 ** (score.rms_dbfs / 20), 10 ** (score.peak_dbfs / 20))
    gain = 10 ** (score.peak_dbfs / 20) / float(np.abs(samples).max())
    return samples * gain


def _sounds(
    score: Score, track: Track, instrument: Instrument
) -> list[tuple[int, Samples, Samples]]:
    """The first sample, volume in each channel, and wave of each note and each of its echoes."""
    return [
        (
            _sample_at(score, note.start + echo * _ECHO_STEPS),
            track.volume * note.level * instrument.echo**echo * _balance(score, track, echo),
            play(instrument, note.first_hertz, note.last_hertz, _seconds(score, note)),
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
    return round((step + _lateness(score, step)) * score.step_seconds * RATE)


def _seconds(score: Score, note: Note) -> float:
    stretch = _lateness(score, note.start + note.length) - _lateness(score, note.start)
    return (note.length + stretch) * score.step_seconds


def _lateness(score: Score, step: int) -> float:
    """How many steps the swing delays a step by. The middle of a beat is the latest."""
    return score.swing * min(step % STEPS_PER_BEAT, -step % STEPS_PER_BEAT)


def _reverberate(samples: Samples, level: float, seconds: float) -> Samples:
    """Adds a hall, which answers the whole mix differently in each channel."""
    halls = [_hall(seconds, seed) for seed in range(samples.shape[1])]
    size = 2 << len(halls[0]).bit_length()
    block = size - len(halls[0])
    responses = [level * np.fft.rfft(hall, size) for hall in halls]
    dry = samples.mean(axis=1)
    result: Samples = np.pad(samples, ((0, size), (0, 0)))
    for start in range(0, len(dry), block):
        spectrum = np.fft.rfft(dry[start:start + block], size)
        for channel, response in enumerate(responses):
            result[start:start + size, channel] += np.fft.irfft(spectrum * response)
    return result


def _hall(seconds: float, seed: int) -> Samples:
    """A hall's answer to a click: dying noise, which passes middle pitches at their own level."""
    time = np.arange(round(seconds * RATE)) / RATE
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    noise = np.fft.rfft(np.random.RandomState(seed).standard_normal(len(time)))
    noise *= hertz**2 / (hertz**2 + _HALL_LOWEST_HERTZ**2)
    dull = noise / (1 + (hertz / _HALL_DULL_HERTZ) ** 2)
    fall = 1000 ** (-time / seconds)
    hall = np.fft.irfft(dull, len(time)) * fall + np.fft.irfft(noise - dull, len(time)) * fall**3
    delayed: Samples = np.pad(hall, (round(_HALL_DELAY_SECONDS * RATE), 0))
    return delayed / math.sqrt(np.square(fall).sum())


def _level(samples: Samples, rms: float, peak: float) -> Samples:
    """Limiting the peaks costs a little loudness, which each further pass makes up."""
    for _ in range(_LIMITER_PASSES):
        samples = _limit(samples * (rms / math.sqrt(np.square(samples).mean())), peak)
    return samples


def _limit(samples: Samples, peak: float) -> Samples:
    """Dips the volume smoothly around whatever passes the peak, even across a loop's seam."""
    starts = np.arange(0, len(samples), _LIMITER_BLOCK)
    loudest = np.maximum.reduceat(np.abs(samples), starts).max(axis=1)
    allowed = peak / np.maximum(loudest, peak)
    shifts = range(-_LIMITER_REACH, _LIMITER_REACH + 1)
    held = np.min([np.roll(allowed, shift) for shift in shifts], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in shifts[1:-1]], axis=0)
    limited: Samples = samples * np.interp(np.arange(len(samples)), starts, smooth)[:, np.newaxis]
    return limited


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
    quality = 4 if channels == 1 else 1  # the stereo tunes are most of the game's size
    # A fixed serial number makes the same samples give the same bytes.
    command = [
        "oggenc", "--quiet", f"--quality={quality}", "--serial=1", f"--output={path}",
        "--raw", f"--raw-chan={channels}", "--raw-bits=16", f"--raw-rate={RATE}", "-",
    ]
    subprocess.run(command, input=(samples * 32767).round().astype("<i2").tobytes(), check=True)
