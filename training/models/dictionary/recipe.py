"""The built-in skeleton dictionary, and single-instrument ones like those that users train."""

import numpy as np
from scipy.signal import resample_poly

from training import core
from training.core import Array, Method, Reduction
from training.datasets.instrument import SAMPLE_RATE, Instrument, InstrumentKind
from training.datasets.sample_library import load_basic_instruments
from training.run import RecipeRun

DEPENDENCIES = ()

COLUMN_COUNT = 3 * core.PITCHES
# More than there are bands, so that every row is kept.
ALL_ROWS = 1000
RANK = 60


def render_note(
    instrument: Instrument, pitch: int, velocity: int = 80, seconds: float = 1.5
) -> Array:
    """Returns the nearest sample, resampled to `pitch` and to the analysis rate."""
    sample = min(
        instrument.samples, key=lambda s: abs(s.pitch - pitch) + abs(s.velocity - velocity) / 100
    )
    step = round(200 * SAMPLE_RATE / core.RATE * 2 ** ((pitch - sample.pitch) / 12))
    audio = sample.audio[: int((seconds + 0.3) * step * core.RATE / 200)].astype(np.float32)
    return np.asarray(resample_poly(audio, 200, step)[: int(seconds * core.RATE)])


def build_dictionary(seed: int, by_leverage: bool = False) -> bytes:
    notes = [
        (render_note(instrument, pitch, velocity), pitch)
        for instrument in load_basic_instruments()
        for pitch in range(instrument.min_pitch, instrument.max_pitch + 1)
        # Pianos get four velocities, since they are few here and the commonest input.
        for velocity in ((30, 55, 80, 110) if instrument.kind is InstrumentKind.PIANO else (80,))
    ]
    return core.train_dictionary(
        Reduction(Method.SKELETON, RANK, ALL_ROWS, COLUMN_COUNT, by_leverage, seed), notes
    )


def train_instrument_dictionary(instrument: Instrument, by_leverage: bool) -> bytes:
    """Returns what `eigennote train` would make from every second pitch of `instrument`."""
    pitches = range(instrument.min_pitch, instrument.max_pitch + 1, 2)
    notes = [
        (render_note(instrument, pitch, velocity), pitch)
        for pitch in pitches
        for velocity in (45, 95)
    ]
    return core.train_dictionary(
        Reduction(Method.SKELETON, RANK, ALL_ROWS, 4 * core.PITCHES, by_leverage, 1), notes
    )


def build_models(run: RecipeRun) -> None:
    configuration = {"rank": RANK, "columns": COLUMN_COUNT}
    run.promote_model("skeleton.bin", build_dictionary(run.seed), configuration)
