"""A scene as labelled stems, and augmentations that make many different mixes of it."""

import dataclasses
import math
from dataclasses import dataclass
from enum import IntEnum

import numba
import numpy as np

from training.core import FRAME_RATE_HZ, HOP, RATE, Array
from training.rng import Rng, compute_rms, db_to_gain
from training.synthesis.audio.recorded_vocals import VOICE_PROGRAM
from training.synthesis.scene import Part, Scene

BASS_PROGRAMS = range(32, 40)
SCENE_RMS = 0.1
# An excerpt starts exactly on a drum hit with this probability, as a loop or an edited song does.
START_ON_HIT_PROBABILITY = 0.2
EQUALISER_BANDS_HZ = ((50, 300), (300, 2000), (2000, 7000))


class StemGroup(IntEnum):
    """As in the core."""

    VOICE = 0
    BASS = 1
    OTHER = 2
    DRUMS = 3


@dataclass
class Stem:
    group: StemGroup
    program: int
    audio: Array
    # Rows of start and end in seconds, fractional pitch or drum note, and velocity.
    notes: Array
    # For the lead singer, the pitch in each frame, or 0.
    pitch_curve: Array | None = None


def _get_group(part: Part) -> StemGroup:
    if part.role == "drums":
        return StemGroup.DRUMS
    if part.program == VOICE_PROGRAM and part.pitch_curve is not None:
        return StemGroup.VOICE
    return StemGroup.BASS if part.program in BASS_PROGRAMS else StemGroup.OTHER


def split_scene(scene: Scene) -> list[Stem]:
    """Only the first singer is the lead, and keeps a pitch curve."""
    gain = SCENE_RMS / compute_rms(scene.audio)
    lead = next((part for part in scene.parts if _get_group(part) is StemGroup.VOICE), None)
    stems = []
    for part in scene.parts:
        pitches = part.notes["pitch"] + scene.tuning * (part.role != "drums")
        notes = np.stack(
            [part.notes["start"], part.notes["end"], pitches, part.notes["velocity"]], 1
        )
        audio, pitch_curve = gain * part.audio, part.pitch_curve if part is lead else None
        stems.append(Stem(_get_group(part), part.program, audio, notes, pitch_curve))
    return stems


def _design_peaking_filter(hz: float, gain_db: float, width: float) -> list[float]:
    """Returns one second-order section, from Bristow-Johnson's formulae."""
    amplitude, angle = 10 ** (gain_db / 40), 2 * math.pi * hz / RATE
    alpha, cosine = width * math.sin(angle), -2 * math.cos(angle)
    numerator = [1 + alpha * amplitude, cosine, 1 - alpha * amplitude]
    denominator = [1 + alpha / amplitude, cosine, 1 - alpha / amplitude]
    return [value / denominator[0] for value in [*numerator, *denominator]]


@numba.njit(cache=True, fastmath=True)
def _resample_and_filter(audio: Array, speed: float, sections: Array, sample_count: int) -> Array:
    """Reads `audio` at `speed` through the second-order `sections`, and preserves its energy."""
    result = np.zeros(sample_count, np.float32)
    states = np.zeros((len(sections), 2))
    input_energy = output_energy = 1e-12
    for n in range(min(sample_count, int((len(audio) - 2) / speed))):
        index = int(n * speed)
        # The constant keeps silence clear of denormal numbers.
        value = audio[index] + (n * speed - index) * (audio[index + 1] - audio[index]) + 1e-9
        input_energy += value * value
        for k in range(len(sections)):
            output = sections[k, 0] * value + states[k, 0]
            states[k, 0] = sections[k, 1] * value - sections[k, 4] * output + states[k, 1]
            states[k, 1] = sections[k, 2] * value - sections[k, 5] * output
            value = output
        output_energy += value * value
        result[n] = value
    return result * np.float32(math.sqrt(input_energy / output_energy))


def _augment_stem(rng: Rng, stem: Stem, start: float, sample_count: int, speed: float) -> Stem:
    """Plays `stem` from `start` seconds at `speed`, with a random equaliser and gain."""
    sections = [
        _design_peaking_filter(rng.log_uniform(*band), rng.gauss(0, 5), rng.uniform(0.4, 1.2))
        for band in EQUALISER_BANDS_HZ
    ]
    source = stem.audio[int(start * RATE) :][: int(sample_count * speed) + 4].astype(np.float32)
    audio = _resample_and_filter(source, speed, np.array(sections), sample_count)
    audio *= float(db_to_gain(rng.gauss(0, 2.5)))
    shift = 12 * math.log2(speed)
    notes = stem.notes.copy()
    notes[:, :2] = (notes[:, :2] - start) / speed
    notes[:, 2] += shift * (stem.group is not StemGroup.DRUMS)
    notes = notes[(notes[:, 1] > 0) & (notes[:, 0] < sample_count / RATE)]
    curve = stem.pitch_curve
    if curve is not None:
        frames = np.rint(start * FRAME_RATE_HZ + np.arange(sample_count // HOP) * speed).astype(int)
        curve = np.append(curve, 0)[np.minimum(frames, len(curve))]
        curve = np.where(curve > 0, curve + shift, 0)
    return dataclasses.replace(stem, audio=audio, notes=notes, pitch_curve=curve)


def sample_excerpt(
    rng: Rng, stems: list[Stem], seconds: float, max_shift_semitones: float = 2
) -> list[Stem]:
    """Returns a random excerpt at a random speed, with a new balance and tone."""
    sample_count = round(seconds * RATE)
    speed = 2 ** (rng.uniform(-max_shift_semitones, max_shift_semitones) / 12)
    start = rng.uniform(0, max(0, len(stems[0].audio) - sample_count * speed) / RATE)
    hit_times = [t for stem in stems if stem.group is StemGroup.DRUMS for t in stem.notes[:, 0]]
    if rng.bernoulli(START_ON_HIT_PROBABILITY):
        # The hits of one beat are a few milliseconds apart, and the excerpt includes them all.
        last = max((time for time in hit_times if time <= start), default=start)
        start = min((time for time in hit_times if last - 0.04 < time <= last), default=start)
    return [_augment_stem(rng, stem, start, sample_count, speed) for stem in stems]


def sum_stems(stems: list[Stem]) -> Array:
    return np.asarray(sum(stem.audio for stem in stems), np.float32)


def replace_group(
    rng: Rng, stems: list[Stem], replacements: list[Stem], min_level_db: float = -8
) -> list[Stem]:
    """Swaps in `replacements`, all of one group, at `min_level_db` to 1 dB relative to the rest."""
    others = [stem for stem in stems if stem.group is not replacements[0].group]
    replacement_rms = compute_rms(sum_stems(replacements))
    if not others or replacement_rms < 0.1 * SCENE_RMS:
        return stems
    level = compute_rms(sum_stems(others)) * float(db_to_gain(rng.uniform(min_level_db, 1)))
    gain = level / replacement_rms
    return others + [dataclasses.replace(stem, audio=gain * stem.audio) for stem in replacements]


def mix_with_noise(rng: Rng, stems: list[Stem]) -> Array:
    """Returns the sum of `stems` over a noise floor."""
    audio = sum_stems(stems)
    noise_rms = compute_rms(audio) * float(db_to_gain(rng.uniform(-70, -35)))
    return audio + noise_rms * rng.sample_normal(len(audio))
