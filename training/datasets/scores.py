"""OpenScore's songs and string quartets, with bars, staves, voices and spelling."""

import functools
import pickle
import zlib
from pathlib import Path

from training.datasets import music_xml
from training.datasets.cache import CACHE_DIRECTORY
from training.datasets.music_xml import Score, read_score
from training.paths import DATASET_SOURCES

SOURCE_DIRECTORY = DATASET_SOURCES / "OpenScore"
# One score in this many is in the validation split.
VALIDATION_MODULUS = 12


@functools.cache
def load_all_scores() -> list[Score]:
    """Parsing takes minutes, so the result is cached until the parser or the pins change."""
    paths = sorted(SOURCE_DIRECTORY.glob("*/scores/**/*.mxl"))
    if not paths:
        raise FileNotFoundError(
            f"Found no .mxl files in {SOURCE_DIRECTORY}. `npm run models` downloads them."
        )
    pins = [path.read_bytes() for path in sorted(SOURCE_DIRECTORY.glob("*.pins"))]
    cache_key = zlib.crc32(b"".join([Path(music_xml.__file__).read_bytes(), *pins]))
    cache_path = CACHE_DIRECTORY / f"scores-{cache_key:08x}.pickle"
    if not cache_path.exists():
        CACHE_DIRECTORY.mkdir(exist_ok=True)
        temporary_path = cache_path.with_suffix(".partial")
        temporary_path.write_bytes(pickle.dumps([read_score(path) for path in paths]))
        temporary_path.replace(cache_path)
    scores: list[Score] = pickle.loads(cache_path.read_bytes())
    return scores


def select_split(scores: list[Score], is_validation: bool) -> list[Score]:
    """Returns the training or the validation split, which is decided by a hash of the name."""
    return [
        score
        for score in scores
        if (zlib.crc32(score.name.encode()) % VALIDATION_MODULUS == 0) == is_validation
    ]


def load_scores(is_validation: bool = False) -> list[Score]:
    return select_split(load_all_scores(), is_validation)
