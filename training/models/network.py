"""The core's residual message-passing network, evaluated densely on every cell of a grid."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.models.backprop import CellInputs, NativePass, is_native_pass_enabled

# A neighbour's offset, in frames and positions.
Offset = tuple[int, int]

MAX_QUANTIZATION_LEVELS = 127
# A sum over a frame's cells is far larger than one cell's values, so its weights have this scale.
FRAME_SUM_SCALE = 1 / 8
# The core's fixed-point activations saturate at 128. Larger values than this are penalised.
MAX_ACTIVATION = 64
RANGE_PENALTY_WEIGHT = 1e-2


@dataclass(frozen=True)
class BlockConfig:
    """One block, as in the core. Sizes are multiples of 8, and a block has at most 512 inputs."""

    offsets: Sequence[Offset]
    message_size: int
    # Nonzero adds pooled messages: in a sequence their mean within this radius in frames, and on a
    # grid their sum over the frame.
    context: int = 0


def get_time_offsets(*frames: int) -> list[Offset]:
    return [(frame, 0) for frame in frames]


def get_position_offsets(*positions: int, frame: int = 0) -> list[Offset]:
    return [(frame, position) for position in positions]


def get_diagonal_offsets(distance: int, *frames: int) -> list[Offset]:
    """Returns the cells `distance` positions below and above, at each of `frames`."""
    return [(frame, sign * distance) for frame in frames for sign in (-1, 1)]


def quantize_weights(weight: Tensor, levels: int) -> tuple[Tensor, Tensor]:
    """Returns integer weights, and each output's scale. Scales are bfloat16, so they compress."""
    scales = (weight.abs().amax(dim=1, keepdim=True) / levels).clamp(min=1e-12).bfloat16().float()
    return (weight / scales).round().clamp(-levels, levels), scales


class Layer(nn.Linear):
    """A linear layer with optional quantization-aware training.

    The weights of its last `frame_sum_size` inputs are scaled by `FRAME_SUM_SCALE`.
    """

    def __init__(self, input_count: int, output_count: int, frame_sum_size: int = 0) -> None:
        super().__init__(input_count, output_count)
        self.quantization_levels: int | None = None
        input_scales = torch.ones(input_count)
        input_scales[input_count - frame_sum_size :] = FRAME_SUM_SCALE
        self.register_buffer("input_scales", input_scales if frame_sum_size else None, False)

    def get_effective_weight(self) -> Tensor:
        """Returns the weight that the core uses, with a straight-through gradient."""
        weight = self.weight if self.input_scales is None else self.weight * self.input_scales
        if self.quantization_levels is None:
            return weight
        integers, scales = quantize_weights(weight.detach(), self.quantization_levels)
        return weight + (integers * scales - weight.detach())

    def forward(self, inputs: Tensor) -> Tensor:
        return functional.linear(inputs, self.get_effective_weight(), self.bias)


def set_quantization_levels(network: nn.Module, levels: int | None) -> None:
    """From now on, each weight is rounded to one of `levels` values either side of zero, if set."""
    for module in network.modules():
        if isinstance(module, Layer):
            module.quantization_levels = levels


def compute_range_penalty(activations: Tensor) -> Tensor:
    return (
        activations.abs().amax(-1).float() - MAX_ACTIVATION
    ).relu().mean() * RANGE_PENALTY_WEIGHT


def compute_moving_average(values: Tensor, radius: int) -> Tensor:
    """Averages along the frame axis, which is the second."""
    frames = torch.arange(values.shape[1], device=values.device)
    starts, ends = (frames - radius).clamp(min=0), (frames + radius + 1).clamp(max=len(frames))
    cumulative = functional.pad(values.float().cumsum(1), (0, 0, 0, 0, 1, 0))
    sums = cumulative.index_select(1, ends) - cumulative.index_select(1, starts)
    return (sums / (ends - starts)[:, None, None]).to(values.dtype)


def _get_shifted_slices(offset: int, size: int) -> tuple[slice, slice]:
    """Returns the cells of one axis that have a neighbour at `offset`, and those neighbours."""
    count = max(0, size - abs(offset))
    first_receiver, first_sender = max(0, -offset), max(0, offset)
    return slice(first_receiver, first_receiver + count), slice(first_sender, first_sender + count)


class _GatherNeighbours(torch.autograd.Function):
    """Concatenates each cell's state and its neighbours' messages.

    With autograd's own slicing, every slice would allocate a gradient of the full size.
    """

    @staticmethod
    def forward(context: Any, state: Tensor, messages: Tensor, offsets: Sequence[Offset]) -> Tensor:
        _, frame_count, position_count, message_size = messages.shape
        channel_count = state.shape[-1]
        copies = []
        for index, (frame_offset, position_offset) in enumerate(offsets):
            receivers, senders = zip(
                _get_shifted_slices(frame_offset, frame_count),
                _get_shifted_slices(position_offset, position_count),
                strict=True,
            )
            first_column = channel_count + index * message_size
            columns = slice(first_column, first_column + message_size)
            copies.append(((slice(None), *receivers, columns), (slice(None), *senders)))
        gathered = state.new_zeros(*state.shape[:-1], channel_count + len(copies) * message_size)
        gathered[..., :channel_count] = state
        for target, source in copies:
            gathered[target] = messages[source]
        context.layout = channel_count, messages.shape, copies
        return gathered

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        channel_count, message_shape, copies = context.layout
        message_gradient = gradient.new_zeros(message_shape)
        for target, source in copies:
            message_gradient[source].add_(gradient[target])
        return gradient[..., :channel_count], message_gradient, None


class Block(nn.Module):
    def __init__(self, config: BlockConfig, channel_count: int, is_grid: bool) -> None:
        super().__init__()
        self.config, self.is_grid = config, is_grid
        context_size = config.message_size * bool(config.context)
        input_count = channel_count + config.message_size * len(config.offsets) + context_size
        self.message = Layer(channel_count, config.message_size)
        self.hidden = Layer(input_count, channel_count, context_size * is_grid)
        self.update = Layer(channel_count, channel_count)
        # A deep residual network trains best from blocks that are close to the identity.
        self.update.weight.data *= 0.3

    def forward(self, state: Tensor) -> tuple[Tensor, Tensor | float]:
        """Returns the new state, and the range penalty of the pooled messages."""
        messages = self.message(state)
        gathered = _GatherNeighbours.apply(state, messages, self.config.offsets)
        weight, width = self.hidden.get_effective_weight(), gathered.shape[-1]
        hidden = functional.linear(gathered, weight[:, :width], self.hidden.bias)
        penalty: Tensor | float = 0.0
        if self.config.context:
            pooled = (
                messages.relu().sum(2, keepdim=True)
                if self.is_grid
                else compute_moving_average(messages.relu(), self.config.context)
            )
            penalty = compute_range_penalty(pooled)
            hidden = hidden + functional.linear(pooled, weight[:, width:])
        return state + self.update(hidden.relu()), penalty


class Network(nn.Module):
    """Maps (clip, frame, position, input) to (clip, frame, position, output).

    Unless `is_grid`, it is a sequence model with one position.
    """

    def __init__(
        self,
        input_count: int,
        channel_count: int,
        blocks: Sequence[BlockConfig],
        output_count: int,
        is_grid: bool = False,
    ) -> None:
        super().__init__()
        self.is_grid = is_grid
        self.input = Layer(input_count, channel_count)
        self.blocks = nn.ModuleList(Block(config, channel_count, is_grid) for config in blocks)
        self.output = Layer(channel_count, output_count)

    def run_native_pass(
        self, inputs: CellInputs, max_prune_logit: float = math.inf
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Returns by cell the outputs, prune logits and depth, and then the range penalty."""
        shape = [self.input.in_features, self.output.in_features, self.output.out_features]
        shape.append(self.is_grid)
        for config in (block.config for block in self.blocks):
            shape += [config.message_size, config.context, len(config.offsets)]
            shape += [value for offset in config.offsets for value in offset]
        layers = [module for module in self.modules() if isinstance(module, Layer)]
        parameters = torch.cat(
            [x for layer in layers for x in (layer.get_effective_weight().flatten(), layer.bias)]
        )
        outputs, prune_logits, depths, penalty = NativePass.apply(
            parameters, np.array(shape), inputs, [max_prune_logit, MAX_ACTIVATION]
        )
        return outputs, prune_logits, depths[:, 0], RANGE_PENALTY_WEIGHT * penalty[0, 0]

    def run_with_penalty(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the outputs, and a loss term that keeps activations in the fixed-point range."""
        if is_native_pass_enabled():
            taps = torch.arange(inputs[0, 0].numel()).view(inputs.shape[2:])
            cells = CellInputs(inputs.flatten(2), taps, torch.arange(inputs[..., 0].numel()))
            outputs, _, _, range_penalty = self.run_native_pass(cells)
            return outputs.view(*inputs.shape[:3], -1), range_penalty
        state, penalty = self.input(inputs).relu(), 0.0
        for block in self.blocks:
            state, block_penalty = block(state)
            penalty = penalty + block_penalty
        return self.output(state).float(), penalty + compute_range_penalty(state)

    def forward(self, inputs: Tensor) -> Tensor:
        return self.run_with_penalty(inputs)[0]

    def get_configuration(self) -> dict[str, object]:
        """Returns the architecture, for a manifest."""
        return {
            "inputs": self.input.in_features,
            "channels": self.input.out_features,
            "blocks": len(self.blocks),
            "outputs": self.output.out_features,
            "parameters": sum(parameter.numel() for parameter in self.parameters()),
        }
