"""Scores as tables of beats and notes, and random passages of them. Times are in beats."""

import functools
from dataclasses import dataclass

import numpy as np

from training.core import Array
from training.datasets import polish_scores
from training.datasets.cache import load_or_prepare
from training.datasets.music_xml import Score
from training.datasets.scores import load_scores, select_split
from training.models.rhythm.example import BEAT_DTYPE
from training.rng import Rng

BAR_LENGTHS = (2, 3, 4, 5, 7)
# Weights by semitones above the tonic, for major and minor. Minor includes the leading note.
MODE_PROFILES = np.array(
    [
        [5, 0, 3, 0, 4, 3, 0.3, 4.6, 0.1, 3, 0.2, 2.8],
        [5, 0.1, 3, 4, 0.1, 3, 0.1, 4.6, 2.5, 0.4, 1.4, 1.8],
    ]
)
RELATIVE_MINOR = 9
DEFAULT_BPM = 90
# The fields of `BEAT_DTYPE` from `tonic` on.
UNSET_HARMONY = (0, False, False, 0, 0)
# The sampling weight of each collection, by the prefix of its scores' names.
COLLECTION_WEIGHTS = {"lc": 2.6, "sq": 2.4, "piano": 3.8, "ensemble": 1.2}


@dataclass(frozen=True)
class ScorePassage:
    # Has `music_xml.NOTE_DTYPE`, with times in beats.
    notes: Array
    # Has `BEAT_DTYPE`, but `time` is the beat's duration in seconds at the marked tempo.
    beats: Array
    # Whether the last part is a piano.
    has_piano: bool


def label_keys(beats: Array, fifths: Array, notes: Array) -> None:
    """Sets the `tonic` and `minor` of `beats`.

    Scores give only `fifths`, so the mode is estimated.
    """
    edges = np.flatnonzero(np.diff(fifths, prepend=99, append=99))
    for first, end in zip(edges, edges[1:], strict=False):
        section_notes = notes[(notes["start"] >= first) & (notes["start"] < end)]
        # Notes near either end of a section weigh more, since they are usually in the tonic key.
        edge_distance = np.minimum(section_notes["start"] - first, end - section_notes["start"])
        weights = section_notes["length"].clip(max=2) * (1 + 6 * np.exp(-edge_distance / 8))
        histogram = np.bincount(section_notes["pitch"] % 12, weights, 12)
        tonics = (7 * int(fifths[first]) + np.array([0, RELATIVE_MINOR])) % 12
        scores = [MODE_PROFILES[mode] @ np.roll(histogram, -tonics[mode]) for mode in (0, 1)]
        mode_index = int(scores[1] > scores[0])
        beats["tonic"][first:end], beats["minor"][first:end] = tonics[mode_index], mode_index


def score_to_passage(score: Score) -> ScorePassage:
    """Converts `score` from quarter notes to beats, and labels each beat's metre and key."""
    rows, quarters, lengths, fifths = [], [], [], []
    for start, length, missing, beats_per_bar, unit, signature in score.bars.tolist():
        is_compound = beats_per_bar > 3 and beats_per_bar % 3 == 0
        beats_per_bar, step = (
            (beats_per_bar // 3, 12 / unit) if is_compound else (beats_per_bar, 4 / unit)
        )
        # An overfull bar or a rare metre gets a length of 0, which has no class.
        is_supported = (
            beats_per_bar in BAR_LENGTHS and length + missing < beats_per_bar * step + 1e-3
        )
        for beat_in_bar in range(int(np.ceil(missing / step - 1e-3)), 1000):
            if beat_in_bar * step - missing > length - 1e-3:
                break
            rows.append(
                (
                    0,
                    min(beat_in_bar, 99),
                    beats_per_bar * is_supported,
                    is_compound,
                    False,
                    unit,
                    *UNSET_HARMONY,
                )
            )
            quarters.append(start + beat_in_bar * step - missing)
            lengths.append(step)
            fifths.append(signature)
    # Prepends a beat, for a pickup that is shorter than one.
    rows.insert(0, (0, (rows[0][1] - 1) % max(1, rows[0][2]), *rows[0][2:]))
    times = np.array([quarters[0] - lengths[0], *quarters, quarters[-1] + lengths[-1]])
    beats = np.array(rows, BEAT_DTYPE)
    tempi = score.tempi if len(score.tempi) else np.array([[0, DEFAULT_BPM]])
    tempo_indices = (np.searchsorted(tempi[:, 0], times[:-1], "right") - 1).clip(min=0)
    beats["time"] = 60 * np.array([lengths[0], *lengths]) / tempi[tempo_indices, 1]

    notes = score.notes.copy()
    starts, ends = (
        np.interp(positions, times, np.arange(len(times)))
        for positions in (notes["start"], notes["start"] + notes["length"])
    )
    notes["start"], notes["length"] = starts.round(5), ends - starts
    label_keys(beats, np.array([fifths[0], *fifths]), notes)
    # Early music is often written with an accidental fewer than its key has.
    beats["is_key_unknown"] = score.name.startswith("ensemble")
    return ScorePassage(notes, beats, has_piano=score.name.startswith(("lc", "piano")))


@functools.cache
def load_full_passages(is_validation: bool) -> tuple[list[ScorePassage], list[float]]:
    """Returns every score as a passage, with cumulative sampling weights."""
    polish = load_or_prepare(polish_scores.read_polish_scores, polish_scores.SOURCE_DIRECTORY)
    scores = load_scores(is_validation) + select_split(polish, is_validation)
    pieces: list[ScorePassage] = []
    weights: list[float] = []
    for prefix, weight in COLLECTION_WEIGHTS.items():
        members = [item for item in scores if item.name.startswith(prefix) and len(item.notes) > 50]
        sizes = np.array([len(score.notes) for score in members], float) ** 0.7
        pieces += map(score_to_passage, members)
        weights += list(weight * sizes / sizes.sum())
    return pieces, list(np.cumsum(weights))


def choose_parts(rng: Rng, notes: Array, has_piano: bool) -> Array:
    """Returns the notes of all parts, of the piano, of several lines, or of the top part."""
    parts = sorted(set(notes["part"].tolist()))
    if len(parts) < 2 or rng.bernoulli(0.5):
        return notes
    if rng.bernoulli(0.12):
        parts = parts[:1]
    else:
        parts = parts[-1:] if has_piano else rng.sample(parts, rng.randint(2, len(parts)))
    return notes[np.isin(notes["part"], parts)]


def shorten_bars(
    passage: ScorePassage, beats_per_bar: int, subdivision: int, new_length: int
) -> ScorePassage:
    """Derives a metre that the scores lack, by dividing beats and truncating bars."""
    beats = np.repeat(passage.beats, subdivision)
    beats["time"] /= subdivision
    positions = beats["beat_in_bar"] * subdivision + np.arange(len(beats)) % subdivision
    # Pairs two bars if one is too short, as when two bars of three become one of five.
    positions += (
        beats_per_bar
        * subdivision
        * (np.cumsum(positions == 0) % 2)
        * (new_length > beats_per_bar * subdivision)
    )
    is_retained = positions < new_length
    beats["beat_in_bar"], beats["count"], beats["unit"] = positions, new_length, 4 * subdivision
    cumulative = np.concatenate([[0], np.cumsum(is_retained)])
    notes = passage.notes[
        is_retained[(passage.notes["start"] * subdivision + 1e-3).astype(int)]
    ].copy()
    starts, ends = (
        np.interp(times * subdivision, np.arange(len(cumulative)), cumulative)
        for times in (notes["start"], notes["start"] + notes["length"])
    )
    notes["start"], notes["length"] = starts, ends - starts
    return ScorePassage(notes, beats[is_retained], passage.has_piano)


def sample_passage(rng: Rng, is_validation: bool, duration_seconds: float) -> ScorePassage:
    """Returns a random passage that lasts `duration_seconds` even at twice its marked tempo."""
    pieces, weights = load_full_passages(is_validation)
    piece = rng.choices(pieces, cum_weights=weights)[0]
    cumulative = piece.beats["time"].cumsum()
    is_from_start = rng.bernoulli(0.3 if piece.has_piano else 0.03)
    first = (
        0
        if is_from_start
        else int(np.searchsorted(cumulative, rng.uniform(0, cumulative[-1] - duration_seconds)))
    )
    end = max(first + 2, int(np.searchsorted(cumulative, cumulative[first] + 2 * duration_seconds)))
    notes = piece.notes[slice(*np.searchsorted(piece.notes["start"], [first, end - 2e-3]))].copy()
    notes["start"] -= first
    passage = ScorePassage(
        choose_parts(rng, notes, piece.has_piano), piece.beats[first:end], piece.has_piano
    )
    bar_lengths = set(passage.beats["count"].tolist())
    if not passage.beats["compound"].any() and len(passage.beats) > 12 and rng.bernoulli(0.06):
        if bar_lengths == {3}:
            return shorten_bars(passage, 3, 1, 5)
        if bar_lengths == {4} and passage.beats["time"].mean() > 0.45:
            return shorten_bars(passage, 4, 2, 7)
    return passage
