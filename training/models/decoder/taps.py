"""The inputs of a decoder's cell, as rows of (plane, offset, is_delta), like `Tap` in the core.

A plane is one section of a frame's feature vector, and a tap reads it at an offset from the cell's
pitch: in bands for the spectra, and in semitones for the activations and the register code.
"""

import math
from collections.abc import Iterable

import numpy as np

from training.core import BANDS_PER_SEMITONE, Array

# The planes. The first two are the band spectra of the long and the short analysis window.
LONG, SHORT, NOVELTY, ACTIVATIONS, NOISE, REGISTER = range(6)
REGISTER_KNOT_SEMITONES = 11
# An offset beyond every plane, where a tap reads zero.
OUT_OF_RANGE_OFFSET = -1000

Taps = list[tuple[int, int, int]]


def get_band_offsets(ratios: Iterable[float], shifts: Iterable[int] = (0,)) -> list[int]:
    """Returns the bands at each frequency ratio to the cell's pitch, moved by each of `shifts`."""
    centres = [round(12 * BANDS_PER_SEMITONE * math.log2(ratio)) for ratio in ratios]
    return [centre + shift for shift in shifts for centre in centres]


def create_value_taps(plane: int, offsets: Iterable[int]) -> Taps:
    return [(plane, offset, 0) for offset in offsets]


def create_delta_taps(plane: int, offsets: Iterable[int]) -> Taps:
    """Taps the change since the previous frame."""
    return [(plane, offset, 1) for offset in offsets]


def create_value_and_delta_taps(plane: int, offsets: list[int]) -> Taps:
    return create_value_taps(plane, offsets) + create_delta_taps(plane, offsets)


def remove_solver_taps(taps: Array) -> Array:
    """Returns a copy in which the taps of the solver's output read zero."""
    taps = taps.copy()
    taps[np.isin(taps[:, 0], (ACTIVATIONS, NOISE)), 1] = OUT_OF_RANGE_OFFSET
    return taps


GATE_TAPS = np.array(
    create_value_taps(LONG, get_band_offsets([1 / 2, 1, 1.5, 2, 3, 4, 5, 6, 7]))
    + create_value_taps(LONG, get_band_offsets([1, 2, 3], (-2, 2)))
    + create_delta_taps(LONG, get_band_offsets([1 / 2, 1, 2, 3, 4]))
    + create_value_taps(NOVELTY, get_band_offsets([1, 2]))
    + create_value_taps(ACTIVATIONS, [0, -1, 1, -2, 2, -12, 12, -19, -24])
    + create_delta_taps(ACTIVATIONS, [0, -12])
    + create_value_taps(NOISE, [0])
    + create_value_taps(REGISTER, [11, 0, -11, -22, -44, -66, -77])
)

SMALL_TAPS = np.array(
    create_value_and_delta_taps(LONG, get_band_offsets([1, 2, 3, 4, 5, 6], (-1, 0, 1)))
    + create_value_and_delta_taps(LONG, get_band_offsets([1 / 2, 1 / 3, 1.5, 7, 8]))
    + create_value_taps(
        LONG, get_band_offsets([1, 2], (-3, -2, 2, 3)) + get_band_offsets([3, 4], (-2, 2))
    )
    + create_value_taps(LONG, get_band_offsets([1 / 4, 2 / 3, 2.5, 3.5, 9, 10, 12]))
    + create_value_taps(LONG, get_band_offsets([7, 8], (1,)))
    + create_value_and_delta_taps(SHORT, get_band_offsets([1 / 2, 1, 1.5, 2, 3, 4, 5, 7, 10]))
    + create_value_taps(NOVELTY, get_band_offsets([1 / 2, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8]))
    + create_value_and_delta_taps(ACTIVATIONS, [0, -1, 1, -12, 12, -19, 19, -24])
    + create_value_taps(ACTIVATIONS, [-2, 2, -28])
    + create_value_and_delta_taps(NOISE, [0])
    + create_value_taps(REGISTER, [REGISTER_KNOT_SEMITONES * (1 - knot) for knot in range(9)])
    # A low partial is several semitones wide, and only the bands beside its peak locate its centre.
    + create_value_taps(LONG, [-12, -6, 6, 12] + get_band_offsets([2], (-6, 6)))
    # A gliding partial rises on one side as it falls on the other.
    + create_delta_taps(LONG, get_band_offsets([1, 2], (-3, 3)))
    + create_delta_taps(NOVELTY, get_band_offsets([1]))
)

LARGE_TAPS = np.unique(
    [
        *SMALL_TAPS.tolist(),
        # A piano's upper partials are sharp.
        *create_value_and_delta_taps(LONG, get_band_offsets([7, 8, 9, 10, 11, 12, 14, 16], (0, 1))),
        *create_value_taps(
            LONG, get_band_offsets([5, 6], (-2, 2)) + get_band_offsets([4.5, 20, 28])
        ),
        *create_value_taps(LONG, get_band_offsets([1 / 2, 1 / 3], (-1, 1))),
        *create_value_and_delta_taps(
            SHORT, get_band_offsets([6, 8, 14, 20]) + get_band_offsets([1, 2], (-3, 3))
        ),
        *create_value_taps(NOVELTY, get_band_offsets([1, 2, 3, 4], (-2, -1, 1, 2))),
        *create_value_taps(NOVELTY, get_band_offsets([1 / 3, 3.5, 7, 9, 10, 12])),
        *create_delta_taps(NOVELTY, get_band_offsets([2, 3, 4])),
    ],
    axis=0,
)
