"""The gate and the decoder as the core runs them: only the cells that the gate opens are computed.

Every shape is static, so that a training step can be captured as a CUDA graph. A pruned cell is
therefore masked, where the core drops it.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from training import core
from training.core import PITCHES
from training.models.backprop import CellInputs, is_native_pass_enabled
from training.models.decoder.configs import DecoderConfig, GateConfig
from training.models.network import Block, Layer, Network, compute_range_penalty

GATE_CHANNEL_COUNT = 24
# The lookup grid is padded by more than the largest offset in frames, and in semitones.
GRID_MARGIN_FRAMES = 65
GRID_WIDTH = PITCHES + 32


class Gate(nn.Module):
    """Gives every cell of a frame a logit that it is part of a note."""

    def __init__(self, config: DecoderConfig) -> None:
        super().__init__()
        tap_indices = torch.from_numpy(core.locate_taps(config.gate_taps))
        self.register_buffer("tap_indices", tap_indices, persistent=False)
        self.input = Layer(len(config.gate_taps), GATE_CHANNEL_COUNT)
        self.output = Layer(GATE_CHANNEL_COUNT, 1)

    def forward(self, features: Tensor) -> Tensor:
        """Maps (…, feature) to (…, pitch)."""
        inputs = features.index_select(-1, self.tap_indices.flatten())
        hidden = self.input(inputs.unflatten(-1, self.tap_indices.shape)).relu()
        return self.output(hidden).squeeze(-1)


def open_cells(logits: Tensor, gate: GateConfig) -> Tensor:
    """Maps a gate's logits by (clip, frame, pitch) to the mask of open cells."""
    padded = functional.pad(logits > gate.threshold, (0, 0, gate.frames_after, gate.frames_before))
    return padded.unfold(1, gate.frames_before + gate.frames_after + 1, 1).any(-1)


class SparseCells:
    """The first `count` open cells of a (clip, frame, pitch) mask, padded with invalid cells."""

    def __init__(self, is_open: Tensor, count: int) -> None:
        clip_count, clip_frame_count, _ = is_open.shape
        device, is_open = is_open.device, is_open.flatten()
        ranks = is_open.cumsum(0) - 1
        # Every other cell is scattered to one extra slot, which is discarded.
        slots = torch.where(is_open & (ranks < count), ranks, count)
        flat_indices = torch.zeros(count + 1, dtype=torch.long, device=device)
        flat_indices.scatter_(0, slots, torch.arange(len(is_open), device=device))
        self.count, self.flat_indices = count, flat_indices[:count]
        self.is_valid = torch.arange(count, device=device) <= ranks[-1]
        # Frames are numbered through all the clips.
        self.frames, self.pitches = self.flat_indices // PITCHES, self.flat_indices % PITCHES
        self.frame_count = clip_count * clip_frame_count

        padded_frames = self.frames + (self.frames // clip_frame_count + 1) * GRID_MARGIN_FRAMES
        self._grid_indices = padded_frames * GRID_WIDTH + self.pitches
        grid_size = (self.frame_count + (clip_count + 2) * GRID_MARGIN_FRAMES) * GRID_WIDTH
        self._grid = torch.full((grid_size + 1,), count, dtype=torch.int32, device=device)
        targets = torch.where(self.is_valid, self._grid_indices, grid_size)
        self._grid.scatter_(0, targets, torch.arange(count, dtype=torch.int32, device=device))

    def find_neighbours(self, grid_offsets: Tensor) -> Tensor:
        """Returns the index of the cell at each offset from each cell, or `count` if closed."""
        indices = self._grid.index_select(0, (self._grid_indices[:, None] + grid_offsets).flatten())
        return torch.where(self.is_valid[:, None], indices.view(self.count, -1), self.count)


def _gather_rows(rows: Tensor, indices: Tensor) -> Tensor:
    """Moves 16 bytes per element, which is several times faster than gathering bfloat16 values."""
    return rows.view(torch.complex128).index_select(0, indices.flatten()).view(rows.dtype)


class _GatherMessages(torch.autograd.Function):
    """Neighbours are at fixed offsets, so the gradient is a gather at the opposite offsets."""

    @staticmethod
    def forward(context: Any, messages: Tensor, neighbours: Tensor, opposites: Tensor) -> Tensor:
        context.save_for_backward(opposites)
        padded = functional.pad(messages, (0, 0, 0, 1))
        return _gather_rows(padded, neighbours).view(len(messages), -1)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        (opposites,) = context.saved_tensors
        cell_count, offset_count = opposites.shape
        is_open = opposites < cell_count
        columns = torch.arange(offset_count, dtype=opposites.dtype, device=opposites.device)
        indices = torch.where(is_open, opposites * offset_count + columns, 0)
        rows = _gather_rows(gradient.contiguous().view(cell_count * offset_count, -1), indices)
        masked = rows.view(cell_count, offset_count, -1) * is_open[..., None]
        return masked.sum(1, dtype=gradient.dtype), None, None


class DecoderOutput(NamedTuple):
    # One row per cell.
    outputs: Tensor
    # Whether each cell is valid and was never pruned.
    is_active: Tensor
    # Before each block but the first: every cell's prune logit, and whether it was still active.
    prune_logits: Tensor
    prune_masks: Tensor
    range_penalty: Tensor


class Decoder(Network):
    def __init__(self, config: DecoderConfig) -> None:
        super().__init__(
            len(config.taps), config.channel_count, config.blocks, config.output_count, is_grid=True
        )
        self.config = config
        tap_indices = torch.from_numpy(core.locate_taps(config.taps))
        self.register_buffer("tap_indices", tap_indices, persistent=False)
        for block in self.blocks:
            offsets = [frames * GRID_WIDTH + pitches for frames, pitches in block.config.offsets]
            block.register_buffer("grid_offsets", torch.tensor(offsets), persistent=False)

    @staticmethod
    def _run_block(
        block: Block, state: Tensor, cells: SparseCells, is_sender: Tensor, is_active: Tensor
    ) -> tuple[Tensor, Tensor | float]:
        """A cell that this block prunes still sends its message, but is not in the frame's sum."""
        messages = block.message(state) * is_sender[:, None]
        neighbours = [cells.find_neighbours(sign * block.grid_offsets) for sign in (1, -1)]
        gathered = _GatherMessages.apply(messages, *neighbours)
        weight, channel_count = block.hidden.get_effective_weight(), state.shape[1]
        width = channel_count + gathered.shape[1]
        hidden = functional.linear(state, weight[:, :channel_count], block.hidden.bias)
        hidden = torch.addmm(hidden, gathered, weight[:, channel_count:width].T)
        penalty: Tensor | float = 0.0
        if block.config.context:
            sums = torch.zeros(cells.frame_count, messages.shape[1], device=state.device)
            sums = sums.index_add(0, cells.frames, (messages.relu() * is_active[:, None]).float())
            penalty = compute_range_penalty(sums)
            hidden = torch.addmm(hidden, sums.index_select(0, cells.frames), weight[:, width:].T)
        return state + block.update(hidden.relu()), penalty

    def _decode_natively(
        self, features: Tensor, cells: SparseCells, max_prune_logit: float
    ) -> DecoderOutput:
        inputs = CellInputs(features, self.tap_indices, cells.flat_indices[cells.is_valid])
        *rows, depths, penalty = self.run_native_pass(inputs, max_prune_logit)
        padding_count = cells.count - len(depths)
        outputs, prune_logits = (functional.pad(x, (0, 0, 0, padding_count)) for x in rows)
        block_indices = torch.arange(len(self.blocks))[:, None]
        is_updated = functional.pad(depths, (0, padding_count)) > block_indices
        return DecoderOutput(outputs, is_updated[-1], prune_logits.T[1:], is_updated[:-1], penalty)

    def decode_cells(
        self, features: Tensor, cells: SparseCells, max_prune_logit: Tensor | float
    ) -> DecoderOutput:
        """`features` is by (clip, frame, feature)."""
        if is_native_pass_enabled():
            return self._decode_natively(features, cells, float(max_prune_logit))
        frame_starts = features.shape[-1] * cells.frames[:, None]
        inputs = features.take(self.tap_indices.index_select(0, cells.pitches) + frame_starts)
        state, is_active, penalty = self.input(inputs).relu(), cells.is_valid, 0.0
        prune_logits, prune_masks = [], []
        for index, block in enumerate(self.blocks):
            is_sender = is_active
            if index > 0:
                prune_logits.append(state[:, 0].float())
                prune_masks.append(is_active)
                is_active = is_active & (prune_logits[-1] <= max_prune_logit)
            state, block_penalty = self._run_block(block, state, cells, is_sender, is_active)
            penalty = penalty + block_penalty
        return DecoderOutput(
            self.output(state).float(),
            is_active,
            torch.stack(prune_logits),
            torch.stack(prune_masks),
            penalty + compute_range_penalty(state * is_active[:, None]),
        )
