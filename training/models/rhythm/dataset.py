"""The mixture of example sources on which the rhythm networks are trained."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, field

import numpy as np

from training.models.rhythm.augmentation import augment_transcription, simulate_transcription
from training.models.rhythm.chord_drills import generate_chord_drill
from training.models.rhythm.example import RhythmExample
from training.models.rhythm.exercises import generate_exercise
from training.models.rhythm.passages import sample_passage
from training.models.rhythm.performance import perform_passage
from training.models.rhythm.songs import generate_symbolic_song
from training.rng import Rng

SYMBOLIC_SONG_COUNT = 5000
MIN_NOTE_COUNT = 12


def sample_excerpt(rng: Rng, song: RhythmExample, duration_seconds: float) -> RhythmExample:
    """Time-stretches and crops `song`, usually from its middle, since all songs start on a
    downbeat.
    """
    factor = rng.log_uniform(0.82, 1.2)
    spare_seconds = max(0, song.duration_seconds * factor - duration_seconds)
    delay = rng.uniform(0, 1) if rng.bernoulli(0.15) else -rng.uniform(0, spare_seconds)
    return song.stretch(factor, delay).crop(duration_seconds)


def sample_with_change(rng: Rng, sample: Callable[[], RhythmExample]) -> RhythmExample:
    """Returns `sample()`, sometimes with a tempo change or spliced to a second sample."""
    example = sample()
    change_seconds = example.duration_seconds * rng.uniform(0.3, 0.7)
    change = rng.choose_weighted({"none": 84, "tempo": 7, "music": 9})
    if change == "none" or len(example.beats) < 4:
        return example
    if change == "tempo":
        factor = rng.uniform(1.15, 1.65) ** rng.choice((-1, 1))
        return example.splice(example.stretch(factor, -factor * change_seconds), change_seconds)
    other = sample()
    if len(other.beats) > 3 and rng.bernoulli(0.7):
        periods = [np.median(np.diff(item.beats["time"])) for item in (example, other)]
        other = other.stretch(np.clip(periods[0] / periods[1], 0.7, 1.4))
    return example.splice(other, change_seconds)


@dataclass(frozen=True)
class SourceWeights:
    """How often each source of examples is drawn."""

    scores: float
    symbolic_songs: float
    exercises: float
    transcribed_songs: float = 0
    chord_drills: float = 0


@dataclass(eq=False)
class RhythmDataset:
    is_validation: bool
    transcribed_songs: list[RhythmExample] = field(default_factory=list)

    def sample_score(self, rng: Rng, duration_seconds: float) -> RhythmExample:
        is_steady = rng.bernoulli(0.17)
        example = sample_with_change(
            rng,
            lambda: perform_passage(
                rng,
                sample_passage(rng, self.is_validation, duration_seconds),
                duration_seconds,
                is_steady,
            ),
        )
        return simulate_transcription(rng, example) if rng.bernoulli(0.45) else example

    def sample_symbolic_song(self, rng: Rng, duration_seconds: float) -> RhythmExample:
        example = sample_with_change(
            rng,
            lambda: sample_excerpt(
                rng,
                generate_symbolic_song(self.is_validation, rng.randrange(SYMBOLIC_SONG_COUNT)),
                duration_seconds,
            ),
        )
        return simulate_transcription(rng, example) if rng.bernoulli(0.75) else example

    def sample_transcribed_song(self, rng: Rng, duration_seconds: float) -> RhythmExample:
        example = sample_excerpt(rng, rng.choice(self.transcribed_songs), duration_seconds)
        return augment_transcription(rng, example)

    def sample_exercise(self, rng: Rng, duration_seconds: float) -> RhythmExample:
        example = sample_with_change(rng, lambda: generate_exercise(rng, duration_seconds))
        return simulate_transcription(rng, example) if rng.bernoulli(0.6) else example

    def sample_chord_drill(self, rng: Rng, duration_seconds: float) -> RhythmExample:
        example = generate_chord_drill(rng, duration_seconds)
        return simulate_transcription(rng, example) if rng.bernoulli(0.3) else example

    def sample_example(
        self, rng: Rng, duration_seconds: float, weights: SourceWeights
    ) -> RhythmExample:
        """Draws from a random source, until an example has enough notes and beats."""
        sources = [
            self.sample_score,
            self.sample_symbolic_song,
            self.sample_exercise,
            self.sample_transcribed_song,
            self.sample_chord_drill,
        ]
        while True:
            example = rng.choices(sources, astuple(weights))[0](rng, duration_seconds)
            has_notes = len(example.notes) + len(example.drums) >= MIN_NOTE_COUNT
            if (has_notes or example.onsets.any()) and len(example.beats) >= 4:
                return example
