"""A song's beat grid and harmony: sections that each repeat a progression, and themselves recur."""

import itertools
import math

import numpy as np

from training.rng import Rng
from training.synthesis.music.drumming import DrumTrack
from training.synthesis.music.piece import ChordChange, Piece
from training.synthesis.music.progressions import Progression, Scale, sample_idiom

# The order of the sections, which repeats.
FORMS = ("A", "AB", "AB", "AABA", "ABAC")
MIN_SECTION_BARS = (4, 8, 8)
# The probability that a section, and those after it, move up by a semitone or a tone.
MODULATION_PROBABILITY = 0.04


def fit_scale_to_chord(scale: Scale, chord: list[int]) -> list[int]:
    """Returns `scale` with the chromatic tones of `chord`, each replacing an unused neighbour."""
    tones, fitted = {tone % 12 for tone in chord}, set(scale)
    for tone in sorted(tones - fitted):
        # The tonic and its third define the key, and a gapped scale has room for another tone.
        neighbours = sorted(({tone - 1, tone + 1} & fitted) - tones - {0, 3, 4, 7})
        if tone not in (3, 4):
            fitted = fitted - set(neighbours[:1]) | {tone}
    return sorted(fitted)


def place_chords(
    rng: Rng, progression: Progression, beats_per_bar: int, anticipation_probability: float
) -> tuple[list[tuple[float, list[int]]], int]:
    """Returns each chord with its start beat, and the length of `progression` in beats."""
    chord_bars, chords = zip(*progression, strict=True)
    starts = np.ceil(np.cumsum([0.0, *chord_bars[:-1]]) * beats_per_bar)
    # An anticipated chord starts half a beat early.
    starts[1:] -= [0.5 * rng.bernoulli(anticipation_probability) for _ in starts[1:]]
    placed = dict(zip(starts.tolist(), chords, strict=True))
    return list(placed.items()), round(sum(chord_bars)) * beats_per_bar


def sample_song_harmony(rng: Rng, beat_count: int, drum_track: DrumTrack) -> list[ChordChange]:
    """Returns chord changes in an idiom that suits `drum_track`."""
    beats_per_bar, tonic = drum_track.metre.beats_per_bar, rng.randrange(12)
    scale, sample_section = sample_idiom(rng, drum_track.style)
    anticipation_probability = rng.choice((0, 0, 0, 0.4)) * (not drum_track.metre.compound)
    form, min_section_beats = rng.choice(FORMS), rng.choice(MIN_SECTION_BARS) * beats_per_bar
    sections = {
        name: place_chords(rng, sample_section(), beats_per_bar, anticipation_probability)
        for name in sorted(set(form))
    }
    harmony, start_beat, names = [], 0, itertools.cycle(form)
    while start_beat < beat_count:
        chords, length_beats = sections[next(names)]
        for _ in range(math.ceil(min_section_beats / length_beats)):
            harmony += [
                ChordChange(
                    start_beat + beat,
                    [(tonic + step) % 12 for step in fit_scale_to_chord(scale, chord)],
                    [(tonic + tone) % 12 for tone in chord],
                )
                for beat, chord in chords
            ]
            start_beat += length_beats
        tonic += rng.choice((1, 2)) * rng.bernoulli(MODULATION_PROBABILITY)
    return [change for change in harmony if change.beat < beat_count]


def sample_song_piece(rng: Rng, drum_track: DrumTrack, duration_seconds: float) -> Piece:
    """Returns a piece in `drum_track`'s tempo, metre and style.

    The tempo drifts unless it is programmed.
    """
    beat_count = int(duration_seconds / drum_track.beat_seconds) + 2
    drift = 0 if drum_track.is_programmed else rng.uniform(0, 0.025)
    beat_durations = drum_track.beat_seconds * np.exp(
        drift * rng.sample_smooth_noise(beat_count, 12)
    )
    dynamics = rng.uniform(70, 92) + rng.uniform(1, 6) * rng.sample_smooth_noise(beat_count + 1, 12)
    times = np.concatenate([[0], np.cumsum(beat_durations)])
    harmony = sample_song_harmony(rng, beat_count, drum_track)
    return Piece(times, dynamics, harmony, drum_track.metre, drum_track.style)
