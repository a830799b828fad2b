"""Compares generated MusicXML with the published score of the same piece."""

import itertools
import zipfile
from pathlib import Path

import numpy as np

from evaluation.corpus import Clip
from evaluation.metrics import Array, Metrics, compute_f_measure
from training.datasets.music_xml import read_score

# `position` is in bars from the first bar line, and `staff` counts from 1 at the top of the system.
WRITTEN_NOTE_DTYPE = np.dtype([("position", "f8"), ("pitch", "i4"), ("staff", "i4")])

# Reference positions are rounded to this grid for sorting, since their table has few decimals.
SORT_STEPS_PER_BAR = 96
POSITION_TOLERANCE_BARS = 1 / 60
INTERVAL_TOLERANCE_RATIO = 0.1
# How far a note may be from its expected index in the reference, and still be paired.
MAX_INDEX_DISTANCE = 8
# A score may be written in longer or shorter values than the reference.
INTERVAL_SCALES = [a / b for a, b in itertools.product((1, 2, 3, 4), repeat=2)]
# The bars of the generated score that correspond to a number of the reference's.
BAR_RATIOS = [(1, 1), (2, 1), (1, 2)]


def read_written_notes(music_xml_path: Path) -> Array:
    """Returns an array of `WRITTEN_NOTE_DTYPE`, sorted by position and pitch."""
    # The reader takes the compressed format.
    archive_path = music_xml_path.with_suffix(".mxl")
    with zipfile.ZipFile(archive_path, "w") as archive:
        archive.write(music_xml_path, music_xml_path.name)
    score = read_score(archive_path)
    bar_indices = np.searchsorted(score.bars["start"], score.notes["start"] + 1e-4) - 1
    bars = score.bars[bar_indices]
    quarters_into_bar = score.notes["start"] - bars["start"] + bars["missing"]
    staff_counts = np.ones(score.notes["part"].max(initial=0) + 1, int)
    np.maximum.at(staff_counts, score.notes["part"], score.notes["staff"])
    staves_above = np.cumsum(staff_counts) - staff_counts

    notes = np.zeros(len(score.notes), WRITTEN_NOTE_DTYPE)
    notes["position"] = bar_indices + quarters_into_bar * bars["unit"] / (4 * bars["count"])
    notes["pitch"] = score.notes["pitch"]
    notes["staff"] = staves_above[score.notes["part"]] + score.notes["staff"]
    return np.sort(notes)


def read_reference_notes(clip: Clip) -> Array:
    columns = clip.read_columns("score", "bars", "midi", "staff")
    notes = np.rec.fromarrays(list(columns), dtype=WRITTEN_NOTE_DTYPE)
    order = np.lexsort([notes["pitch"], np.rint(notes["position"] * SORT_STEPS_PER_BAR)])
    return np.asarray(notes[order])


def align_sequences(first: Array, second: Array) -> list[tuple[int, int]]:
    """Returns the index pairs of a longest common subsequence, from last to first."""
    table = [np.zeros(len(second) + 1, int)]
    for value in first:
        with_match = np.concatenate([[0], table[-1][:-1] + (second == value)])
        table.append(np.maximum.accumulate(np.maximum(table[-1], with_match)))
    pairs: list[tuple[int, int]] = []
    i, j = len(first), len(second)
    for length in range(table[i][j], 0, -1):
        while table[i - 1][j] == length:
            i -= 1
        j = int(np.searchsorted(table[i], length))
        i, j = i - 1, j - 1
        pairs.append((i, j))
    return pairs


def pair_notes(reference_pitches: Array, written_pitches: Array) -> list[tuple[int, int]]:
    """Returns sorted pairs of reference and written indices, from the order of pitches alone.

    The common subsequence only predicts each written note's index in the reference. Pairing by the
    distance from that prediction also recovers notes whose order differs locally.
    """
    anchors = np.array(align_sequences(reference_pitches, written_pitches)[::-1]).reshape(-1, 2)
    if not len(anchors):
        return []
    candidates = []
    for written_index, pitch in enumerate(written_pitches):
        expected_index = np.interp(written_index, anchors[:, 1], anchors[:, 0])
        for reference_index in np.flatnonzero(reference_pitches == pitch).tolist():
            candidates.append(
                (abs(reference_index - expected_index), reference_index, written_index)
            )
    pairs: dict[int, int] = {}
    for distance, reference_index, written_index in sorted(candidates):
        if distance >= MAX_INDEX_DISTANCE:
            break
        if written_index not in pairs.values():
            pairs.setdefault(reference_index, written_index)
    return sorted(pairs.items())


def compute_rhythm_accuracy(reference_positions: Array, written_positions: Array) -> float:
    """Returns the fraction of correct intervals between onsets, at the best common scale."""
    reference_intervals = np.diff(reference_positions)
    is_new_onset = reference_intervals > POSITION_TOLERANCE_BARS
    ratios = np.diff(written_positions)[is_new_onset] / reference_intervals[is_new_onset]
    is_correct = abs(np.outer(INTERVAL_SCALES, ratios) - 1) < INTERVAL_TOLERANCE_RATIO
    return float(is_correct.mean(axis=1).max()) if len(ratios) else 0.0


def compute_position_accuracy(reference_positions: Array, written_positions: Array) -> float:
    """Returns the fraction of notes at the correct position in their bar, at the best bar ratio."""
    offsets = np.array(BAR_RATIOS) @ np.stack([reference_positions, -written_positions])
    is_correct = abs(offsets - np.rint(offsets)) < POSITION_TOLERANCE_BARS
    return float(is_correct.mean(axis=1).max())


def compute_sheet_metrics(clip: Clip, music_xml_path: Path) -> Metrics:
    reference, written = read_reference_notes(clip), read_written_notes(music_xml_path)
    pairs = pair_notes(reference["pitch"], written["pitch"])
    if not pairs:
        return {"written": 0, "rhythm": 0, "placed": 0, "staff": 0}
    f_measure = compute_f_measure(len(pairs), len(reference), len(written))
    reference_indices, written_indices = np.array(pairs).T
    reference, written = reference[reference_indices], written[written_indices]
    return {
        "written": f_measure,
        "rhythm": compute_rhythm_accuracy(reference["position"], written["position"]),
        "placed": compute_position_accuracy(reference["position"], written["position"]),
        "staff": float(np.mean(reference["staff"] == written["staff"])),
    }
