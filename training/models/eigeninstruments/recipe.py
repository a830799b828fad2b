"""The built-in eigeninstruments, trained on the recorded instruments and pitch-shifted copies."""

import dataclasses

import numpy as np

from training import core
from training.core import Array
from training.datasets.instrument import Instrument, InstrumentKind
from training.datasets.recorded_instruments import PROGRAMS
from training.datasets.sample_library import load_basic_instruments
from training.models.dictionary.recipe import render_note
from training.rng import Rng
from training.run import RecipeRun

DEPENDENCIES = ()

RANK = 30
MAX_POLYPHONY = 10
# The number of simultaneous notes. Bowed strings can play double stops.
POLYPHONY_BY_KIND = {
    InstrumentKind.BLOWN: 1,
    InstrumentKind.SUNG: 1,
    InstrumentKind.BASS: 2,
    InstrumentKind.BOWED: 2,
}
PROGRAM_BY_NAME = {
    name: program
    for programs in PROGRAMS.values()
    for program, (name, *_) in reversed(programs.items())
} | {"saxophone": 65}


def get_instrument_metadata(instrument: Instrument) -> list[int]:
    """Returns the fields of the core's `InstrumentType`."""
    polyphony = (
        MAX_POLYPHONY
        if instrument.name == "choir"
        else POLYPHONY_BY_KIND.get(instrument.kind, MAX_POLYPHONY)
    )
    program = PROGRAM_BY_NAME[instrument.name]
    return [program, instrument.min_pitch, instrument.max_pitch, polyphony, instrument.kind.family]


def train_eigeninstruments(variants: list[tuple[Instrument, int]], rank: int, seed: int) -> bytes:
    """Returns an eigeninstruments file.

    Each variant is an instrument and a formant shift in semitones.
    """
    audio: list[Array] = []
    notes = []
    sample_offset = 0
    for index, (instrument, shift) in enumerate(variants):
        shifted_samples = [
            dataclasses.replace(item, pitch=item.pitch + shift) for item in instrument.samples
        ]
        for pitch in range(instrument.min_pitch, instrument.max_pitch + 1):
            nearest = min(
                shifted_samples,
                key=lambda item: abs(item.pitch - pitch) + abs(item.velocity - 80) / 100,
            )
            sample = dataclasses.replace(nearest, pitch=nearest.pitch - shift)
            audio.append(
                render_note(dataclasses.replace(instrument, samples=[sample]), pitch, seconds=0.8)
            )
            notes.append((sample_offset, len(audio[-1]), pitch, index))
            sample_offset += len(audio[-1])
    names = "\n".join(instrument.name for instrument, _ in variants).encode()
    metadata = np.array([get_instrument_metadata(instrument) for instrument, _ in variants])
    concatenated = np.concatenate(audio)
    return core.call(
        "trainEigeninstruments", names, metadata, concatenated, np.array(notes), rank, seed
    ).tobytes()


def build_eigeninstruments(seed: int) -> bytes:
    instruments = load_basic_instruments()
    # "saxophone" is an alias that covers the alto and the tenor.
    instruments += [
        dataclasses.replace(instrument, name="saxophone", min_pitch=44, max_pitch=81)
        for instrument in instruments
        if instrument.name in ("alto saxophone", "tenor saxophone")
    ]
    rng = Rng(seed, "eigeninstruments")
    # Resampling from another pitch shifts the formants, which imitates another make of instrument.
    altered = [
        (instrument, rng.choice((-4, -3, 3, 4)))
        for instrument in instruments
        if instrument.kind.is_sustained
    ]
    return train_eigeninstruments(
        [(instrument, 0) for instrument in instruments] + altered, RANK, seed
    )


def build_models(run: RecipeRun) -> None:
    run.promote_model("eigeninstruments.bin", build_eigeninstruments(run.seed), {"rank": RANK})
