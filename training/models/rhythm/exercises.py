"""Simple, regular music in every metre, as in a method book or from a sequencer.

The scores have little of it, and users try it first.
"""

import numpy as np

from training.core import Array
from training.models.rhythm.example import (
    BEAT_DTYPE,
    NO_NOTES,
    NO_ONSETS,
    QUALITY_NAMES,
    RhythmExample,
    sample_gaussian,
)
from training.rng import Rng
from training.synthesis.music.piece import CHORD_QUALITIES

# Sampling weights, by (beats per bar, is compound, denominator, tempo range in BPM).
METRE_WEIGHTS = {
    (4, False, 4, (66, 168)): 9,
    (3, False, 4, (80, 186)): 5,
    (2, False, 4, (70, 132)): 1.5,
    (2, True, 8, (60, 132)): 5,
    (3, True, 8, (60, 120)): 1.6,
    (4, True, 8, (56, 112)): 2,
    (5, False, 4, (90, 176)): 1,
    (7, False, 8, (170, 280)): 1,
}
STRONG_BEATS: dict[int, list[tuple[int, ...]]] = {
    2: [(0,), (0, 1)],
    3: [(0,)],
    4: [(0,), (0, 2)],
    5: [(0,), (0, 3), (0, 2)],
    7: [(0, 2, 4), (0, 2, 4), (0, 3, 5)],
}
# Sampling weights, by the onset positions within one beat.
CellWeights = dict[tuple[float, ...], float]
SIMPLE_CELLS: CellWeights = {
    (0,): 10,
    (0, 0.5): 6,
    (): 2,
    (0, 0.75): 1,
    (0, 0.25, 0.5, 0.75): 1,
    (0, 1 / 3, 2 / 3): 1.5,
}
COMPOUND_CELLS: CellWeights = {(0, 1 / 3, 2 / 3): 6, (0, 2 / 3): 3, (0,): 2}
MAJOR, MINOR = (0, 2, 4, 5, 7, 9, 11), (0, 2, 3, 5, 7, 8, 11)
DEGREES = (0, 0, 0, 1, 3, 3, 4, 4, 5)
MIN_NOTE_SECONDS = 0.1
SWING_PROBABILITY = 0.3

# Tuples of (start, length, scale degree). Times are in beats, and degree 7 is an octave above 0.
DegreeNotes = list[tuple[float, float, int]]


def get_chord_tone(root: int, min_degree: int, index: int) -> int:
    """Returns the `index`th scale degree from `min_degree` up that is in the triad on `root`."""
    return [step for step in range(min_degree, min_degree + 28) if (step - root) % 7 in (0, 2, 4)][
        index
    ]


def label_triad(scale: tuple[int, ...], degree: int) -> tuple[int, int]:
    """Returns the root's semitones above the tonic, and an index into `QUALITY_NAMES`."""
    intervals = tuple((scale[(degree + step) % 7] - scale[degree]) % 12 for step in (2, 4))
    return scale[degree], QUALITY_NAMES.index(CHORD_QUALITIES[intervals])


def compose_block_chords(rng: Rng, roots: list[int], beats_per_bar: int) -> DegreeNotes:
    """Returns held chords with their bass notes, on the strong beats only."""
    starts, min_degree = rng.choice(STRONG_BEATS[beats_per_bar]), rng.randint(12, 19)
    return [
        (bar * beats_per_bar + start, end - start, degree)
        for bar, root in enumerate(roots)
        for start, end in zip(starts, [*starts[1:], beats_per_bar], strict=True)
        for degree in (root + 7, *(get_chord_tone(root, min_degree, index) for index in range(3)))
    ]


def compose_accompaniment(
    rng: Rng, roots: list[int], beats_per_bar: int, notes_per_beat: int
) -> DegreeNotes:
    """Returns bass notes with chords, or broken chords, on one of `roots` per bar."""
    strong_beats = rng.choice(STRONG_BEATS[beats_per_bar])
    degree_notes: DegreeNotes = []
    if rng.bernoulli(0.3):
        order = [0, *(rng.randint(1, 4) for _ in range(beats_per_bar * notes_per_beat - 1))]
        if rng.bernoulli(0.5):
            order = [0, 1, *[2, 3, 4] * beats_per_bar * notes_per_beat][
                : beats_per_bar * notes_per_beat
            ]
        held_count, min_degree = rng.choice((0, 1, 2)), rng.randint(7, 21)
        for bar, root in enumerate(roots):
            for step, index in enumerate(order):
                length = (
                    beats_per_bar - step / notes_per_beat
                    if step < held_count
                    else 1 / notes_per_beat
                )
                degree_notes.append(
                    (
                        bar * beats_per_bar + step / notes_per_beat,
                        length,
                        get_chord_tone(root, min_degree, index),
                    )
                )
        return degree_notes
    weak_beats = [beat for beat in range(beats_per_bar) if beat not in strong_beats] or [1]
    choices = [
        weak_beats,
        list(range(1, beats_per_bar)),
        list(range(beats_per_bar)),
        strong_beats,
        [],
    ]
    chord_beats = (
        strong_beats
        if beats_per_bar == 7
        else rng.choice(
            [*choices, [b + 1 - 1 / min(notes_per_beat, 3) for b in range(beats_per_bar)]]
        )
    )
    bass_beats = rng.choice((strong_beats, (0,)))
    bass_length = rng.choice((1, beats_per_bar / len(bass_beats)))
    chord_length = rng.uniform(0.3, 1)
    for bar, root in enumerate(roots):
        degree_notes += [
            (bar * beats_per_bar + beat, bass_length, root - 3 * (beat > 0)) for beat in bass_beats
        ]
        degree_notes += [
            (bar * beats_per_bar + beat, chord_length, get_chord_tone(root, 10, index))
            for beat in chord_beats
            for index in range(3)
        ]
    return degree_notes


def compose_melody(
    rng: Rng, roots: list[int], beats_per_bar: int, cells: CellWeights
) -> DegreeNotes:
    """Returns a melody on one or two recurring bar rhythms, or on one cell throughout."""
    # Triplets throughout are written in compound time.
    is_simple = (0, 0.5) in cells
    running_cell = rng.choose_weighted(
        {
            cell: weight
            for cell, weight in cells.items()
            if cell and not (is_simple and 1 / 3 in cell)
        }
    )
    is_running, arpeggiates = rng.bernoulli(0.4), rng.bernoulli(0.4)
    # A figure of chord tones that fills one beat, and so shows how the beat is divided.
    figure = rng.sample(range(4), len(running_cell)) if is_running and rng.bernoulli(0.5) else []
    rhythms = [
        [
            beat + offset
            for beat in range(beats_per_bar)
            for offset in (running_cell if is_running else rng.choose_weighted(cells))
        ]
        for _ in range(rng.randint(1, 2))
    ]
    degree_notes: DegreeNotes = []
    degree = 23
    for bar, root in enumerate(roots):
        starts = rng.choice(rhythms)
        rotation = rng.randrange(4)
        for index, (start, end) in enumerate(
            zip(starts, [*starts[1:], beats_per_bar], strict=False)
        ):
            degree = min(30, max(18, degree + rng.choice((-2, -1, -1, 1, 1, 2))))
            if figure:
                degree = get_chord_tone(root, 21, figure[(index + rotation) % len(figure)])
            elif arpeggiates or start == 0:
                degree = get_chord_tone(root, degree - 1, 0)
            degree_notes.append((bar * beats_per_bar + start, end - start, degree))
    return degree_notes


def compose_hymn(rng: Rng, beat_count: int, beats_per_bar: int) -> tuple[DegreeNotes, list[int]]:
    """Returns four-part harmony with a chord per beat, and the beats on which phrases end."""
    degree_notes: DegreeNotes = []
    ends: list[int] = []
    beat = beats_per_bar - rng.choice((0, 1))
    while beat < beat_count:
        length = beats_per_bar * (rng.choice((2, 2, 2, 3)) if beats_per_bar == 4 else 4)
        final_beat = (
            beat + length - 1 - (beat + length - 1) % (2 if beats_per_bar == 4 else beats_per_bar)
        )
        for position in range(beat, final_beat + 1):
            root = {final_beat: rng.choice((0, 0, 4)), final_beat - 1: 4}.get(
                position, rng.choice(DEGREES)
            )
            chord_length = beat + length - final_beat if position == final_beat else 1
            for min_degree in (3, 10, 14, 19):
                degree = get_chord_tone(root, min_degree + rng.randint(0, 2), 0)
                has_passing_note = position < final_beat and rng.bernoulli(0.12)
                degree_notes += (
                    [(position, 0.5, degree), (position + 0.5, 0.5, degree - 1)]
                    if has_passing_note
                    else [(position, chord_length, degree)]
                )
        ends.append(final_beat)
        beat += length
    return [note for note in degree_notes if note[0] < beat_count], [
        end for end in ends if end < beat_count
    ]


def generate_exercise(rng: Rng, duration_seconds: float) -> RhythmExample:
    """Returns a hymn or an accompanied melody, in a random metre, tempo and key."""
    is_hymn = rng.bernoulli(0.15)
    beats_per_bar, is_compound, unit, bpm_range = rng.choose_weighted(METRE_WEIGHTS)
    if is_hymn:
        beats_per_bar, is_compound, unit, bpm_range = (
            rng.choose_weighted({4: 7, 3: 1}),
            False,
            4,
            (62, 116),
        )
    period = 60 / rng.log_uniform(*bpm_range)
    bar_count = int(1.5 * duration_seconds / period / beats_per_bar) + 3
    beat_durations = np.full(bar_count * beats_per_bar, period)
    if is_hymn:
        degree_notes, ends = compose_hymn(rng, len(beat_durations), beats_per_bar)
        beat_durations[ends] *= rng.choice((1, rng.uniform(1.3, 3), rng.uniform(1.3, 3)))
    else:
        roots = [0, *(rng.choice(DEGREES) for _ in range(rng.choice((3, 7))))] * bar_count
        has_sixteenths = period > 4 * MIN_NOTE_SECONDS and rng.bernoulli(0.3)
        notes_per_beat = (
            3 if is_compound else 1 if beats_per_bar == 7 else 4 if has_sixteenths else 2
        )
        is_plain = beats_per_bar == 4 and not is_compound and rng.bernoulli(0.15)
        degree_notes = (
            compose_block_chords(rng, roots[:bar_count], beats_per_bar)
            if is_plain
            else compose_accompaniment(rng, roots[:bar_count], beats_per_bar, notes_per_beat)
        )
        cells = COMPOUND_CELLS if is_compound else SIMPLE_CELLS
        playable = {
            c: w
            for c, w in cells.items()
            if len(c) * MIN_NOTE_SECONDS * unit / 4 < period or is_compound
        }
        degree_notes += (
            compose_melody(rng, roots[:bar_count], beats_per_bar, playable)
            if rng.bernoulli(0.4 if is_plain else 0.85)
            else []
        )
    beat_durations *= np.exp(
        rng.choice((0, 0, 0.02, 0.06, 0.12)) * rng.sample_smooth_noise(len(beat_durations), 5)
    )
    beat_times: Array = np.concatenate([[0], beat_durations.cumsum()])
    beat_times += rng.choice((rng.uniform(0, 1), -rng.uniform(0, 2 * beats_per_bar * period)))

    beats = np.zeros(len(beat_durations), BEAT_DTYPE)
    beats["time"], beats["beat_in_bar"] = beat_times[:-1], np.arange(len(beats)) % beats_per_bar
    beats["count"], beats["compound"], beats["unit"] = beats_per_bar, is_compound, unit
    beats["tonic"], beats["minor"] = tonic, is_minor = rng.randrange(12), rng.bernoulli(0.3)
    scale = MINOR if is_minor else MAJOR
    if not is_hymn:
        chords = np.repeat(
            [label_triad(scale, root) for root in roots[:bar_count]], beats_per_bar, 0
        )
        beats["root"], beats["quality"] = (tonic + chords[:, 0]) % 12, chords[:, 1]
    positions, note_lengths, degrees = np.array(degree_notes).T
    # Only music in eighths can be heard to swing.
    is_in_eighths = not np.any(positions % 0.5) and np.sum(positions % 1 > 0) > len(beats) / 4
    has_swing = is_in_eighths and unit == 4 and period < 0.7 and rng.bernoulli(SWING_PROBABILITY)
    beats["swing"] = has_swing
    delay = has_swing * rng.uniform(0.12, 0.18)
    starts, stops = (
        np.interp(values + delay * (values % 1 == 0.5), np.arange(len(beat_times)), beat_times)
        for values in (positions, positions + note_lengths)
    )
    starts += sample_gaussian(rng, len(degree_notes), rng.choice((0, 0, 0.01)))
    octaves, steps = np.divmod(degrees.astype(int), 7)
    pitches = 30 + (tonic + 6) % 12 + 12 * octaves + np.array(scale)[steps]
    velocities = 76 + sample_gaussian(rng, len(degree_notes), rng.choice((0, 3, 7)))
    releases = starts + rng.uniform(0.7, 1) * (stops - starts)
    notes = np.stack([starts, releases, pitches, velocities], 1)
    return RhythmExample(notes, NO_NOTES, NO_ONSETS, beats, duration_seconds).crop(duration_seconds)
