"""The timbre network: each note's program, and an embedding that clusters a source's notes."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training import core
from training.models.network import BlockConfig, Network
from training.models.songs.mixer import SCENE_SECONDS, Mixer, SceneKind
from training.models.songs.stems import Stem, StemGroup, mix_with_noise, sample_excerpt
from training.replay import Example
from training.rng import Rng

# The outputs are a logit per General MIDI program, one for a false note, and the embedding.
PROGRAM_COUNT = 128
EMBEDDING_SIZE = 15
FEATURE_COUNT = 76
# The first programs of keys, organs, guitars, basses, strings, voices, brass, reeds, flutes, synth
# leads and all the others, and then the false note.
FAMILY_FIRST_PROGRAMS = [0, 16, 24, 32, 40, 52, 56, 64, 72, 80, 88, PROGRAM_COUNT]
FAMILY_BY_PROGRAM = (
    np.searchsorted(FAMILY_FIRST_PROGRAMS, np.arange(PROGRAM_COUNT + 1), "right") - 1
)

SCENE_WEIGHTS: dict[SceneKind, float] = {"song": 5, "ensemble": 3.3, "solo": 1.7}
# Every clip gives this many notes, so that dense music does not outweigh a single line.
NOTES_PER_EXAMPLE = 48
MIN_OVERLAP_FRACTION = 0.4
# Real instruments differ from the samples, so the network must not rely closely on any one input.
INPUT_NOISE, INPUT_DROPOUT = 0.12, 0.05
# These map the cosine of two embeddings to the logit that their notes have one source.
COSINE_SCALE, NEUTRAL_COSINE = 6, 0.5


def create_network() -> Network:
    return Network(FEATURE_COUNT, 128, [BlockConfig([], 8)] * 3, PROGRAM_COUNT + 1 + EMBEDDING_SIZE)


def _find_source(stems: list[Stem], start: float, end: float, pitch: float) -> int:
    """Returns the stem whose note best overlaps a detected one, or -1. A common onset adds 0.5."""
    best_index, best_overlap = -1, MIN_OVERLAP_FRACTION
    for index, stem in enumerate(stems):
        notes = stem.notes[np.abs(stem.notes[:, 2] - pitch) < 0.8]
        if stem.group is StemGroup.DRUMS or not len(notes):
            continue
        overlaps = (np.minimum(notes[:, 1], end) - np.maximum(notes[:, 0], start)) / (end - start)
        overlaps += 0.5 * (np.abs(notes[:, 0] - start) < 0.05)
        if overlaps.max() > best_overlap:
            best_index, best_overlap = index, overlaps.max()
    return best_index


def generate_example(rng: Rng, mixer: Mixer, dictionary: bytes, decoder: bytes) -> Example | None:
    """Returns, for notes that `decoder` detects: features, program, stem index and family mask."""
    stems = mixer.draw_stems(rng, rng.choose_weighted(SCENE_WEIGHTS))
    stems = sample_excerpt(rng, stems, SCENE_SECONDS, 2 * rng.randint(0, 1))
    table = core.call("extractNoteTimbres", dictionary, decoder, mix_with_noise(rng, stems))
    if len(table) < 2:
        return None
    table = table[rng.numpy_generator.integers(len(table), size=NOTES_PER_EXAMPLE)]
    sources = np.array([_find_source(stems, *row) for row in table[:, :3]])
    programs = np.array([*(stem.program for stem in stems), PROGRAM_COUNT])[sources]
    is_same_family = FAMILY_BY_PROGRAM[programs, None] == FAMILY_BY_PROGRAM
    return table[:, None, 3:].astype(np.float16), programs, sources, is_same_family


def augment_features(features: Tensor) -> Tensor:
    """Part of the noise is common to a clip, as the character of a room or an instrument is."""
    noise = torch.randn_like(features) + torch.randn_like(features[:, :1])
    return (features + INPUT_NOISE * noise) * (torch.rand_like(features) > INPUT_DROPOUT)


def compute_loss(
    outputs: Tensor, programs: Tensor, sources: Tensor, is_same_family: Tensor
) -> Tensor:
    logits, embeddings = outputs[:, :, 0].split([PROGRAM_COUNT + 1, EMBEDDING_SIZE], -1)
    program_loss = functional.cross_entropy(logits.flatten(0, 1), programs.flatten())
    family_loss = -((logits.softmax(-1) * is_same_family).sum(-1) + 1e-6).log().mean()

    embeddings = functional.normalize(embeddings, dim=-1)
    pair_logits = COSINE_SCALE * (embeddings @ embeddings.mT - NEUTRAL_COSINE)
    is_same_source = (sources[:, :, None] == sources[:, None]).float()
    is_real_pair = ((sources[:, :, None] >= 0) & (sources[:, None] >= 0)).float()
    pair_loss = functional.binary_cross_entropy_with_logits(
        pair_logits, is_same_source, is_real_pair
    )
    return 0.5 * program_loss + family_loss + 3 * pair_loss
