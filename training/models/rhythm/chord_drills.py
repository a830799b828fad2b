"""Block chords that follow no progression, so that a clear chord is named by its notes alone."""

import numpy as np

from training.models.rhythm.example import (
    BEAT_DTYPE,
    NO_NOTES,
    NO_ONSETS,
    QUALITY_NAMES,
    RhythmExample,
)
from training.rng import Rng
from training.synthesis.music.progressions import create_chord

QUALITY_WEIGHTS = {
    **{"maj": 5, "min": 4, "7": 3, "maj7": 3, "min7": 3, "dim": 1, "hdim7": 1.5},
    **{"dim7": 0.7, "aug": 0.5, "sus4": 1},
}
# The choices of each chord's length in beats.
HARMONIC_RHYTHMS = ((1,), (1,), (1, 1, 2), (2,), (2, 4))


def sample_voicing(rng: Rng, tones: list[int], min_pitch: int, is_close: bool) -> list[int]:
    """Returns the pitches of a chord in root position. `tones` start with its root."""
    bass = min_pitch + (tones[0] - min_pitch) % 12
    if is_close:
        return [bass + tone - tones[0] for tone in tones]
    lowest = bass + rng.randint(3, 14)
    return [bass, *(lowest + (tone - lowest) % 12 for tone in tones)]


def generate_chord_drill(rng: Rng, duration_seconds: float) -> RhythmExample:
    """Returns a loop of random chords, or random chords throughout. It has no key."""
    period = 60 / rng.log_uniform(50, 130)
    beats = np.zeros(int(duration_seconds / period), BEAT_DTYPE)
    beats["time"], beats["count"] = period * np.arange(len(beats)), rng.choice((3, 4, 4))
    beats["beat_in_bar"] = np.arange(len(beats)) % beats["count"]
    beats["unit"], beats["is_key_unknown"] = 4, True

    lengths, min_pitch = rng.choice(HARMONIC_RHYTHMS), rng.randint(36, 56)
    is_close, gate_fraction = rng.bernoulli(0.4), rng.uniform(0.6, 1.03)
    chords = [
        (rng.choice(lengths), rng.randrange(12), rng.choose_weighted(QUALITY_WEIGHTS))
        for _ in range(rng.choice((3, 4, 8, len(beats))))
    ]
    notes, beat = [], 0
    for length, root, quality in chords * len(beats):
        if beat >= len(beats):
            break
        beats[["root", "quality"]][beat : beat + length] = root, QUALITY_NAMES.index(quality)
        for pitch in sample_voicing(rng, create_chord(root, quality), min_pitch, is_close):
            release = (beat + gate_fraction * length) * period
            notes.append((beat * period, release, pitch, rng.gauss(76, 5)))
        beat += length
    return RhythmExample(np.array(notes), NO_NOTES, NO_ONSETS, beats, duration_seconds)
