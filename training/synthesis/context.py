"""The state that the parts of one scene share while they are generated."""

import dataclasses

import numpy as np

from training.core import RATE, Array
from training.datasets.instrument import Instrument
from training.datasets.sample_library import SampleLibrary
from training.datasets.vocals import VocalClip
from training.rng import Rng, compute_rms, db_to_gain
from training.synthesis.audio.control import CONTROL_SAMPLES
from training.synthesis.audio.phrases import render_phrases
from training.synthesis.audio.recorded_vocals import render_recorded_vocals
from training.synthesis.audio.sampler import Sampler
from training.synthesis.audio.vocoder import render_singing
from training.synthesis.music.piece import Note, Piece
from training.synthesis.scene import Part, Role, create_note_table

# The probability that a voice is vocoded from real speech, not synthesized from formants.
VOCODER_PROBABILITY = 0.55
# A floor on the normalizing RMS, so that a nearly empty part is not amplified to full level.
MIN_RMS = 0.02


class SceneContext:
    """A scene's generator, sample library, duration, tuning, piece and recording conditions."""

    def __init__(
        self,
        rng: Rng,
        library: SampleLibrary,
        duration_seconds: float,
        preserve_timbre: bool = False,
    ) -> None:
        """`preserve_timbre` makes samplers use each pitch's nearest sample and alter it little."""
        self.rng, self.library, self.duration_seconds, self.preserve_timbre = (
            rng,
            library,
            duration_seconds,
            preserve_timbre,
        )
        self.sample_count = round(duration_seconds * RATE)
        self.used_instruments: list[Instrument] = []
        self.tuning = rng.uniform(-0.3, 0.3) if rng.bernoulli(0.2) else rng.gauss(0, 0.04)
        # Whether to record without a room and without noise.
        self.is_dry = rng.bernoulli(0.03)
        # Whether the parts are mixed and mastered already, each with reverb.
        self.is_mastered = False
        # Non-musical audio to add to the mix.
        self.distractor_audio: Array | None = None
        # If any are set, the first singer is built from these recordings, and there is no other.
        self.vocal_clips: list[VocalClip] = []
        self._has_recorded_singer = False
        self._piece: Piece | None = None

    @property
    def piece(self) -> Piece:
        """The shared beat grid and harmony, sampled on first access unless a style has set it."""
        if self._piece is None:
            duration_seconds = self.duration_seconds * self.rng.choice((0.7, 1, 1, 1))
            self._piece = Piece.sample_random(
                self.rng, duration_seconds, self.rng.log_uniform(0.33, 1.1)
            )
        return self._piece

    @piece.setter
    def piece(self, piece: Piece) -> None:
        self._piece = piece

    @property
    def has_piece(self) -> bool:
        return self._piece is not None

    def create_sampler(self, instrument: Instrument) -> Sampler:
        """Returns a new sampler for `instrument`, and appends it to `used_instruments`."""
        self.used_instruments.append(instrument)
        return Sampler(self.rng, instrument, self.tuning, self.preserve_timbre)

    def render_part(
        self, instrument: Instrument, notes: list[Note], role: Role = "harmony"
    ) -> Part:
        return dataclasses.replace(
            self.create_sampler(instrument).render_part(notes, self.sample_count), role=role
        )

    def render_gliding_part(self, notes: list[Note], is_sung: bool) -> Part:
        """Renders a line with a continuous pitch curve, as a voice or a synthetic wind."""
        notes = [note for note in notes if note.start * RATE < self.sample_count - CONTROL_SAMPLES]
        if not notes or (is_sung and self._has_recorded_singer):
            return Part(
                "voice", 0, None, np.zeros(self.sample_count, np.float32), create_note_table()
            )
        if is_sung and self.vocal_clips:
            self._has_recorded_singer = True
            return render_recorded_vocals(
                self.rng, self.vocal_clips, notes, self.sample_count, self.tuning
            )
        if is_sung and self.rng.bernoulli(VOCODER_PROBABILITY):
            speaker = self.rng.choice(self.library.speakers)
            return render_singing(self.rng, speaker, notes, self.sample_count, self.tuning)
        return render_phrases(self.rng, notes, self.sample_count, self.tuning, is_sung)

    def set_part_level(self, part: Part, level_db: float) -> Part:
        """Returns `part` scaled to an RMS of `level_db`."""
        return part.apply_gain(float(db_to_gain(level_db)) / max(MIN_RMS, compute_rms(part.audio)))

    def balance_parts(self, parts: list[Part], sigma_db: float = 3) -> list[Part]:
        """Scales each part to a level drawn around 0 dB with standard deviation `sigma_db`."""
        return [self.set_part_level(part, self.rng.gauss(0, sigma_db)) for part in parts]
