"""The f0 network: the pitch of the lead singer and of the bass, at each time step."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training import core
from training.core import BANDS_PER_SEMITONE, FRAME_RATE_HZ, LEAD_IN, Array
from training.models.network import (
    BlockConfig,
    Network,
    get_diagonal_offsets,
    get_position_offsets,
    get_time_offsets,
)
from training.models.songs.mixer import Mixer
from training.models.songs.stems import Stem, StemGroup, mix_with_noise
from training.replay import Example
from training.rng import Rng

FRAMES_PER_STEP, LOWEST_PITCH, PITCH_COUNT = map(int, core.call("getSongGrids")[0, :3])
# The voice and the bass.
TRACK_COUNT = 2
FEATURE_COUNT = 72
BAND_PITCHES = LOWEST_PITCH + (np.arange(PITCH_COUNT * BANDS_PER_SEMITONE) - 1) / BANDS_PER_SEMITONE

EXAMPLE_SECONDS = 4
BACKING_PROBABILITY = 0.25
# The standard deviation of the Gaussian label around the true pitch.
LABEL_SIGMA_SEMITONES = 0.33
POSITIVE_WEIGHT = 2


def create_network() -> Network:
    offsets = [
        get_time_offsets(-2, -1, 1, 2) + get_diagonal_offsets(1, -1, 1),
        get_time_offsets(-1, 1) + get_position_offsets(-19, -12, -7, 7, 12, 19),
        get_diagonal_offsets(1, -2, 2) + get_diagonal_offsets(2, -4, 4),
        get_time_offsets(-6, -3, 3, 6) + get_position_offsets(-12, -1, 1, 12),
        get_time_offsets(-12, -2, 2, 12) + get_diagonal_offsets(1, -7, 7),
        get_position_offsets(-24, -12, -5, -2, 2, 5, 12, 24),
        get_time_offsets(-16, -8, 8, 16) + get_diagonal_offsets(1, -1, 1),
        get_time_offsets(-2, -1, 1, 2) + get_position_offsets(-12, -1, 1, 12),
    ]
    blocks = [BlockConfig(block_offsets, 16, context=1) for block_offsets in offsets]
    network = Network(FEATURE_COUNT, 64, blocks, TRACK_COUNT * BANDS_PER_SEMITONE, is_grid=True)
    # Nearly every label is zero.
    network.output.bias.data.fill_(-4)
    return network


def get_reference_pitches(stems: list[Stem], frame_count: int) -> Array:
    """Returns the pitch of the voice and of the bass in each frame of the analysis, or 0."""
    pitches = np.zeros((TRACK_COUNT, frame_count))
    for stem in stems:
        if stem.pitch_curve is not None:
            pitches[0, LEAD_IN : LEAD_IN + len(stem.pitch_curve)] = stem.pitch_curve
        for start, end, pitch, _ in stem.notes if stem.group is StemGroup.BASS else []:
            first, last = (max(0, round(time * FRAME_RATE_HZ)) for time in (start, end))
            pitches[1, LEAD_IN + first : LEAD_IN + last] = pitch
    pitches[:, LEAD_IN + len(stems[0].audio) // core.HOP :] = 0
    return pitches


def generate_example(rng: Rng, mixer: Mixer) -> Example:
    """Returns features, labels by (step, pitch, track, band), and each track's loss weight."""
    has_backing = rng.bernoulli(BACKING_PROBABILITY)
    stems = (
        mixer.draw_backed_singer(rng, EXAMPLE_SECONDS)
        if has_backing
        else mixer.draw_mix(rng, EXAMPLE_SECONDS, song_probability=0.8)
    )
    table = core.call("extractF0Features", mix_with_noise(rng, stems))
    features = table.reshape(-1, PITCH_COUNT, FEATURE_COUNT)
    pitches = get_reference_pitches(stems, len(features) * FRAMES_PER_STEP)
    distances = ((pitches[..., None] - BAND_PITCHES) / LABEL_SIGMA_SEMITONES).clip(-6, 6)
    shape = (TRACK_COUNT, -1, FRAMES_PER_STEP, PITCH_COUNT, BANDS_PER_SEMITONE)
    labels = np.exp(-0.5 * distances**2).reshape(shape).mean(2).transpose(1, 2, 0, 3)
    steps = slice(1, (round(EXAMPLE_SECONDS * FRAME_RATE_HZ) + LEAD_IN) // FRAMES_PER_STEP)
    # A backing's bass line is unknown.
    track_weights = np.array([1, not has_backing], np.float32)
    return (
        *(torch.from_numpy(values[steps]).half().numpy() for values in (features, labels)),
        track_weights,
    )


def compute_loss(outputs: Tensor, labels: Tensor, track_weights: Tensor) -> Tensor:
    labels = labels.float()
    weights = (1 + (POSITIVE_WEIGHT - 1) * labels) * track_weights[:, None, None, :, None]
    return 50 * functional.binary_cross_entropy_with_logits(
        outputs.view(labels.shape), labels, weights
    )
