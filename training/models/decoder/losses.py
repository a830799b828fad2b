"""The losses of the gates and of the decoders, on batches from the replay buffer."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pad, smooth_l1_loss

from training.core import PITCHES
from training.models.decoder.configs import CLASS_NAMES, OUTPUT_NAMES, DecoderConfig
from training.models.decoder.examples import Label
from training.models.decoder.network import Decoder, DecoderOutput, Gate, SparseCells, open_cells
from training.replay import ReplayBuffer
from training.trainer import DEVICE, enable_mixed_precision

GATE_BATCH_FRAMES = 4096 if DEVICE.type == "cuda" else 192
CROP_COUNT, CROP_FRAMES = (24, 320) if DEVICE.type == "cuda" else (4, 160)
# Each crop moves the gate's threshold, and each batch the prune threshold, within these ranges. The
# shipped thresholds can then trade speed for recall.
GATE_JITTER_RANGE = (-0.4, 0.6)
PRUNE_LOGIT_RANGE = (2.8, 4.8)
PRUNING_START_PROGRESS = 0.01
DISTILLATION_WEIGHT = 0.6
# The onset, frame and key-down outputs.
DISTILLED_OUTPUT_COUNT = 3


def _get_rows(buffer: ReplayBuffer, decoder_index: int) -> tuple[Tensor, Tensor]:
    """Returns one decoder's features and labels by (clip, frame, …)."""
    return buffer.fields[2 * decoder_index], buffer.fields[2 * decoder_index + 1]


def _sample_uniform(bounds: tuple[float, float], *shape: int) -> Tensor:
    return bounds[0] + (bounds[1] - bounds[0]) * torch.rand(shape, device=DEVICE)


class GateLoss:
    def __init__(self, gate: Gate, buffer: ReplayBuffer, decoder_index: int) -> None:
        self.gate, self.buffer = gate, buffer
        self.features, self.labels = _get_rows(buffer, decoder_index)
        # The extreme pitches are rare, and without weights the gate would keep them closed.
        onset_counts = self.labels[..., Label.ONSET].sum((0, 1), dtype=torch.float32) + 1
        self.pitch_weights = (0.6 * onset_counts.mean() / onset_counts).clamp(1, 10)

    def compute_loss(self) -> Tensor:
        clips = self.buffer.sample_indices(GATE_BATCH_FRAMES)
        frames = torch.randint_like(clips, self.features.shape[1])
        labels = self.labels[clips, frames].float()
        onset, frame = labels[..., Label.ONSET], labels[..., Label.FRAME]
        # Missing a note is worse when few others sound.
        exposure = 1 + 6 / frame.sum(1, keepdim=True).clamp(min=1) ** 2
        # A closed onset loses a note, whereas a needlessly open cell only costs time.
        weights = 1 + self.pitch_weights * (1.5 * exposure * frame + 16 * onset)
        logits = self.gate(self.features[clips, frames].float())
        return binary_cross_entropy_with_logits(logits, (onset + frame > 0.3).float(), weights)


def _sum_cross_entropy(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")


def _compute_note_terms(result: DecoderOutput, labels: Tensor, targets: Tensor) -> list[Tensor]:
    """`targets` are the labels of the first outputs, possibly blended with the teacher's."""
    onset, frame, _, strength, family, is_needed, *_ = labels.T
    outputs, weights = result.outputs, result.is_active.float()
    strength_errors = smooth_l1_loss(outputs[:, 3], strength, reduction="none", beta=0.3)
    family_errors = cross_entropy(
        outputs[:, 4 : len(OUTPUT_NAMES)], family.long(), reduction="none"
    )
    # Pruning the cell of an onset loses a whole note.
    prune_weights = result.prune_masks * (1 + 4 * onset) / len(result.prune_logits)
    prune_targets = is_needed.expand_as(result.prune_logits)
    return [
        3 * _sum_cross_entropy(outputs[:, 0], targets[:, 0], weights * (1 + 0.5 * onset)),
        _sum_cross_entropy(outputs[:, 1], targets[:, 1], weights),
        0.4 * _sum_cross_entropy(outputs[:, 2], targets[:, 2], weights),
        3 * (weights * onset * strength_errors).sum(),
        0.2 * (weights * frame * family_errors).sum(),
        0.3 * _sum_cross_entropy(-result.prune_logits, prune_targets, prune_weights),
    ]


def _compute_class_term(result: DecoderOutput, labels: Tensor) -> Tensor:
    """Scores which classes play a cell, given that it has an onset or sounds. Several may."""
    shifts = torch.arange(len(CLASS_NAMES), device=labels.device)
    targets = (labels[:, Label.ONSET_CLASSES :, None].long() >> shifts) & 1
    logits = result.outputs[:, len(OUTPUT_NAMES) :].view(targets.shape)
    weights = torch.stack([0.6 * labels[:, Label.ONSET], 0.12 * labels[:, Label.FRAME]], 1)
    weights = weights * result.is_active[:, None] * targets.amax(-1)
    return _sum_cross_entropy(logits, targets.float(), weights[..., None])


class _Batch(NamedTuple):
    # By (crop, frame, feature).
    features: Tensor
    # By (crop, frame, pitch), before the threshold.
    gate_logits: Tensor
    # A row per cell, open or not.
    labels: Tensor


def _decode_batch(
    decoder: Decoder, batch: _Batch, max_prune_logit: Tensor | float
) -> tuple[DecoderOutput, SparseCells]:
    cell_count = 8 * round(CROP_COUNT * CROP_FRAMES * decoder.config.cells_per_frame / 8)
    cells = SparseCells(open_cells(batch.gate_logits, decoder.config.gate), cell_count)
    with enable_mixed_precision():
        return decoder.decode_cells(batch.features, cells, max_prune_logit), cells


@torch.no_grad()
def _predict_grid(teacher: Decoder, batch: _Batch) -> Tensor:
    """Returns by (crop, frame, pitch) the teacher's probabilities, and 1 where it has any."""
    result, cells = _decode_batch(teacher, batch, teacher.config.max_prune_logit)
    probabilities = pad(result.outputs[:, :DISTILLED_OUTPUT_COUNT].sigmoid(), (0, 1), value=1)
    grid = probabilities.new_zeros(cells.frame_count * PITCHES, probabilities.shape[1])
    grid.index_add_(0, cells.flat_indices, probabilities * result.is_active[:, None])
    return grid.view(CROP_COUNT, CROP_FRAMES, PITCHES, -1)


def _blend_targets(
    targets: Tensor, teacher_grid: Tensor, cells: SparseCells, config: DecoderConfig
) -> Tensor:
    def get_delayed_rows(delay_frames: int) -> Tensor:
        delayed = pad(teacher_grid, (0, 0, 0, 0, delay_frames, 0))[:, :CROP_FRAMES]
        return delayed.flatten(0, 2).index_select(0, cells.flat_indices)

    rows = get_delayed_rows(config.lag_frames)
    if config.onset_lead_frames:
        earlier_onsets = get_delayed_rows(config.lag_frames - 1)[:, 0]
        rows[:, 0].lerp_(earlier_onsets, config.onset_lead_frames)
    return targets.lerp(rows[:, :-1], DISTILLATION_WEIGHT * rows[:, -1:])


class DecoderLoss:
    """Trains decoders on labels, which are blended with the outputs of `teacher` if there is one.

    `decoders` and `gates` are in the order of the buffer's fields. The teacher reads the first.
    """

    def __init__(
        self,
        decoders: list[Decoder],
        gates: list[Gate],
        buffer: ReplayBuffer,
        teacher: Decoder | None,
    ) -> None:
        self.decoders, self.gates, self.buffer, self.teacher = decoders, gates, buffer, teacher
        # A tensor, so that a captured graph reads its current value.
        self.prune_logit_offset = torch.zeros((), device=DEVICE)

    def set_progress(self, progress: float) -> None:
        """Prunes nothing until the prune logits have had some training."""
        self.prune_logit_offset.fill_(0 if progress > PRUNING_START_PROGRESS else 100)

    @torch.no_grad()
    def _sample_batches(self) -> list[_Batch]:
        """Returns the same crops for each decoder."""
        clips = self.buffer.sample_indices(CROP_COUNT)
        max_start = min(field.shape[1] for field in self.buffer.fields) - CROP_FRAMES
        # Clamping oversamples the starts and the ends of clips.
        starts = torch.randint_like(clips, -80, max_start + 80).clamp(0, max_start)
        batches = []
        for decoder_index, gate in enumerate(self.gates):
            features, labels = _get_rows(self.buffer, decoder_index)
            first_rows = clips * features.shape[1] + starts
            rows = (first_rows[:, None] + torch.arange(CROP_FRAMES, device=DEVICE)).flatten()
            features = features.flatten(0, 1).index_select(0, rows).bfloat16()
            features = features.view(CROP_COUNT, CROP_FRAMES, -1)
            with enable_mixed_precision():
                gate_logits = gate(features) - _sample_uniform(GATE_JITTER_RANGE, CROP_COUNT, 1, 1)
            labels = labels.flatten(0, 1).index_select(0, rows).flatten(0, 1)
            batches.append(_Batch(features, gate_logits, labels))
        return batches

    def compute_losses(self) -> Tensor:
        batches, terms = self._sample_batches(), []
        teacher_grid = self.teacher and _predict_grid(self.teacher, batches[0])
        max_prune_logit = _sample_uniform(PRUNE_LOGIT_RANGE) + self.prune_logit_offset
        for decoder, batch in zip(self.decoders, batches, strict=True):
            result, cells = _decode_batch(decoder, batch, max_prune_logit)
            labels = batch.labels.index_select(0, cells.flat_indices).float()
            targets = labels[:, :DISTILLED_OUTPUT_COUNT]
            if teacher_grid is not None:
                targets = _blend_targets(targets, teacher_grid, cells, decoder.config)
            sums = _compute_note_terms(result, labels, targets)
            if decoder.config.has_classes:
                sums.append(_compute_class_term(result, labels))
            terms += [*(total / cells.count for total in sums), result.range_penalty]
        return torch.stack(terms)
