"""Types and formulas that the suites share."""

from typing import Any

import mir_eval
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# Values by metric name, for one clip or as means over a set.
Metrics = dict[str, float]
# The parsed JSON that the command line writes for one input.
Transcription = dict[str, Any]
# Notes with the fields of a transcription's, such as `start`, `end` and `pitch`.
NoteList = list[dict[str, Any]]

ONSET_TOLERANCE_SECONDS = 0.05
EPSILON = 1e-12


def compute_f_measure(match_count: float, reference_count: float, detected_count: float) -> float:
    return 2 * match_count / (reference_count + detected_count) if match_count else 0.0


def count_matched_onsets(reference_times: list[float], detected_times: list[float]) -> int:
    """Returns the size of the largest one-to-one matching within `ONSET_TOLERANCE_SECONDS`."""
    times = np.array(reference_times), np.array(detected_times)
    return len(mir_eval.util.match_events(*times, ONSET_TOLERANCE_SECONDS))


def compute_si_sdr_db(estimate: Array, target: Array) -> float:
    """Returns the scale-invariant signal-to-distortion ratio."""
    target_energy = (estimate @ target) ** 2 / (target @ target)
    distortion_energy = estimate @ estimate - target_energy
    return float(10 * np.log10((target_energy + EPSILON) / (distortion_energy + EPSILON)))


def compute_gain_db(estimate: Array, target: Array, mixture: Array) -> float:
    """Returns by how much `estimate` has a higher SI-SDR for `target` than `mixture` has."""
    return compute_si_sdr_db(estimate, target) - compute_si_sdr_db(mixture, target)
