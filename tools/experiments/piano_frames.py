"""Training columns and test frames in the decompositions poster's linear spectrum."""

from dataclasses import dataclass

import numpy as np
from scipy.signal import resample_poly

from evaluation.corpus import Clip, read_mono
from evaluation.notes import create_piano_roll
from training import core
from training.core import Array, Spectrum
from training.datasets.instrument import InstrumentKind
from training.datasets.sample_library import load_basic_instruments
from training.models.dictionary.recipe import render_note

POSTER_COLUMN_COUNT = 115_600
PIANO_PITCHES = range(core.LOWEST_PITCH, core.LOWEST_PITCH + core.PITCHES)

# One pair of spectra and MIDI pitch per note.
Blocks = list[tuple[Array, int]]


@dataclass
class Frames:
    spectra: Array
    # Whether each of `PIANO_PITCHES` sounds, by frame.
    piano_roll: Array


def read_frames(clip: Clip) -> Frames:
    samples, rate = read_mono(clip.get_mixture_path())
    spectra = core.call("computeSpectra", Spectrum.LINEAR, resample_poly(samples, core.RATE, rate))[
        core.LEAD_IN :
    ]
    piano_roll = create_piano_roll(clip.read_notes(), 2 * len(spectra))[
        ::2, PIANO_PITCHES.start : PIANO_PITCHES.stop
    ]
    return Frames(spectra / np.percentile(spectra.sum(axis=1), 90), piano_roll)


def collect_other_piano_columns() -> tuple[list[tuple[Array, int]], Blocks]:
    """Returns single notes of the recorded pianos, and up to `POSTER_COLUMN_COUNT` spectra."""
    pianos = [
        instrument
        for instrument in load_basic_instruments()
        if instrument.kind is InstrumentKind.PIANO
    ]
    notes: list[tuple[Array, int]] = []
    blocks: Blocks = []
    remaining_count = POSTER_COLUMN_COUNT
    # The library has several versions of each piano. The most dissimilar come first.
    for piano in pianos[0:3:2] + pianos[4::3] + pianos[5::3]:
        for pitch in PIANO_PITCHES:
            if remaining_count > 0:
                notes.append((render_note(piano, pitch, seconds=5.5), pitch))
                blocks.append(
                    (
                        core.call("extractDictionaryColumns", Spectrum.LINEAR, notes[-1][0], pitch)[
                            :remaining_count
                        ],
                        pitch,
                    )
                )
                remaining_count -= len(blocks[-1][0])
    return notes, blocks


def collect_same_piano_columns(pieces: list[Frames], fallback_blocks: Blocks) -> Blocks:
    """Extracts each note's spectra from `pieces`, with a soft mask from KL-NMF templates.

    A pitch that they never play takes one note from `fallback_blocks`.
    """
    spectra = np.concatenate([piece.spectra for piece in pieces])
    piano_roll = np.concatenate([piece.piano_roll for piece in pieces])
    templates = np.array(
        [
            sum(block[:50].sum(axis=0) for block, pitch in fallback_blocks if pitch == target_pitch)
            for target_pitch in PIANO_PITCHES
        ]
    )
    prior = templates = templates / templates.sum(axis=1, keepdims=True)
    weights = piano_roll.astype(np.float32)
    for _ in range(20):
        weights *= (spectra / (weights @ templates + 1e-7)) @ templates.T
        templates = templates * (weights.T @ (spectra / (weights @ templates + 1e-7))) + 0.1 * prior
        templates /= templates.sum(axis=1, keepdims=True)

    ratios = spectra / (weights @ templates + 1e-7)
    blocks: Blocks = []
    for index, target_pitch in enumerate(PIANO_PITCHES):
        is_prominent = weights[:, index] > 0.1 * weights.sum(axis=1)
        columns = weights[is_prominent, index, None] * templates[index] * ratios[is_prominent]
        fallback_block = next(block for block, pitch in fallback_blocks if pitch == target_pitch)
        blocks.append(
            (
                columns / columns.sum(axis=1).max() if is_prominent.any() else fallback_block,
                target_pitch,
            )
        )
    return blocks
