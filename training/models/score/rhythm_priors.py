"""Counts how published scores subdivide their beats, for the core's `RhythmPrior`."""

import numpy as np

from training.core import Array
from training.datasets.music_xml import Score
from training.models.network_file import serialize_table
from training.models.score.performance import complete_bars, map_to_complete_bars

# The supported subdivisions of a beat, in simple and in compound metre.
DIVISIONS = ((1, 2, 3, 4, 5, 6, 8, 12, 16), (1, 2, 3, 4, 6, 9, 12, 18, 24))
_TICKS_PER_BEAT = 720
_STEPS_PER_NAT = 16
# A beat tracker often follows twice or half the written beat.
_WEIGHT_BY_TEMPO_RATIO = {1.0: 1.0, 2.0: 0.3, 0.5: 0.3}
# The weight of a prior that favours nearby slots, for rows with few observations.
_SMOOTHING = 3.0


class _TransitionCounts:
    """Transition counts between successive beats' subdivisions, and between slots of a beat."""

    def __init__(self, divisions: tuple[int, ...]) -> None:
        self.divisions = divisions
        self.division_counts = np.ones((len(divisions), len(divisions)))
        self.slot_counts = []
        for division in divisions:
            row, column = np.indices((division + 1, division + 1))
            self.slot_counts.append(_SMOOTHING * (column >= row) / (1 + abs(column - row)) ** 2)

    def add_onsets(self, positions: Array, weight: float) -> None:
        """Counts one staff's onsets, whose `positions` are in beats."""
        beats, offsets = np.divmod(
            np.unique(np.rint(positions * _TICKS_PER_BEAT).astype(int)), _TICKS_PER_BEAT
        )
        first_indices = np.flatnonzero(np.diff(beats, prepend=-1))
        beat_divisions = _TICKS_PER_BEAT // np.gcd(
            np.gcd.reduceat(offsets, first_indices), _TICKS_PER_BEAT
        )
        previous_index = None
        for beat_offsets, division in zip(
            np.split(offsets, first_indices[1:]), beat_divisions, strict=True
        ):
            if division not in self.divisions:
                continue
            index = self.divisions.index(division)
            slots = (beat_offsets * division // _TICKS_PER_BEAT).tolist()
            for row, column in zip([-1, *slots], [*slots, division], strict=True):
                self.slot_counts[index][row + 1, column] += weight
            if previous_index is not None:
                self.division_counts[previous_index, index] += weight
            previous_index = index

    def to_bytes(self) -> bytes:
        """Serializes the divisions, and each matrix as quantized negative log probabilities."""
        chains = [
            -_STEPS_PER_NAT * np.log(counts / counts.sum(1, keepdims=True) + 1e-9)
            for counts in (self.division_counts, *self.slot_counts)
        ]
        steps = [chain.round().clip(0, 255).astype(np.uint8).tobytes() for chain in chains]
        return b"".join([serialize_table(np.array(self.divisions)), *steps])


def build_rhythm_priors(scores: list[Score]) -> bytes:
    """Returns the serialized priors of simple and of compound metre."""
    simple, compound = map(_TransitionCounts, DIVISIONS)
    for score in scores:
        notes = score.notes[~score.notes["grace"]]
        bars, bar_starts = complete_bars(score)
        quarters = map_to_complete_bars(score, notes["start"])
        positions = np.interp(quarters, bar_starts, np.concatenate([[0], np.cumsum(bars[:, 0])]))
        bar_indices = np.searchsorted(bar_starts[:-1], quarters + 1e-4) - 1
        is_compound = bars[bar_indices, 2] == 3
        staves = 8 * notes["part"].astype(int) + notes["staff"]
        for staff in np.unique(staves):
            if (staff_positions := positions[(staves == staff) & is_compound]).size:
                compound.add_onsets(staff_positions, 1)
            if (staff_positions := positions[(staves == staff) & ~is_compound]).size:
                for tempo_ratio, weight in _WEIGHT_BY_TEMPO_RATIO.items():
                    simple.add_onsets(staff_positions * tempo_ratio, weight)
    return simple.to_bytes() + compound.to_bytes()
