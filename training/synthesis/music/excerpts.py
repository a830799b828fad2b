"""Excerpts of real scores, with random tempo, rubato and dynamics."""

import numpy as np

from training.datasets.music_xml import Score
from training.rng import Rng
from training.synthesis.music.piece import Note

# The tempo is derived from an onset rate in this range, since tempo marks are often missing.
ONSET_RATE_RANGE_HZ = (2, 9)
MAX_NOTES_PER_12_SECONDS = 600
GRACE_SECONDS = 0.07
ROLL_SECONDS_PER_SEMITONE = 0.004


class Excerpt:
    """A random, transposed span of a score, with a map from quarter notes to seconds."""

    def __init__(
        self, rng: Rng, score: Score, duration_seconds: float, tempo_scale: float = 1
    ) -> None:
        self.rng, self.duration_seconds = rng, duration_seconds
        max_note_count = round(MAX_NOTES_PER_12_SECONDS * max(1, duration_seconds / 12))
        first_index = rng.randrange(max(1, len(score.notes) - max_note_count // 4))
        self.score_notes = score.notes[first_index : first_index + max_note_count]
        self.transposition = rng.randint(-4, 4)

        onsets = np.unique(self.score_notes["start"])
        mean_gap = np.mean(np.diff(onsets[:40])) if len(onsets) > 1 else 1
        quarter_seconds = 1 / (mean_gap * tempo_scale * rng.log_uniform(*ONSET_RATE_RANGE_HZ))
        quarter_count = int(duration_seconds / quarter_seconds) + 40
        rubato = np.exp(rng.uniform(0.02, 0.15) * rng.sample_smooth_noise(quarter_count, 2))
        self._times = np.concatenate([[0], np.cumsum(quarter_seconds * rubato)])
        self._quarters = onsets[0] + np.arange(quarter_count + 1)
        self._velocity_offsets = rng.uniform(-18, 5) + rng.uniform(3, 10) * rng.sample_smooth_noise(
            quarter_count + 1, 5
        )

    @property
    def part_indices(self) -> list[int]:
        """The indices of the parts that have notes, from the top staff down."""
        return sorted(set(self.score_notes["part"].tolist()))

    def sample_pedal_lifts(self) -> list[float]:
        """Returns pedal changes in seconds: some onsets of the lowest notes."""
        lifts: list[float] = []
        min_interval = self.rng.uniform(0.4, 1.5)
        for row in self.score_notes[
            self.score_notes["pitch"] <= np.percentile(self.score_notes["pitch"], 25)
        ]:
            time = float(np.interp(row["start"], self._quarters, self._times))
            if not lifts or time > lifts[-1] + min_interval:
                lifts.append(time)
        return lifts

    def perform_parts(self, part_indices: list[int]) -> list[Note]:
        """Returns the notes of `part_indices` in seconds, with articulation and dynamics."""
        rows = self.score_notes[np.isin(self.score_notes["part"], part_indices)]
        starts = np.interp(rows["start"], self._quarters, self._times)
        ends = np.interp(rows["start"] + rows["length"], self._quarters, self._times)
        gate_fraction = self.rng.uniform(0.7, 1) if self.rng.bernoulli(0.4) else 1
        ends = starts + (ends - starts) * np.where(rows["staccato"], 0.4, gate_fraction)
        starts += rows["rolled"] * ROLL_SECONDS_PER_SEMITONE * (rows["pitch"] - 40)
        starts -= rows["grace"] * GRACE_SECONDS
        velocities = (
            45
            + 0.4 * rows["velocity"]
            + 12 * rows["accent"]
            + self.rng.uniform(0, 0.4) * (rows["pitch"] - 60)
            + np.interp(rows["start"], self._quarters, self._velocity_offsets)
        )
        pitches = rows["pitch"] + self.transposition
        return [
            Note(start, end, int(pitch), velocity)
            for start, end, pitch, velocity in zip(starts, ends, pitches, velocities, strict=True)
            if start < self.duration_seconds
        ]
