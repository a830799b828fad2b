"""Training examples: the core's features of performed scores, and what the engraver chose."""

import numpy as np

from training import core
from training.core import Array
from training.datasets.music_xml import Score
from training.models.score.performance import TICKS_PER_QUARTER, ScorePerformance, perform_score
from training.rng import Rng

NOTES_PER_CLIP = 128
MAX_END_CANDIDATES = 8
_REGISTER_DRIFT_SEMITONES = (0, 1.5, 3, 7)
# The diatonic range on the line of fifths, relative to the key. Only notes outside it are
# classified.
_DIATONIC_FIFTHS = (-1, 5)

Examples = tuple[Array, Array]


def create_hand_examples(performance: ScorePerformance, rng: Rng) -> Examples:
    """Returns the features of clips of notes, and whether each note is on the lower staff."""
    # A transcriber detects some second harmonics as notes.
    note_count = len(performance.core_notes)
    false_notes = np.flatnonzero(rng.numpy_generator.random(note_count) < rng.choice([0, 0, 0.04]))
    source_indices = np.concatenate([np.arange(note_count), false_notes])
    table = performance.core_notes[source_indices]
    table[note_count:, 2] += 12
    # In solo music both hands move between registers together.
    register_drift = rng.choice(_REGISTER_DRIFT_SEMITONES) * rng.sample_smooth_noise(
        note_count, 300
    )
    table[:, 2] += np.rint(register_drift)[source_indices]
    order = np.argsort(table[:, 0])
    table = table[order]
    rows = core.call("extractHandFeatures", table)
    rows = rows[: len(rows) // NOTES_PER_CLIP * NOTES_PER_CLIP]
    is_lower_staff = performance.notes["staff"][source_indices[order]][rows[:, 0].astype(int)]
    return rows[:, 1:].reshape(-1, NOTES_PER_CLIP, rows.shape[1] - 1), is_lower_staff.reshape(
        -1, NOTES_PER_CLIP
    )


def create_length_examples(performance: ScorePerformance, rng: Rng) -> Examples:
    """Returns each note's candidate ends, zero-padded, and the index of the first not too early."""
    staff = (
        rng.randrange(2)
        if len(set(performance.notes["staff"])) > 1
        else performance.notes["staff"][0]
    )
    is_on_staff = performance.notes["staff"] == staff
    table = performance.core_notes[is_on_staff]
    rows = core.call("extractLengthFeatures", table, performance.bars, performance.beat_seconds)
    note_indices = rows[:, 0].astype(int)
    candidate_indices = np.arange(len(rows)) - np.searchsorted(note_indices, note_indices)
    is_retained = candidate_indices < MAX_END_CANDIDATES
    features = np.zeros((len(table), MAX_END_CANDIDATES, rows.shape[1] - 2), np.float32)
    features[note_indices[is_retained], candidate_indices[is_retained]] = rows[is_retained, 2:]
    reference_ends = table[:, 3] + TICKS_PER_QUARTER * performance.notes["length"][is_on_staff]
    target_indices = np.bincount(
        note_indices, rows[:, 1] < reference_ends[note_indices] - 2, len(table)
    ).astype(int)
    is_usable = target_indices < np.bincount(note_indices[is_retained], minlength=len(table))
    is_usable &= rng.numpy_generator.random(len(table)) < 0.35
    return features[is_usable], target_indices[is_usable]


def create_spelling_examples(performance: ScorePerformance, rng: Rng) -> Examples:
    """Returns the features of chromatic notes, and whether each is spelled sharp.

    The key is sometimes a fifth off, as a detected key can be.
    """
    bar_ticks = (
        4
        * TICKS_PER_QUARTER
        * performance.bars[:, 0]
        * performance.bars[:, 2]
        / performance.bars[:, 1]
    )
    bar_indices = np.searchsorted(np.cumsum(bar_ticks)[:-1], performance.core_notes[:, 3], "right")
    keys = performance.bars[bar_indices, 3] + rng.choose_weighted({0: 8, 1: 1, -1: 1})
    as_sharp = (
        7 * performance.notes["pitch"] - keys - _DIATONIC_FIFTHS[0]
    ) % 12 + _DIATONIC_FIFTHS[0]
    is_sharp = performance.notes["spelling"] - keys > _DIATONIC_FIFTHS[1]
    return core.call("extractSpellingFeatures", performance.core_notes, keys), is_sharp[
        as_sharp > _DIATONIC_FIFTHS[1]
    ]


def create_examples(scores: list[Score], seed: int, performance_count: int) -> dict[str, Examples]:
    """Returns each task's examples, from `performance_count` performances of each score."""
    factories = {
        "hands": create_hand_examples,
        "lengths": create_length_examples,
        "spelling": create_spelling_examples,
    }
    examples_by_task: dict[str, list[Examples]] = {name: [] for name in factories}
    for index, score in enumerate(scores * performance_count):
        rng = Rng(seed, index)
        if performance := perform_score(score, rng):
            for name, create in factories.items():
                features, choices = create(performance, rng)
                examples_by_task[name].append((features.astype(np.float16), choices))
    return {
        name: (
            np.concatenate([pair[0] for pair in pairs]),
            np.concatenate([pair[1] for pair in pairs]),
        )
        for name, pairs in examples_by_task.items()
    }
