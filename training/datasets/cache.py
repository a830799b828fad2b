"""A disk cache of prepared datasets. Arrays are memory-mapped, so all processes share one copy."""

import fcntl
import mmap
import pickle
import tempfile
from collections.abc import Callable
from pathlib import Path

from training.datasets.cache_key import compute_cache_key
from training.paths import TOOLCHAIN

CACHE_DIRECTORY = TOOLCHAIN / "datasets"
ALIGNMENT_BYTES = 64


def _write_entry(directory: Path, value: object) -> None:
    """Pickles `value` into `directory`, with its array buffers out of band in a separate file."""
    buffers: list[pickle.PickleBuffer] = []
    structure = pickle.dumps(value, protocol=5, buffer_callback=buffers.append)
    spans = []
    with (directory / "arrays").open("wb") as file:
        for buffer in buffers:
            spans.append((file.tell(), file.write(buffer.raw())))
            file.write(bytes(-file.tell() % ALIGNMENT_BYTES))
    (directory / "structure").write_bytes(pickle.dumps((structure, spans)))


def load_or_prepare[Value](prepare: Callable[[], Value], *source_directories: Path) -> Value:
    """Returns the cached result of `prepare`, which reads `source_directories`.

    It is recomputed when their pins or the code of `prepare`'s module change.
    """
    cache_key = compute_cache_key(prepare.__module__, source_directories)
    directory = CACHE_DIRECTORY / f"{prepare.__name__}-{cache_key}"
    CACHE_DIRECTORY.mkdir(exist_ok=True)
    # A second process that needs the same entry waits here, and then reads it.
    with directory.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not directory.exists():
            print(f"Preparing {prepare.__name__.replace('_', ' ')}", flush=True)
            prepared = prepare()
            temporary_directory = Path(tempfile.mkdtemp(dir=CACHE_DIRECTORY))
            _write_entry(temporary_directory, prepared)
            temporary_directory.rename(directory)
    structure, spans = pickle.loads((directory / "structure").read_bytes())
    with (directory / "arrays").open("rb") as file:
        arrays = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))
    value: Value = pickle.loads(
        structure, buffers=[arrays[offset : offset + size] for offset, size in spans]
    )
    return value
