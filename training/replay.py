"""Producer processes generate examples, and pass them through shared memory to replay buffers."""

import itertools
import math
import mmap
import multiprocessing
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from traceback import format_exc
from types import TracebackType

import numpy as np
import torch
from torch import Tensor

from training.core import Array
from training.rng import Rng
from training.trainer import DEVICE

# One array per field. Every example of a stream has the same shapes and types.
Example = tuple[Array, ...]

SLOTS_PER_PRODUCER = 24
MAX_FAILURE_COUNT = 50
POLL_INTERVAL_SECONDS = 0.02
# A buffer in main memory has this fraction of the capacity that it has on a GPU.
CPU_CAPACITY_FRACTION = 0.1


@dataclass(frozen=True)
class ExampleStream:
    # Returns None when a random draw yields no usable example.
    generate: Callable[[Rng], Example | None]
    # The number of examples that the replay buffer holds on a GPU.
    capacity: int
    # The stream's weight in the division of the producers' processor time.
    time_weight: float = 1


def _allocate_shared(shape: tuple[int, ...], dtype: np.dtype[np.generic]) -> Array:
    return np.frombuffer(mmap.mmap(-1, math.prod(shape) * dtype.itemsize), dtype).reshape(shape)


class ReplayBuffer:
    """The most recent examples of a stream. Each producer owns one row of the shared slots."""

    def __init__(self, template: Example, capacity: int, producer_count: int) -> None:
        shape = (producer_count, SLOTS_PER_PRODUCER)
        self._slots = [_allocate_shared((*shape, *field.shape), field.dtype) for field in template]
        self._is_slot_full = _allocate_shared(shape, np.dtype(bool))
        self.capacity, self.received_count = capacity, 0

    def allocate(self) -> None:
        """Call it after forking the producers, since CUDA does not survive a fork."""
        self._slot_tensors = [torch.from_numpy(slots).flatten(0, 1) for slots in self._slots]
        self.fields = [
            torch.zeros(self.capacity, *slots.shape[1:], dtype=slots.dtype, device=DEVICE)
            for slots in self._slot_tensors
        ]
        # A tensor, so that a captured graph reads its current value.
        self._size = torch.zeros((), device=DEVICE)

    def has_free_slot(self, producer_index: int) -> bool:
        return not self._is_slot_full[producer_index].all()

    def put_example(self, producer_index: int, example: Example) -> None:
        slot_index = int(self._is_slot_full[producer_index].argmin())
        for slots, values in zip(self._slots, example, strict=True):
            slots[producer_index, slot_index] = values
        self._is_slot_full[producer_index, slot_index] = True

    def receive_examples(self) -> None:
        """Moves the filled slots into the buffer, over its oldest examples."""
        is_slot_full = self._is_slot_full.reshape(-1)
        for slot_index in np.flatnonzero(is_slot_full):
            for field, slots in zip(self.fields, self._slot_tensors, strict=True):
                field[self.received_count % self.capacity].copy_(slots[slot_index])
            is_slot_full[slot_index] = False
            self.received_count += 1
        self._size.fill_(min(self.received_count, self.capacity))

    def sample_indices(self, count: int) -> Tensor:
        return (torch.rand(count, device=DEVICE) * (self._size - 0.01)).long()

    def sample_batch(self, count: int) -> list[Tensor]:
        indices = self.sample_indices(count)
        return [field.index_select(0, indices) for field in self.fields]


class ProducerPool:
    """A context in which `producer_count` processes fill one replay buffer per stream."""

    def __init__(
        self, streams: Mapping[str, ExampleStream], producer_count: int, seed: object
    ) -> None:
        self._streams, self._seed = streams, seed
        capacity_fraction = 1 if DEVICE.type == "cuda" else CPU_CAPACITY_FRACTION
        self.buffers = {}
        for name, stream in streams.items():
            # Generating the template also compiles the Numba functions once, before the fork.
            examples = (stream.generate(Rng("template", index)) for index in itertools.count())
            capacity = math.ceil(capacity_fraction * stream.capacity)
            self.buffers[name] = ReplayBuffer(
                next(filter(None, examples)), capacity, producer_count
            )
        context = multiprocessing.get_context("fork")
        self._processes = [
            context.Process(target=self._produce_examples, args=(index,), daemon=True)
            for index in range(producer_count)
        ]

    def __enter__(self) -> "ProducerPool":
        for process in self._processes:
            process.start()
        for buffer in self.buffers.values():
            buffer.allocate()
        return self

    def __exit__(
        self,
        error_type: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        for process in self._processes:
            process.terminate()
        counts = (f"{name} {buffer.received_count}" for name, buffer in self.buffers.items())
        print(f"Examples generated: {', '.join(counts)}", flush=True)

    def _produce_examples(self, producer_index: int) -> None:
        os.nice(10)
        rng = Rng(self._seed, producer_index)
        weighted_seconds, failure_count = dict.fromkeys(self._streams, 0.0), 0
        while True:
            names = [
                n for n, buffer in self.buffers.items() if buffer.has_free_slot(producer_index)
            ]
            if not names:
                time.sleep(POLL_INTERVAL_SECONDS)
                continue
            name, started = min(names, key=weighted_seconds.__getitem__), time.process_time()
            try:
                example = self._streams[name].generate(rng)
            except (ValueError, IndexError, ZeroDivisionError):
                # One degenerate random scene must not end hours of training.
                failure_count += 1
                if failure_count > MAX_FAILURE_COUNT:
                    raise
                print(f"Skipped an example of {name}: {format_exc()}", flush=True)
                continue
            if example and all(np.isfinite(field).all() for field in example):
                self.buffers[name].put_example(producer_index, example)
            seconds = time.process_time() - started
            weighted_seconds[name] += seconds / self._streams[name].time_weight

    def receive_examples(self, min_count: int = 0) -> None:
        """Fills the buffers from the producers, and waits until each has had `min_count`."""
        while True:
            if not all(process.is_alive() for process in self._processes):
                raise RuntimeError("A producer process failed. Its traceback is above.")
            for buffer in self.buffers.values():
                buffer.receive_examples()
            if all(buffer.received_count >= min_count for buffer in self.buffers.values()):
                return
            time.sleep(POLL_INTERVAL_SECONDS)
