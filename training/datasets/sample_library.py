"""The sample library from which scenes are synthesized, in a training and a validation split."""

import functools
from collections.abc import Container
from dataclasses import dataclass

from training.core import Array
from training.datasets import (
    backings,
    drum_kits,
    drums,
    grooves,
    instrument_libraries,
    modelled_drums,
    modelled_strings,
    recorded_instruments,
    rooms,
    speech,
    studio_kits,
    vocals,
)
from training.datasets.cache import load_or_prepare
from training.datasets.instrument import Instrument, InstrumentKind
from training.datasets.music_xml import Score
from training.datasets.scores import load_scores
from training.paths import SOUNDS, VALIDATION_SOUNDS
from training.rng import Rng

# Sampling weight of a modelled instrument, relative to a recorded one. The modelled ones are
# numerous and the least realistic.
MODELLED_WEIGHT = 0.15
# One backing in this many is in the validation split.
BACKING_VALIDATION_MODULUS = 20


@dataclass(eq=False)
class SampleLibrary:
    """One split of the datasets. `rooms` and `cabinets` hold impulse responses."""

    instruments: list[Instrument]
    drums: list[drums.Drum]
    grooves: list[grooves.Groove]
    speakers: list[speech.Speech]
    rooms: list[Array]
    cabinets: list[Array]
    applause: list[Array]
    vocal_clips: list[vocals.VocalClip]
    backings: list[Array]
    scores: list[Score]
    is_validation: bool

    def choose_instrument(self, rng: Rng, *kinds: InstrumentKind) -> Instrument:
        """Chooses a random instrument of any of `kinds`."""
        return _choose_weighted(
            rng, [instrument for instrument in self.instruments if instrument.kind in kinds]
        )

    def choose_by_program(self, rng: Rng, programs: Container[int]) -> Instrument:
        """Chooses a random instrument whose General MIDI program is in `programs`."""
        return _choose_weighted(
            rng, [instrument for instrument in self.instruments if instrument.program in programs]
        )


def _choose_weighted(rng: Rng, instruments: list[Instrument]) -> Instrument:
    weights = [1 if instrument.is_recorded else MODELLED_WEIGHT for instrument in instruments]
    return rng.choices(instruments, weights)[0]


def load_basic_instruments() -> list[Instrument]:
    """Returns the instruments on which the dictionary and the eigeninstruments are trained."""
    return load_or_prepare(recorded_instruments.prepare_basic_instruments, SOUNDS)


def _load_library_instruments(is_validation: bool) -> list[Instrument]:
    splits = load_or_prepare(
        instrument_libraries.read_library_instruments, *instrument_libraries.SOURCE_DIRECTORIES
    )
    return splits[is_validation]


def _load_validation_instruments() -> list[Instrument]:
    return [
        *load_or_prepare(recorded_instruments.render_validation_instruments, VALIDATION_SOUNDS),
        *2 * _load_library_instruments(is_validation=True),
    ]


def _load_training_instruments() -> list[Instrument]:
    # The libraries count twice: their notes are full recordings, whereas a SoundFont's are mostly
    # loops.
    return [
        *load_basic_instruments(),
        *load_or_prepare(recorded_instruments.render_studio_instruments, SOUNDS),
        *2 * _load_library_instruments(is_validation=False),
        *load_or_prepare(modelled_strings.synthesize_instruments),
    ]


def _load_training_drums() -> list[drums.Drum]:
    return [
        *load_or_prepare(drums.render_training_drums, SOUNDS),
        *load_or_prepare(drum_kits.read_recorded_drums, *drum_kits.SOURCE_DIRECTORIES),
        *2 * load_or_prepare(studio_kits.read_studio_kits, studio_kits.VIRTUOSITY, studio_kits.DRS),
        *load_or_prepare(modelled_drums.synthesize_drums),
    ]


@functools.cache
def load_sample_library(is_validation: bool = False) -> SampleLibrary:
    """Loads the training or the validation split, preparing whatever is not cached."""
    speakers = load_or_prepare(speech.analyse_speakers, speech.SOURCE_DIRECTORY)
    if not is_validation:
        # A tenth of these has too few syllables for a validation scene.
        speakers = speakers + load_or_prepare(vocals.analyse_spoken_excerpts, vocals.VOCALSET)
    all_backings = load_or_prepare(backings.read_backings, backings.SOURCE_DIRECTORY)
    return SampleLibrary(
        instruments=_load_validation_instruments()
        if is_validation
        else _load_training_instruments(),
        drums=load_or_prepare(drums.render_validation_drums, VALIDATION_SOUNDS)
        if is_validation
        else _load_training_drums(),
        grooves=[
            groove
            for groove in load_or_prepare(grooves.read_grooves, grooves.SOURCE_DIRECTORY)
            if groove.is_validation == is_validation
        ],
        speakers=[speaker.get_split(is_validation) for speaker in speakers],
        rooms=[
            response
            for name, responses in load_or_prepare(
                rooms.read_room_responses, rooms.REVERB_JS, rooms.TOOB_AMP
            ).items()
            if (name == rooms.VALIDATION_ROOM) == is_validation
            for response in responses
        ],
        applause=load_or_prepare(drums.render_applause, SOUNDS),
        cabinets=load_or_prepare(rooms.read_cabinet_responses, rooms.TOOB_AMP),
        vocal_clips=[
            clip
            for clip in load_or_prepare(
                vocals.read_vocal_clips, vocals.VOCALSET, vocals.LEAD_VOCALS
            )
            if (clip.singer in vocals.VALIDATION_SINGERS) == is_validation
        ],
        backings=[
            audio
            for index, audio in enumerate(all_backings)
            if (index % BACKING_VALIDATION_MODULUS == 0) == is_validation
        ],
        scores=load_scores(is_validation),
        is_validation=is_validation,
    )
