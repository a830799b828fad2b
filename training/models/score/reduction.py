"""Reduces songs and quartets to the two staves of a piano score."""

import numpy as np

from training.core import Array
from training.datasets.music_xml import Score
from training.rng import Rng

_MAX_REST_QUARTERS = 4
_TARGET_MELODY_PITCH = 74
_HAND_SEMITONES = 12
# Ledger lines beyond this pitch cost `_LEDGER_COST` per semitone.
_MIDDLE_C = 60
_LEDGER_COST = 0.1
# The cost of giving an inner voice to the hand that has the melody.
_SHARED_MELODY_HAND_COST = 0.3
# Costs are smoothed over onsets, so that a voice changes hands by phrase and not by note.
_SMOOTHING_WINDOW = np.hanning(11)


def _assign_quartet_staves(notes: Array, rng: Rng) -> Array:
    """Returns whether each note is on the lower staff.

    Each inner voice goes to the cheaper hand.
    """
    times, onset_indices = np.unique(notes["start"], return_inverse=True)
    parts = np.unique(notes["part"])
    pitches = np.full((len(times), len(parts)), np.nan)
    for column, part in enumerate(parts):
        part_notes = notes[notes["part"] == part]
        latest = part_notes[(np.searchsorted(part_notes["start"], times, "right") - 1).clip(0)]
        is_sounding = (latest["start"] <= times) & (
            times < latest["start"] + latest["length"] - 1e-3
        )
        pitches[is_sounding, column] = latest["pitch"][is_sounding]
    # Sorts the voices by pitch, since parts may cross but hands seldom do.
    is_present = ~np.isnan(pitches)
    ranked = -np.sort(-pitches, axis=1)
    pitches[is_present] = ranked[~np.isnan(ranked)]

    def compute_hand_cost(hand: Array, outwards: int) -> Array:
        span = np.nan_to_num(np.fmax.reduce(hand, 1) - np.fmin.reduce(hand, 1))
        ledgers = np.nansum((outwards * (_MIDDLE_C - hand)).clip(0), 1)
        return np.asarray((span - _HAND_SEMITONES).clip(0) + 0.03 * span + _LEDGER_COST * ledgers)

    shared_hand_cost = _SHARED_MELODY_HAND_COST * rng.random()
    costs = [
        np.convolve(
            compute_hand_cost(pitches[:, :split], 1)
            + compute_hand_cost(pitches[:, split:], -1)
            + shared_hand_cost * (split > 1),
            _SMOOTHING_WINDOW,
            "same",
        )
        for split in range(1, len(parts))
    ]
    is_upper = np.arange(len(parts)) <= np.argmin(costs, 0)[:, None]
    lowest_upper = np.where(is_upper & is_present, pitches, np.inf).min(1)[onset_indices]
    highest_lower = np.where(~is_upper & is_present, pitches, -np.inf).max(1)[onset_indices]
    return np.asarray(notes["pitch"] - highest_lower < lowest_upper - notes["pitch"])


def _arrange_melody_and_left_hand(melody: Array, piano: Array, rng: Rng) -> Array:
    """Puts `melody` over what one hand can reach of `piano`.

    This texture is commoner in solo pieces than in accompaniments.
    """
    left = piano[np.isin(piano["staff"], rng.choose_weighted({(1,): 2, (2,): 1, (1, 2): 2}))]
    _, first_indices, onset_indices = np.unique(
        left["start"], return_index=True, return_inverse=True
    )
    left = left[left["pitch"] - left["pitch"][first_indices][onset_indices] <= _HAND_SEMITONES]
    if not len(left) or not len(melody):
        return np.asarray(melody[:0])
    gap_semitones = np.quantile(melody["pitch"], 0.3) - np.quantile(left["pitch"], 0.8)
    melody["pitch"] += 12 * int(np.ceil((rng.uniform(0, 6) - gap_semitones) / 12))
    latest = melody[(np.searchsorted(melody["start"], left["start"], "right") - 1).clip(0)]
    # Drops long vocal rests, in which a pianist would use both hands.
    is_under_melody = abs(left["start"] - latest["start"]) < latest["length"] + _MAX_REST_QUARTERS
    left = left[is_under_melody & (left["pitch"] < latest["pitch"])]
    melody["staff"], left["staff"] = 0, 1
    notes = np.concatenate([melody, left])
    notes["pitch"] -= 12 * round((np.median(melody["pitch"]) - _TARGET_MELODY_PITCH) / 12)
    return notes


def reduce_to_two_staves(score: Score, rng: Rng) -> Array:
    """Returns the notes by start and pitch, with `staff` 0 for the upper and 1 for the lower."""
    notes = score.notes[~score.notes["grace"] & (score.notes["length"] > 0)]
    is_piano = np.isin(notes["part"], notes["part"][notes["staff"] == 2])
    if is_piano.any() and rng.bernoulli(0.33):
        notes = _arrange_melody_and_left_hand(
            notes[~is_piano & (notes["part"] == 0)], notes[is_piano], rng
        )
    elif is_piano.any():
        notes = notes[is_piano]
        notes["staff"] = notes["staff"] > 1
    else:
        # Two and three voices are as common on a keyboard as four.
        parts = rng.choose_weighted(
            {(0, 1, 2, 3): 2, (0, 1, 2): 1, (0, 1, 3): 1, (0, 2, 3): 1.5, (0, 3): 0.5, (0, 2): 0.5}
        )
        notes = notes[np.isin(notes["part"], parts)]
        if len(set(notes["part"])) < 2:
            return np.asarray(notes[:0])
        notes["staff"] = _assign_quartet_staves(notes, rng)
    unisons = np.rec.fromarrays([notes["start"], notes["pitch"]])
    return np.asarray(notes[np.unique(unisons, return_index=True)[1]])
