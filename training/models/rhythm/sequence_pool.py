"""Sequences of beats that are generated once, and batched without padding."""

import bisect
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor

from training.core import Array
from training.rng import Rng

# Inputs as float16 and targets, each with a row per beat.
BeatSequence = tuple[Array, Array]

CROP_LENGTHS = (12, 18, 26, 36, 48, 64)


class SequencePool:
    """Groups sequences by the longest of `CROP_LENGTHS` that they have.

    Padding would dilute the networks' context means, which it never does in the core.
    """

    def __init__(self, sequences: Iterable[BeatSequence]) -> None:
        self.groups: dict[int, list[BeatSequence]] = defaultdict(list)
        for sequence in sequences:
            if index := bisect.bisect_right(CROP_LENGTHS, len(sequence[0])):
                self.groups[CROP_LENGTHS[index - 1]].append(sequence)

    def sample_batch(self, rng: Rng, beat_count: int) -> tuple[Tensor, Tensor]:
        """Returns about `beat_count` beats, as (sequence, beat, 1, input) and their targets."""
        length = rng.choose_weighted({key: len(group) for key, group in self.groups.items()})
        inputs, targets = [], []
        for features, labels in rng.choices(self.groups[length], k=beat_count // length):
            first = rng.randint(0, len(features) - length)
            inputs.append(features[first : first + length])
            targets.append(labels[first : first + length])
        batch = torch.from_numpy(np.stack(inputs)).float()
        return batch[:, :, None], torch.from_numpy(np.stack(targets))
