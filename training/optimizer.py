"""Muon for hidden matrices and Adam for the other parameters, safe to capture in a CUDA graph."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.95
NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.775, 2.0315)
NEWTON_SCHULZ_ITERATIONS = 5
# The RMS of a Muon update per unit of learning rate, which matches Adam's.
UPDATE_RMS = 0.2
MAX_GRADIENT_NORM = 1


def orthogonalize(matrices: Tensor) -> Tensor:
    """Moves the singular values of each matrix in a batch close to 1."""
    is_tall = matrices.shape[1] > matrices.shape[2]
    x = matrices.mT if is_tall else matrices
    x = (x / (x.norm(dim=(1, 2), keepdim=True) + 1e-12)).bfloat16()
    a, b, c = NEWTON_SCHULZ_COEFFICIENTS
    for _ in range(NEWTON_SCHULZ_ITERATIONS):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return (x.mT if is_tall else x).float()


class Optimizer:
    """Optimises `network`, whose last layer is `network.output`. Equal shapes share one batch."""

    def __init__(
        self, network: nn.Module, learning_rate: float, weight_decay: float = 0.02
    ) -> None:
        self.network, self.peak_learning_rate = network, learning_rate
        self.weight_decay = weight_decay
        self.parameters = list(network.parameters())
        device = self.parameters[0].device
        # A tensor, so that a captured graph reads its current value.
        self.learning_rate = torch.zeros((), device=device)
        matrices_by_shape, self.adam_parameters = defaultdict(list), []
        for parameter in self.parameters:
            if parameter.ndim == 2 and parameter is not network.output.weight:
                matrices_by_shape[parameter.shape].append(parameter)
            else:
                self.adam_parameters.append(parameter)
        self.matrix_groups = list(matrices_by_shape.values())
        self.momenta = [torch.zeros_like(torch.stack(group)) for group in self.matrix_groups]
        is_cuda = device.type == "cuda"
        self.adam = torch.optim.Adam(
            self.adam_parameters, self.learning_rate, (0.9, 0.99), fused=is_cuda, capturable=is_cuda
        )

    def set_learning_rate_scale(self, scale: float) -> None:
        self.learning_rate.fill_(self.peak_learning_rate * scale)

    @torch.no_grad()
    def step(self) -> None:
        """Applies the gradients. A non-finite gradient counts as zero."""
        nn.utils.clip_grad_norm_(self.parameters, MAX_GRADIENT_NORM)
        for group, momentum in zip(self.matrix_groups, self.momenta, strict=True):
            gradients = torch.stack([parameter.grad for parameter in group]).nan_to_num(0, 0, 0)
            momentum.lerp_(gradients, 1 - MOMENTUM)
            update = orthogonalize(gradients.lerp(momentum, MOMENTUM))
            update = update * (UPDATE_RMS * max(group[0].shape) ** 0.5)
            update = (update + self.weight_decay * torch.stack(group)) * self.learning_rate
            torch._foreach_sub_(group, list(update.unbind(0)))
        for parameter in self.adam_parameters:
            parameter.grad.nan_to_num_(0, 0, 0)
        self.adam.step()

    def get_state(self) -> dict[str, Any]:
        """Returns the network's weights and the optimiser's moments."""
        return {
            "weights": self.network.state_dict(),
            "momenta": self.momenta,
            "adam": self.adam.state_dict()["state"],
        }

    def load_state(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["weights"])
        for momentum, saved_momentum in zip(self.momenta, state["momenta"], strict=True):
            momentum.copy_(saved_momentum)
        self.adam.load_state_dict(self.adam.state_dict() | {"state": state["adam"]})
        # Loading replaces the learning-rate tensor with a copy.
        self.adam.param_groups[0]["lr"] = self.learning_rate
