"""Renders drum parts on a kit that is assembled, tuned and balanced at random for each scene."""

import numpy as np
from scipy.signal import lfilter

from training.core import RATE, Array
from training.datasets.drums import HI_HATS, Drum, DrumNote
from training.datasets.instrument import SAMPLE_RATE
from training.rng import Rng, db_to_gain
from training.synthesis.audio.sampler import compute_one_pole_coefficient, mix_resampled
from training.synthesis.music.piece import Note
from training.synthesis.scene import Part, create_note_table

# Levels relative to the snare, at equal velocity.
LEVELS_DB = {
    DrumNote.KICK: 3,
    DrumNote.SIDE_STICK: -8,
    DrumNote.SNARE: 0,
    DrumNote.CLAP: -3,
    DrumNote.CLOSED_HAT: -14,
    DrumNote.PEDAL_HAT: -17,
    DrumNote.OPEN_HAT: -11,
    DrumNote.FLOOR_TOM: 0,
    DrumNote.MIDDLE_TOM: -1,
    DrumNote.HIGH_TOM: -1,
    DrumNote.CRASH: -7,
    DrumNote.RIDE: -15,
    DrumNote.RIDE_BELL: -12,
    DrumNote.TAMBOURINE: -13,
    DrumNote.SHAKER: -17,
}
CYMBALS = (*HI_HATS, DrumNote.CRASH, DrumNote.RIDE, DrumNote.RIDE_BELL)
MAX_SHIFT_SEMITONES = 4
CHOKE_SAMPLES = RATE // 50
# The probability that an electronic kit has a long, pitched kick.
LONG_KICK_PROBABILITY = 0.45


def randomize_strokes(rng: Rng, drum: Drum) -> list[Array]:
    """Resamples `drum`'s strokes to the core's rate, with a random pitch, decay and low shelf."""
    speed = 2 ** (rng.triangular(-MAX_SHIFT_SEMITONES, MAX_SHIFT_SEMITONES) / 12)
    decay_seconds = (
        rng.log_uniform(0.3, 4) if drum.drum_note in CYMBALS else rng.log_uniform(0.08, 1.5)
    )
    shelf_coefficient, shelf_gain = (
        compute_one_pole_coefficient(rng.log_uniform(100, 3000)),
        float(db_to_gain(rng.gauss(0, 6))) - 1,
    )
    sample_count = int(min(len(drum.strokes[-1]) / speed / SAMPLE_RATE, 5 * decay_seconds) * RATE)
    envelope = np.exp(-np.arange(sample_count, dtype=np.float32) / (decay_seconds * RATE))
    strokes = []
    for stroke in drum.strokes[rng.randrange(2) :: 2] if len(drum.strokes) > 5 else drum.strokes:
        audio = np.zeros(sample_count, np.float32)
        mix_resampled(audio, stroke, speed)
        audio += shelf_gain * lfilter([shelf_coefficient], [1, shelf_coefficient - 1], audio)
        strokes.append(audio * envelope / np.float32(np.sqrt(1 + max(0, shelf_gain))))
    return strokes


def synthesize_long_kick(rng: Rng, kick: Array) -> Array:
    """Returns a drum machine's long kick: a click and a slowly decaying low tone.

    Its peak level follows that of the stroke `kick`.
    """
    decay_seconds = rng.log_uniform(0.25, 3)
    time = np.arange(int(min(3, 4 * decay_seconds) * RATE)) / RATE
    hz = rng.uniform(40, 70) * (1 + rng.uniform(0, 2) * np.exp(-time / 0.012))
    tone = np.sin(2 * np.pi / RATE * np.cumsum(hz)) * np.exp(-time / decay_seconds)
    drive = rng.log_uniform(0.3, 2.5)
    audio = np.tanh(drive * tone) / np.tanh(drive) * (1 - (time / time[-1]) ** 8)
    click = kick[: len(time)] / np.abs(kick).max()
    if rng.bernoulli(0.4):
        click = 0.4 * rng.sample_normal(len(time)) * np.exp(-time / rng.log_uniform(0.004, 0.03))
    audio[: len(click)] += click * np.exp(-time[: len(click)] / 0.03) * rng.uniform(0.5, 1.5)
    return np.asarray(audio * np.abs(kick).max() * rng.log_uniform(0.4, 1), np.float32)


def render_drums(
    rng: Rng, drums: list[Drum], hits: list[Note], sample_count: int, is_electronic: bool
) -> Part:
    """Renders `hits`, sorted by time, on a kit drawn from `drums`.

    Drums that match `is_electronic` are preferred.
    """
    hits = [hit for hit in hits if hit.start * RATE < sample_count]
    cymbals_db, dynamics_db = rng.gauss(0, 4), rng.uniform(20, 36)
    kit = {}
    for drum_note in sorted({DrumNote(hit.pitch) for hit in hits}):
        candidates = [drum for drum in drums if drum.drum_note == drum_note]
        weights = [1 if drum.is_electronic == is_electronic else 0.15 for drum in candidates]
        level_db = LEVELS_DB[drum_note] + rng.gauss(0, 3) + cymbals_db * (drum_note in CYMBALS)
        kit[drum_note.value] = randomize_strokes(rng, rng.choices(candidates, weights)[0]), level_db
    has_long_kick = is_electronic and DrumNote.KICK in kit and rng.bernoulli(LONG_KICK_PROBABILITY)
    if has_long_kick:
        strokes, level_db = kit[DrumNote.KICK]
        kit[DrumNote.KICK] = [synthesize_long_kick(rng, strokes[-1])], level_db

    audio, labels = np.zeros(sample_count, np.float32), []
    # A stroke of each key is cut off by the next hit on any drum in its value.
    choke_groups: dict[int, tuple[DrumNote, ...]] = {DrumNote.OPEN_HAT.value: HI_HATS} | (
        {DrumNote.KICK.value: (DrumNote.KICK,)} if has_long_kick else {}
    )
    for hit in hits:
        strokes, level_db = kit[hit.pitch]
        layer = np.clip((hit.velocity + rng.gauss(0, 12)) / 128, 0, 0.99) * len(strokes)
        strength_db = level_db + dynamics_db * np.log10(hit.velocity / 100)
        stroke = strokes[int(layer)][: sample_count - int(hit.start * RATE)]
        stroke = stroke * np.float32(db_to_gain(strength_db))
        if hit.pitch in choke_groups:
            choke_times = (other.start for other in hits if other.pitch in choke_groups[hit.pitch])
            choke_seconds = next((start for start in choke_times if start > hit.start), np.inf)
            ring_samples = min(len(stroke), (choke_seconds - hit.start) * RATE)
            stroke = stroke[: int(ring_samples) + CHOKE_SAMPLES]
            stroke[int(ring_samples) :] *= np.linspace(1, 0, len(stroke[int(ring_samples) :]))
        audio[int(hit.start * RATE) :][: len(stroke)] += stroke
        labels.append((hit.start, hit.end, hit.end, hit.pitch, hit.velocity, strength_db, 0))
    return Part("drums", 0, None, audio, create_note_table(labels), "drums")
