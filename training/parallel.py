"""An order-preserving `map` over forked worker processes."""

import collections
import multiprocessing
import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any

PREFETCH_COUNT = 16

# Holds the mapped function inside a worker process.
_worker_function: list[Callable[[int], Any]] = []


def _initialize_worker(function: Callable[[int], Any]) -> None:
    _worker_function[:] = [function]


def _run_in_worker(index: int) -> bytes:
    """Pickles the result, since PyTorch would send each tensor as a shared file that stays open."""
    return pickle.dumps(_worker_function[0](index))


def prefetch_map[Result](
    function: Callable[[int], Result], indices: Iterable[int], worker_count: int
) -> Iterator[Result]:
    """Like `map`. The workers are forked, so `function` may be a closure."""
    if not worker_count:
        yield from map(function, indices)
        return
    pending: collections.deque[Future[bytes]] = collections.deque()
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(worker_count, context, _initialize_worker, (function,)) as pool:
        for index in indices:
            pending.append(pool.submit(_run_in_worker, index))
            if len(pending) > PREFETCH_COUNT:
                yield pickle.loads(pending.popleft().result())
        yield from (pickle.loads(future.result()) for future in pending)
