"""ctypes bindings of the C++ core, so that training uses exactly the product's features."""

import ctypes
from dataclasses import astuple, dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from training.paths import LIBRARY

Array = NDArray[Any]

_NOTE_FIELDS = ("start", "end", "release", "pitch", "velocity", "confidence", "cents", "tuning")
DETECTED_NOTE_DTYPE = np.dtype([*((name, "f4") for name in _NOTE_FIELDS), ("families", "f4", 4)])


class Spectrum(IntEnum):
    BANDS = 0
    LINEAR = 1


class Method(IntEnum):
    FULL = 0
    SVD = 1
    CUR = 2
    COLUMNS = 3
    SKELETON = 4


@dataclass(frozen=True)
class Reduction:
    """How a dictionary is reduced: the method, its rank, and the rows and columns sampled."""

    method: Method
    rank: int
    rows: int
    columns: int
    by_leverage: bool
    seed: int


class _Matrix(ctypes.Structure):
    """A row-major matrix, passed by value as `Input<T>` in the core."""

    _fields_ = [
        ("data", ctypes.c_void_p),
        ("row_count", ctypes.c_ssize_t),
        ("column_count", ctypes.c_ssize_t),
    ]


_Sink = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_ssize_t)

_FILE, _FLOATS, _INTS, _INT = np.uint8, np.float32, np.int32, int
# The parameters of each function in cpp/bindings/training_*.cpp, before the final `Sink`.
_SIGNATURES: dict[str, tuple[type, ...]] = {
    "getAnalysisGrid": (),
    "computeSpectra": (_INT, _FLOATS),
    "extractDictionaryColumns": (_INT, _FLOATS, _INT),
    "trainDictionary": (_INTS, _FLOATS, _INTS),
    "trainEigeninstruments": (_FILE, _INTS, _FLOATS, _INTS, _INT, _INT),
    "reduceDictionary": (_INTS, _FLOATS, _INTS),
    "solveActivations": (_FILE, _FLOATS, _INT),
    "locateTaps": (_INTS,),
    "extractDecoderFeatures": (_FILE, _INT, _FLOATS),
    "predictFrames": (_FILE, _FILE, _INT, _FLOATS),
    "detectNotes": (_FILE, _FILE, _INT, _FLOATS),
    "runNetwork": (_FILE, _FLOATS, _INT),
    "runForwardPass": (_INT, _INTS, _FLOATS, _FLOATS, _INTS, _INTS, _INT, _FLOATS),
    "runBackwardPass": (_INT, _FLOATS, _FLOATS, _FLOATS),
    "releasePass": (_INT,),
    "getRhythmGrid": (),
    "extractFrameFeatures": (_FLOATS, _FLOATS, _FILE, _INT),
    "extractCandidateFeatures": (_FILE, _FLOATS, _FLOATS, _FILE, _INT),
    "extractHarmonyInputs": (_FLOATS, _FLOATS, _FLOATS),
    "transcribeWithOnsetBands": (_FILE, _FILE, _FLOATS),
    "extractHandFeatures": (_FLOATS,),
    "extractLengthFeatures": (_FLOATS, _INTS, _FLOATS),
    "extractSpellingFeatures": (_FLOATS, _INTS),
    "getSongGrids": (),
    "extractDrumFeatures": (_FLOATS,),
    "extractF0Features": (_FLOATS,),
    "extractNoteTimbres": (_FILE, _FILE, _FLOATS),
    "getMaskBands": (),
    "extractMaskFeatures": (_FLOATS, _FLOATS, _FLOATS, _INTS),
}


def _load_library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(LIBRARY))
    for name, parameter_types in _SIGNATURES.items():
        function = getattr(library, name)
        argtypes = [ctypes.c_int if kind is int else _Matrix for kind in parameter_types]
        function.argtypes, function.restype = [*argtypes, _Sink], None
    return library


_library = _load_library()


def _convert_argument(argument: Array | bytes | int, parameter_type: type) -> Array | int:
    if isinstance(argument, int):
        return argument
    array = np.frombuffer(argument, np.uint8) if isinstance(argument, bytes) else argument
    return np.atleast_2d(np.ascontiguousarray(array, parameter_type))


def call_all(name: str, *arguments: Array | bytes | int) -> list[Array]:
    """Calls the core function `name`. Each result is a float matrix, or a file as a byte vector."""
    results: list[Array] = []

    def copy_result(data: int, row_count: int, column_count: int) -> None:
        is_file = column_count < 0
        result = (
            np.empty(row_count, np.uint8)
            if is_file
            else np.empty((row_count, column_count), np.float32)
        )
        ctypes.memmove(result.ctypes.data, data, result.nbytes)
        results.append(result)

    # This list keeps the converted arrays alive during the call.
    converted = [
        _convert_argument(*pair) for pair in zip(arguments, _SIGNATURES[name], strict=True)
    ]
    values = [
        item if isinstance(item, int) else _Matrix(item.ctypes.data, *item.shape)
        for item in converted
    ]
    getattr(_library, name)(*values, _Sink(copy_result))
    return results


def call(name: str, *arguments: Array | bytes | int) -> Array:
    """Calls a core function that has one result."""
    return call_all(name, *arguments)[0]


RATE, HOP, LEAD_IN, LOWEST_PITCH, PITCHES, BANDS_PER_SEMITONE = map(int, call("getAnalysisGrid")[0])
FRAME_RATE_HZ = RATE / HOP


def pitch_to_hz(pitch: Any) -> Any:
    return 440 * 2 ** ((pitch - 69) / 12)


def locate_taps(taps: Array) -> Array:
    """Returns, by pitch and tap, the index of that tap in a frame's feature vector."""
    return call("locateTaps", taps).astype(np.int64)


def compute_features(dictionary: bytes, audio: Array, is_live: bool = False) -> tuple[Array, Array]:
    """Returns each frame's feature vector, and its level in dBFS."""
    table = call("extractDecoderFeatures", dictionary, is_live, audio)
    return table[:, :-1], 20 * np.log10(table[:, -1])


def predict_frames(dictionary: bytes, decoder: bytes, audio: Array, is_live: bool = False) -> Array:
    """Returns, by frame and pitch: onset, frame, key-down, strength in dBFS, and each family."""
    table = call("predictFrames", dictionary, decoder, is_live, audio)
    return table.reshape(len(table), -1, PITCHES).transpose(0, 2, 1)


def detect_notes(dictionary: bytes, decoder: bytes, audio: Array, is_live: bool = False) -> Array:
    """Returns the product's notes, as an array of `DETECTED_NOTE_DTYPE`."""
    return call("detectNotes", dictionary, decoder, is_live, audio).view(DETECTED_NOTE_DTYPE)[:, 0]


def _learn_dictionary(name: str, reduction: Reduction, items: list[tuple[Array, int]]) -> bytes:
    lengths = np.array([len(values) for values, _ in items])
    spans = np.stack([np.cumsum(lengths) - lengths, lengths, [pitch for _, pitch in items]], axis=1)
    concatenated = np.concatenate([values for values, _ in items])
    return call(name, np.array(astuple(reduction)), concatenated, spans).tobytes()


def train_dictionary(reduction: Reduction, notes: list[tuple[Array, int]]) -> bytes:
    """Returns a dictionary file, from pairs of audio and MIDI pitch."""
    return _learn_dictionary("trainDictionary", reduction, notes)


def reduce_dictionary(reduction: Reduction, blocks: list[tuple[Array, int]]) -> bytes:
    """Returns a dictionary file, from pairs of linear spectra and MIDI pitch."""
    return _learn_dictionary("reduceDictionary", reduction, blocks)
