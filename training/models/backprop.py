"""A network's forward and backward pass in cpp/backprop, which replaces PyTorch's on a CPU."""

import itertools
import weakref
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from training import core
from training.core import Array

_pass_keys = itertools.count()


class CellInputs(NamedTuple):
    # By (clip, frame, feature).
    features: Tensor
    # By (position, input), the feature that a cell reads.
    tap_indices: Tensor
    # The cells to compute, as indices into (clip, frame, position).
    flat_indices: Tensor


def is_native_pass_enabled() -> bool:
    """The native pass has bfloat16 operands, so it stands in for mixed precision only."""
    return bool(torch.is_autocast_enabled("cpu"))


class NativePass(torch.autograd.Function):
    """Returns the fields of `NetworkOutputs`. `shape` is as `parseNetworkShape` reads it."""

    @staticmethod
    def forward(
        context: Any, parameters: Tensor, shape: Array, inputs: CellInputs, limits: list[float]
    ) -> tuple[Tensor, ...]:
        context.key = next(_pass_keys)
        weakref.finalize(context, core.call_all, "releasePass", context.key)
        results = core.call_all(
            "runForwardPass",
            context.key,
            shape,
            parameters.numpy(),
            inputs.features.flatten(0, 1).float().numpy(),
            inputs.tap_indices.numpy(),
            inputs.flat_indices.numpy(),
            inputs.features.shape[1],
            np.array(limits),
        )
        return tuple(map(torch.from_numpy, results))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None, None]:
        outputs, prune_logits, _, penalty = (gradient.numpy() for gradient in gradients)
        gradient = core.call("runBackwardPass", context.key, outputs, prune_logits, penalty)
        return torch.from_numpy(gradient[0]), None, None, None
