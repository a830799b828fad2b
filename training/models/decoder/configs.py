"""The architectures and inference settings of the three note decoders."""

import dataclasses
from dataclasses import dataclass
from typing import NamedTuple

from training.core import Array
from training.models.decoder.taps import GATE_TAPS, LARGE_TAPS, SMALL_TAPS, remove_solver_taps
from training.models.network import (
    BlockConfig,
    get_diagonal_offsets,
    get_position_offsets,
    get_time_offsets,
)

# The first outputs of every decoder. The last four are the logits of the note's family.
OUTPUT_NAMES = ("onset", "frame", "key_down", "strength", "piano", "plucked", "sustained", "sung")
# A decoder with class outputs then has one logit per class for the onset, and one for the frame.
CLASS_NAMES = ("keys", "guitar", "bass", "strings", "winds", "lead", "pad", "voice")


class GateConfig(NamedTuple):
    """A cell whose logit passes `threshold` opens, with so many frames before and after it."""

    threshold: float
    frames_before: int
    frames_after: int


class NoteThresholds(NamedTuple):
    """The probabilities at which the core's note tracker acts."""

    onset: float
    repeat: float
    frame: float
    swell: float


@dataclass(frozen=True)
class DecoderConfig:
    # The model file's stem.
    name: str
    taps: Array
    channel_count: int
    blocks: list[BlockConfig]
    has_classes: bool
    gate: GateConfig
    # A cell whose first channel, the logit against a note, exceeds this is dropped between blocks.
    max_prune_logit: float
    note_thresholds: NoteThresholds
    # The mean number of open cells per frame that a training batch has room for.
    cells_per_frame: float
    # The lowest value of each validation metric at which the model is promoted.
    floors: dict[str, float]
    learning_rate: float = 4e-3
    weight_decay: float = 0.02
    gate_taps: Array = dataclasses.field(default_factory=GATE_TAPS.copy)
    is_live: bool = False
    # A live decoder's output for a frame comes this many frames later, and an onset
    # `onset_lead_frames` sooner than that.
    lag_frames: int = 0
    onset_lead_frames: float = 0

    @property
    def output_count(self) -> int:
        return len(OUTPUT_NAMES) + 2 * len(CLASS_NAMES) * self.has_classes

    def remove_solver_taps(self) -> "DecoderConfig":
        taps, gate_taps = remove_solver_taps(self.taps), remove_solver_taps(self.gate_taps)
        return dataclasses.replace(self, taps=taps, gate_taps=gate_taps)


# The shipped decoders' validation metrics, less 0.01 for the noise between runs.
_FILE_FLOORS = {
    "piano_note_f": 0.778,
    "guitar_note_f": 0.905,
    "singer_note_f": 0.665,
    "ensemble_note_f": 0.846,
    "song_note_f": 0.694,
    "vocalset_note_f": 0.749,
}
_LIVE_FLOORS = {
    "piano_note_f": 0.714,
    "guitar_note_f": 0.863,
    "singer_note_f": 0.552,
    "ensemble_note_f": 0.789,
    "song_note_f": 0.599,
    "vocalset_note_f": 0.671,
}

_HARMONICS_BLOCK = BlockConfig(
    get_position_offsets(-28, -24, -19, -12, -7, -2, -1, 1, 2, 12, 19, 24), 8, context=1
)
_PARTIALS_BLOCK = BlockConfig(
    get_position_offsets(-24, -19, -12, -1, 1, 12, 19) + get_time_offsets(-1, -3), 8, context=1
)
_OCTAVES_AND_STEPS = get_position_offsets(-19, -12, 12) + get_position_offsets(
    -2, -1, 1, 2, frame=-3
)
_ADJACENT_PITCHES = get_position_offsets(-12, -2, -1, 1, 2, 12)

LARGE = DecoderConfig(
    name="large",
    taps=LARGE_TAPS,
    channel_count=96,
    blocks=[
        BlockConfig(offsets, 24, context=1)
        for offsets in (
            get_time_offsets(-4, -3, -2, -1, 1, 2, 3, 4),
            get_position_offsets(-28, -24, -19, -12, -7, 7, 12, 19),
            _ADJACENT_PITCHES + get_time_offsets(-1, 1),
            get_time_offsets(-12, -6, -3, -1, 1, 3, 6, 9),
            get_diagonal_offsets(1, -3, 3) + get_diagonal_offsets(2, -6, 6),
            get_position_offsets(-31, -24, -19, -12, -5, 5, 12, 24),
            get_time_offsets(-40, -24, -14, -7, -2, 2, 7, 16),
            get_diagonal_offsets(1, -8, 8) + get_position_offsets(-4, -3, 3, 4),
            get_time_offsets(-64, -32, -18, -9, -4, -1, 1, 5),
            get_position_offsets(-24, -19, -12, -1, 1, 12, 19) + get_time_offsets(-2),
            _ADJACENT_PITCHES + get_time_offsets(-3, 3),
            get_time_offsets(-8, -4, -2, -1, 1, 2, 4, 8),
        )
    ],
    has_classes=True,
    gate=GateConfig(-1.9, 2, 3),
    max_prune_logit=3.8,
    note_thresholds=NoteThresholds(0.6, 0.72, 0.29, 0.82),
    cells_per_frame=17.5,
    floors=_FILE_FLOORS,
    learning_rate=2.5e-3,
    weight_decay=0.06,
)

SMALL = DecoderConfig(
    name="decoder",
    taps=SMALL_TAPS,
    channel_count=48,
    blocks=[
        BlockConfig(get_time_offsets(-2, -1, 1, 2), 24),
        _HARMONICS_BLOCK,
        BlockConfig(get_time_offsets(-6, -3, -1, 1, 3, 6), 16),
        BlockConfig(_OCTAVES_AND_STEPS + get_position_offsets(-1, 1, frame=3), 8, context=1),
        # Vibrato, scoops and speech move across neighbouring pitches.
        BlockConfig(get_diagonal_offsets(1, -10, -5, 5, 10) + get_diagonal_offsets(2, -7, 6), 8),
        BlockConfig(get_time_offsets(-32, -16, -8, -4, 4, 12), 16),
        _PARTIALS_BLOCK,
        BlockConfig(get_time_offsets(-2, -1, 1, 2), 16),
    ],
    has_classes=False,
    gate=GateConfig(-1.45, 2, 3),
    max_prune_logit=3.6,
    note_thresholds=NoteThresholds(0.6, 0.72, 0.29, 0.82),
    cells_per_frame=13.5,
    floors=_FILE_FLOORS,
)

LIVE = DecoderConfig(
    name="live",
    taps=SMALL_TAPS,
    channel_count=48,
    blocks=[
        BlockConfig(get_time_offsets(-4, -3, -2, -1), 24),
        _HARMONICS_BLOCK,
        BlockConfig(get_time_offsets(-10, -6, -4, -3, -2, -1), 16),
        BlockConfig(_OCTAVES_AND_STEPS, 8, context=1),
        BlockConfig(get_diagonal_offsets(1, -10, -5, -2, 0) + get_diagonal_offsets(2, -7, -1), 8),
        BlockConfig(get_time_offsets(-32, -16, -8, -4, -2, -1), 16),
        _PARTIALS_BLOCK,
        BlockConfig(get_time_offsets(-4, -3, -2, -1), 16),
    ],
    has_classes=False,
    gate=GateConfig(-1.2, 0, 5),
    max_prune_logit=4.6,
    note_thresholds=NoteThresholds(0.56, 0.66, 0.34, 0.82),
    cells_per_frame=12.5,
    floors=_LIVE_FLOORS,
    is_live=True,
    lag_frames=3,
    onset_lead_frames=0.3,
)
