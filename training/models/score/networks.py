"""The networks that choose each note's hand, written length and spelling."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from training.core import Array
from training.models.network import BlockConfig, Network, get_time_offsets
from training.trainer import DEVICE


def _score_binary(logits: Tensor, _: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    logits = logits.reshape(targets.shape)
    loss = functional.binary_cross_entropy_with_logits(logits, targets.float())
    return loss, (logits > 0) == targets.bool()


def _score_candidates(logits: Tensor, features: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Each target is the index of a candidate. Candidates whose features are zero are padding."""
    logits = logits.masked_fill(~features.any(-1), -1e4)
    return functional.cross_entropy(logits, targets), logits.argmax(-1) == targets


@dataclass(frozen=True)
class ClassifierConfig:
    channel_count: int
    blocks: Sequence[BlockConfig]
    # Takes logits, features and targets. Returns the loss, and which predictions are correct.
    score_logits: Callable[[Tensor, Tensor, Tensor], tuple[Tensor, Tensor]]
    batch_size: int
    step_count: int

    def evaluate_batch(
        self, network: Network, features: Array, targets: Array
    ) -> tuple[Tensor, Tensor]:
        """Returns `network`'s loss, and which of its predictions are correct."""
        inputs = torch.from_numpy(features).to(DEVICE).float()
        logits = network(inputs.reshape(len(inputs), -1, 1, inputs.shape[-1]))[..., 0, 0]
        return self.score_logits(logits, inputs, torch.from_numpy(targets).to(DEVICE).long())


# For each block, in notes: the distance of a near and a far neighbour, and the context's radius.
_HAND_LAYOUT = ((1, 2, 0), (1, 3, 40), (2, 5, 0), (4, 8, 12), (1, 2, 0))
_HAND_BLOCKS = [
    BlockConfig(get_time_offsets(-far, -near, near, far), 8, radius)
    for near, far, radius in _HAND_LAYOUT
]
# In the order of the file.
CLASSIFIERS = {
    "hands": ClassifierConfig(32, _HAND_BLOCKS, _score_binary, 40, 6000),
    "lengths": ClassifierConfig(48, [], _score_candidates, 512, 4000),
    "spelling": ClassifierConfig(24, [], _score_binary, 512, 3000),
}
