"""Notes, and the beat grid and harmony that the parts of a piece share."""

import bisect
import dataclasses
import math
from dataclasses import dataclass

import numpy as np

from training.core import Array
from training.rng import Rng
from training.synthesis.scene import TimelineLabels

SCALE_WEIGHTS = {
    (0, 2, 4, 5, 7, 9, 11): 5,
    (0, 2, 3, 5, 7, 8, 11): 3,
    (0, 2, 3, 5, 7, 9, 10): 1,
    (0, 2, 3, 5, 6, 8, 9, 11): 0.4,
    (0, 2, 4, 6, 8, 10): 0.2,
}
# Names in Harte's syntax, by the semitones above the root.
CHORD_QUALITIES: dict[tuple[int, ...], str] = {
    (4, 7): "maj",
    (3, 7): "min",
    (3, 6): "dim",
    (4, 8): "aug",
    (5, 7): "sus4",
    (4, 7, 10): "7",
    (4, 7, 11): "maj7",
    (3, 7, 10): "min7",
    (3, 6, 10): "hdim7",
    (3, 6, 9): "dim7",
}


@dataclass
class Note:
    """A note to be rendered. Times are in seconds, and `pitch` and `velocity` are MIDI's."""

    start: float
    end: float
    pitch: int
    velocity: float
    # The key release, if the sustain pedal delays `end` beyond it.
    release: float = math.inf
    # Whether a slide or a hammer-on starts the note, with no pluck.
    is_slurred: bool = False


@dataclass
class ChordChange:
    """The harmony from `beat` on, in pitch classes. The tonic and the root come first."""

    beat: float
    scale: list[int]
    chord: list[int]

    @property
    def quality(self) -> str:
        return CHORD_QUALITIES.get(
            tuple((tone - self.chord[0]) % 12 for tone in self.chord[1:4]), "X"
        )

    @property
    def is_minor_key(self) -> bool:
        return (self.scale[0] + 4) % 12 not in self.scale


@dataclass
class Metre:
    beats_per_bar: int
    compound: bool = False
    # The phase within the beat at which a written off-beat sounds: 0.5 is straight.
    swing: float = 0.5


class Piece:
    """A chord progression, with a map from beats to seconds and to velocities."""

    def __init__(
        self,
        times: Array,
        dynamics: Array,
        harmony: list[ChordChange],
        metre: Metre,
        style: str = "",
    ) -> None:
        """`times` (seconds) and `dynamics` (velocities) have an entry per beat boundary.

        `style` is that of the drum track, if there is one.
        """
        self.beat_count = len(times) - 1
        self.beat_seconds = float(times[-1] - times[0]) / self.beat_count
        self.metre, self.harmony, self.style = metre, harmony, style
        self.change_beats = [change.beat for change in harmony]
        self._times, self._dynamics = times, dynamics

    @staticmethod
    def sample_random(rng: Rng, duration_seconds: float, beat_seconds: float) -> "Piece":
        """Returns a piece with free rubato, random chords and occasional modulations."""
        beat_count = int(duration_seconds / beat_seconds) + 2
        beat_durations = beat_seconds * np.exp(
            rng.uniform(0, 0.15) * rng.sample_smooth_noise(beat_count, 3)
        )
        velocity_offsets = rng.uniform(3, 18) * rng.sample_smooth_noise(
            beat_count + 1, 3 / beat_seconds
        )
        chord_lengths = rng.choice([(1,), (1, 2), (2,), (2, 4), (3,), (4,)])
        harmony: list[ChordChange] = []
        scale: list[int] = []
        beat = 0
        while beat < beat_count:
            if not scale or rng.bernoulli(0.12):
                tonic = rng.randrange(12)
                scale = [(tonic + step) % 12 for step in rng.choose_weighted(SCALE_WEIGHTS)]
            degree = rng.choice((0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 6))
            chord_size = rng.choose_weighted({3: 6, 4: 3, 5: 0.7})
            harmony.append(ChordChange(beat, scale, stack_thirds(scale, degree, chord_size)))
            beat += rng.choice(chord_lengths)
        times = np.concatenate([[0], np.cumsum(beat_durations)])
        return Piece(
            times,
            rng.uniform(42, 85) + velocity_offsets,
            harmony,
            Metre(3 if 3 in chord_lengths else 4),
        )

    def get_timeline_labels(self) -> TimelineLabels:
        edges = [self.beat_to_seconds(beat) for beat in [*self.change_beats, self.beat_count]]
        chords, keys = [], list[tuple[float, int, bool]]()
        for change, start, end in zip(self.harmony, edges, edges[1:], strict=False):
            chords.append((start, end, change.chord[0], change.quality))
            key = change.scale[0], change.is_minor_key
            if not keys or keys[-1][1:] != key:
                keys.append((start, *key))
        beats_per_bar, compound, swing = dataclasses.astuple(self.metre)
        downbeats = self._times[::beats_per_bar]
        return TimelineLabels(
            self._times, downbeats, beats_per_bar, compound, swing > 0.5, keys, chords
        )

    def beat_to_seconds(self, beat: float) -> float:
        """Converts a written `beat` to seconds, applying the swing."""
        phase, swing = beat % 1, self.metre.swing
        return self.straight_beat_to_seconds(beat + (2 * swing - 1) * min(phase, 1 - phase))

    def straight_beat_to_seconds(self, beat: float) -> float:
        """Converts to seconds a `beat` that already includes the swing."""
        beat_index = min(int(beat), self.beat_count - 1)
        beat_duration = self._times[beat_index + 1] - self._times[beat_index]
        return float(self._times[beat_index] + (beat - beat_index) * beat_duration)

    def create_note(self, beat: float, length_beats: float, pitch: int, accent: float = 0) -> Note:
        """Returns a note at `beat`, with `accent` added to the piece's velocity there."""
        velocity = float(self._dynamics[min(int(beat), self.beat_count)]) + accent
        return Note(
            self.beat_to_seconds(beat), self.beat_to_seconds(beat + length_beats), pitch, velocity
        )

    def get_lowest_root(self, beat: float, min_pitch: int) -> int:
        """Returns the lowest pitch from `min_pitch` up that is the root of the chord at `beat`."""
        return min_pitch + (self._get_chord_change(beat).chord[0] - min_pitch) % 12

    def get_chord_pitches(self, beat: float, min_pitch: int, max_pitch: int) -> list[int]:
        return self._select_pitches(self._get_chord_change(beat).chord, min_pitch, max_pitch)

    def get_scale_pitches(self, beat: float, min_pitch: int, max_pitch: int) -> list[int]:
        return self._select_pitches(self._get_chord_change(beat).scale, min_pitch, max_pitch)

    def _get_chord_change(self, beat: float) -> ChordChange:
        return self.harmony[bisect.bisect_right(self.change_beats, beat) - 1]

    @staticmethod
    def _select_pitches(pitch_classes: list[int], min_pitch: int, max_pitch: int) -> list[int]:
        """Returns the pitches of `pitch_classes` in the range, or else `[min_pitch]`."""
        return [
            pitch for pitch in range(min_pitch, max_pitch + 1) if pitch % 12 in pitch_classes
        ] or [min_pitch]


def stack_thirds(scale: list[int], degree: int, chord_size: int) -> list[int]:
    """Returns the pitch classes of the chord on the zero-based `degree` of `scale`."""
    return [scale[(degree + 2 * third) % len(scale)] for third in range(chord_size)]


def step_along_pitches(pitches: list[int], pitch: int, steps: int) -> int:
    """Moves `steps` along `pitches` from the one nearest to `pitch`, reflecting at the ends."""
    nearest_index = min(range(len(pitches)), key=lambda index: abs(pitches[index] - pitch))
    last_index = len(pitches) - 1
    return pitches[max(0, last_index - abs(last_index - abs(nearest_index + steps)))]
