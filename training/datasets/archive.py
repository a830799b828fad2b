"""A compressed copy of the training split, for a machine that has no access to its sources.

It is a pickle whose audio arrays are stored as Ogg Vorbis, at about a tenth of their size.
"""

import copy
import io
import json
import lzma
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from training.core import Array
from training.datasets.instrument import SAMPLE_RATE, Instrument
from training.datasets.sample_library import SampleLibrary, load_sample_library
from training.datasets.speech import ENVELOPE_BINS

STRUCTURE_FILE = "library.pickle.xz"
CHUNK_SAMPLES = 300 * SAMPLE_RATE
GAP_SAMPLES = 1024
COMPRESSION_LEVEL = 0.6
# libsndfile's Vorbis encoder overflows the stack on longer writes.
WRITE_BLOCK_SAMPLES = 32768
ENVELOPE_STEP_DB, ENVELOPE_ZERO_DB_STEP = 0.75, 200
# Samples are cut where they fall below this fraction of their peak, but not before this length.
SILENCE_THRESHOLD, MIN_SAMPLE_SECONDS = 3e-4, 1.5

# The chunk index, offset, length and peak of one audio array.
AudioReference = tuple[int, int, int, float]


def _compact_instrument(instrument: Instrument) -> None:
    """Trims silence, and keeps a quarter of a rendered instrument's samples, which are alike."""
    pitches = sorted({round(sample.pitch) for sample in instrument.samples})[::2]
    velocities = sorted({sample.velocity for sample in instrument.samples})
    if instrument.is_from_soundfont or not instrument.is_recorded:
        instrument.samples = [
            sample
            for sample in instrument.samples
            if round(sample.pitch) in pitches
            and (pitches.index(round(sample.pitch)) + velocities.index(sample.velocity))
            % min(2, len(velocities))
            == 0
        ]
    for sample in instrument.samples:
        magnitudes = np.abs(sample.audio.astype(np.float32))
        length = np.flatnonzero(magnitudes > SILENCE_THRESHOLD * magnitudes.max())[-1] + 1
        sample.audio = sample.audio[: max(length, round(MIN_SAMPLE_SECONDS * SAMPLE_RATE))]


def _quantize_envelopes(envelopes: Array) -> bytes:
    """Stores levels as differences along frequency, which compress well."""
    steps = 20 * np.log10(envelopes + 1e-7) / ENVELOPE_STEP_DB + ENVELOPE_ZERO_DB_STEP
    return np.diff(steps.round().clip(0, 255).astype(np.uint8), prepend=np.uint8(0)).tobytes()


def _restore_envelopes(data: bytes) -> Array:
    steps = np.frombuffer(data, np.uint8).reshape(-1, ENVELOPE_BINS).cumsum(1, dtype=np.uint8)
    levels_db = (np.arange(256, dtype=np.float32) - ENVELOPE_ZERO_DB_STEP) * ENVELOPE_STEP_DB
    return np.asarray((10 ** (levels_db / 20))[steps])


class _ArchivePickler(pickle.Pickler):
    """Collects the audio arrays, which are the float16 vectors, in `chunks`."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, protocol=4)
        self.chunks: list[list[tuple[Array, float]]] = [[]]
        self._references: dict[tuple[int, int], AudioReference] = {}
        self._offset = 0

    def persistent_id(self, item: object) -> AudioReference | bytes | None:
        if not isinstance(item, np.ndarray):
            return None
        if item.shape[1:] == (ENVELOPE_BINS,):
            return _quantize_envelopes(item)
        if item.dtype != np.float16 or item.ndim != 1:
            return None
        key = (item.ctypes.data, len(item))
        if key not in self._references:
            if self._offset > CHUNK_SAMPLES:
                self.chunks.append([])
                self._offset = 0
            peak = float(np.abs(item.astype(np.float32)).max()) + 1e-9
            self._references[key] = (len(self.chunks) - 1, self._offset, len(item), peak)
            self.chunks[-1].append((item, peak))
            self._offset += len(item) + GAP_SAMPLES
        return self._references[key]


class _ArchiveUnpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, chunks: list[Array]) -> None:
        super().__init__(file)
        self._chunks = chunks

    def persistent_load(self, reference: AudioReference | bytes) -> Array:
        if isinstance(reference, bytes):
            return _restore_envelopes(reference)
        chunk_index, offset, length, peak = reference
        return self._chunks[chunk_index][offset : offset + length] * np.float32(peak)


def _write_chunk(path: Path, arrays: list[tuple[Array, float]]) -> None:
    samples = np.concatenate(
        [np.pad(audio.astype(np.float32) / peak, (0, GAP_SAMPLES)) for audio, peak in arrays]
    )
    with soundfile.SoundFile(
        path, "w", SAMPLE_RATE, 1, compression_level=COMPRESSION_LEVEL
    ) as file:
        for start in range(0, len(samples), WRITE_BLOCK_SAMPLES):
            file.write(samples[start : start + WRITE_BLOCK_SAMPLES])


def write_training_archive(directory: Path, provenance: dict[str, Any]) -> None:
    """Writes into `directory`, which must not exist."""
    directory.mkdir(parents=True)
    library = copy.copy(load_sample_library())
    for instrument in set(library.instruments):
        _compact_instrument(instrument)
    structure = io.BytesIO()
    pickler = _ArchivePickler(structure)
    pickler.dump(library)
    (directory / STRUCTURE_FILE).write_bytes(lzma.compress(structure.getvalue(), preset=1))
    (directory / "provenance.json").write_text(json.dumps(provenance))
    paths = [directory / f"{index:04}.ogg" for index in range(len(pickler.chunks))]
    with ThreadPoolExecutor() as pool:
        list(pool.map(_write_chunk, paths, pickler.chunks))


def load_training_library(archive_directory: Path | None) -> SampleLibrary:
    """Loads the training split from an archive, or without one from the installed datasets."""
    if archive_directory is None:
        return load_sample_library()
    paths = sorted(archive_directory.glob("*.ogg"))
    with ThreadPoolExecutor() as pool:
        chunks = list(pool.map(lambda path: soundfile.read(path, dtype="float32")[0], paths))
    structure = io.BytesIO(lzma.decompress((archive_directory / STRUCTURE_FILE).read_bytes()))
    library: SampleLibrary = _ArchiveUnpickler(structure, chunks).load()
    return library
