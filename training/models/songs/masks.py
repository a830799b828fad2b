"""The mask network, which divides each band among the voice, bass, drums and other sources."""

import numpy as np
import torch
from torch import Tensor

from training import core
from training.core import FRAME_RATE_HZ
from training.models.network import (
    BlockConfig,
    Network,
    get_diagonal_offsets,
    get_position_offsets,
    get_time_offsets,
)
from training.models.songs import note_errors
from training.models.songs.mixer import Mixer
from training.models.songs.stems import Stem, StemGroup, mix_with_noise
from training.replay import Example
from training.rng import Rng

POSITION_COUNT, HOP_SAMPLES = map(int, core.call("getSongGrids")[0, 3:])
WINDOW_SAMPLES = 4 * HOP_SAMPLES
BAND_EDGES = torch.from_numpy(core.call("getMaskBands")[0]).long()
BAND_BY_BIN = torch.repeat_interleave(BAND_EDGES.diff())
BAND_COUNT = len(BAND_EDGES) - 1
FEATURE_COUNT = 56

EXAMPLE_SECONDS = 3.2
FRAME_COUNT = round(EXAMPLE_SECONDS * FRAME_RATE_HZ)
BACKING_PROBABILITY = 0.22
# Errors are weighted by the mean spectrum to minus this power, so that the treble counts too.
WHITENING_EXPONENT = 0.25
# The ideal mask is clamped to this range, to fit 16 bits.
TARGET_RANGE = (-1.5, 2.5)
# Added to a group's error, relative to the mixture, since a nearly silent group has little to gain.
ERROR_FLOOR = 0.005
ABSENT_LOGIT = -1e4

_ADJACENT = get_position_offsets(-1, 1)


def create_network() -> Network:
    offsets = [
        get_time_offsets(-2, -1, 1, 2) + _ADJACENT,
        get_time_offsets(-1, 1) + get_position_offsets(-6, -3, 3, 6),
        get_time_offsets(-5, -3, 3, 5) + _ADJACENT,
        get_time_offsets(-10, 10) + get_position_offsets(-9, -2, 2, 9),
        get_time_offsets(-8, -2, 2, 8) + _ADJACENT,
        get_diagonal_offsets(1, -1, 1) + get_position_offsets(-4, 4),
        get_time_offsets(-1, 1) + get_position_offsets(-12, -5, 5, 12),
        get_time_offsets(-2, -1, 1, 2) + _ADJACENT,
    ]
    blocks = [BlockConfig(block_offsets, 24, context=1) for block_offsets in offsets]
    output_count = BAND_COUNT // POSITION_COUNT * len(StemGroup)
    return Network(FEATURE_COUNT, 112, blocks, output_count, is_grid=True)


def _compute_targets(stems: list[Stem], frame_count: int) -> list[Tensor]:
    """Returns `target`, `root_weight` and `residual`, by (frame, band, group) and by group.

    The error of a group's mask is sum((root_weight * (mask - target))²) + residual, as a fraction
    of the mixture's energy.
    """
    audio = np.zeros((len(StemGroup), len(stems[0].audio)), np.float32)
    for stem in stems:
        audio[stem.group] += stem.audio
    window = torch.hann_window(WINDOW_SAMPLES)
    spectra = torch.stft(
        torch.from_numpy(audio),
        WINDOW_SAMPLES,
        HOP_SAMPLES,
        window=window,
        center=False,
        return_complex=True,
    ).mT[:, :frame_count, : BAND_EDGES[-1]]
    mixture = spectra.sum(0, keepdim=True)
    products = torch.cat(
        [
            spectra.real**2 + spectra.imag**2,
            spectra.real * mixture.real + spectra.imag * mixture.imag,
        ]
    )
    sums = torch.zeros(*products.shape[:2], BAND_COUNT).index_add_(2, BAND_BY_BIN, products)
    energy, correlation = sums.permute(1, 2, 0).split(len(StemGroup), -1)
    mixture_energy = correlation.sum(-1, keepdim=True).clamp(min=1e-20)
    weights = (mixture_energy.mean(0) / mixture_energy.mean() + 1e-3) ** -WHITENING_EXPONENT
    weights = weights / (weights * mixture_energy).sum()
    target = (correlation / mixture_energy).clamp(*TARGET_RANGE)
    residual = (weights * (energy - target**2 * mixture_energy)).sum((0, 1)).clamp(min=0)
    return [target.half(), (weights * mixture_energy).sqrt().half(), residual]


def generate_example(rng: Rng, mixer: Mixer, dictionary: bytes, decoder: bytes) -> Example | None:
    """Returns features, the targets, and by group its presence and its loss weight.

    `decoder` transcribes backing tracks. Returns None for a mix with nothing to separate.
    """
    has_backing = rng.bernoulli(BACKING_PROBABILITY)
    stems = (
        mixer.draw_backed_singer(rng, EXAMPLE_SECONDS)
        if has_backing
        else mixer.draw_mix(rng, EXAMPLE_SECONDS, song_probability=0.95)
    )
    present = {StemGroup.OTHER, *(stem.group for stem in stems)}
    if len(present) == 1:
        return None
    audio = mix_with_noise(rng, stems)
    notes, curve = note_errors.simulate_song_notes(rng, stems, FRAME_COUNT)
    loss_weights = np.array([group in present for group in StemGroup], np.float32)
    if has_backing:
        # Only the voice is known apart from the rest, whichever groups the product would detect.
        loss_weights = np.array([2 * (group is StemGroup.VOICE) for group in StemGroup], np.float32)
        present |= {group for group in (StemGroup.BASS, StemGroup.DRUMS) if rng.bernoulli(0.6)}
        detected = core.detect_notes(dictionary, decoder, stems[0].audio)
        pitches = detected["pitch"] + detected["tuning"] / 100
        is_bass = (pitches < 48) & (StemGroup.BASS in present)
        groups = np.where(is_bass, StemGroup.BASS, StemGroup.OTHER)
        rows = np.stack([detected["start"], detected["end"], pitches, groups], 1)
        notes = note_errors.merge_notes([notes, rows[rng.numpy_generator.random(len(rows)) < 0.8]])
    table = core.call("extractMaskFeatures", audio, notes, curve, np.array(sorted(present)))
    features = torch.from_numpy(table).view(-1, POSITION_COUNT, FEATURE_COUNT).half()
    tensors = [features, *_compute_targets(stems, len(features))]
    is_present = np.array([group in present for group in StemGroup])
    return *(tensor.numpy() for tensor in tensors), is_present, loss_weights


def compute_loss(
    outputs: Tensor,
    target: Tensor,
    root_weight: Tensor,
    residual: Tensor,
    is_present: Tensor,
    loss_weights: Tensor,
) -> Tensor:
    """Returns the weighted mean of the groups' errors, in bels relative to the mixture."""
    masks = (outputs.view(target.shape) + ABSENT_LOGIT * ~is_present[:, None, None]).softmax(-1)
    errors = ((masks - target) * root_weight).square().sum((1, 2)) + residual
    return ((errors + ERROR_FLOOR).log10() * loss_weights).sum() / loss_weights.sum()
