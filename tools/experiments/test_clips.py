"""Renders the accuracy tests' clips from held-out scores, rooms and instruments."""

import dataclasses
from pathlib import Path

import soundfile

from experiments.files import write_clip
from training.datasets import speech
from training.datasets.instrument import Instrument, InstrumentKind
from training.datasets.instrument_libraries import NOTE_PATTERN, InstrumentLibrary
from training.datasets.sample_library import load_sample_library
from training.rng import Rng
from training.synthesis import acoustic, repertoire, songs
from training.synthesis.audio.distractors import normalize_rms
from training.synthesis.context import SceneContext
from training.synthesis.music import parts
from training.synthesis.scene import Part
from training.synthesis.styles import Style, render_scene

CLIP_SECONDS = 15
PIANO = InstrumentLibrary("freepats/old-piano-FB", f"/{NOTE_PATTERN}", 0)
HORN = InstrumentLibrary("held-out", f"french-horn-mp3/{NOTE_PATTERN}", 60)
HARP = InstrumentLibrary("held-out", f"harp-mp3/{NOTE_PATTERN}", 46)


def generate_harp(context: SceneContext) -> list[Part]:
    harp = context.library.choose_instrument(context.rng, InstrumentKind.STRUCK)
    notes = parts.compose_keyboard(
        context.rng, context.piece, harp.min_pitch, harp.max_pitch, use_pedal=True
    )
    return [context.render_part(harp, notes)]


def generate_recorded_speech(context: SceneContext) -> list[Part]:
    """Uses a speaker's last sentences, which are in the validation split, without the vocoder."""
    audio, _ = soundfile.read(min(speech.SOURCE_DIRECTORY.glob("*.wav")), dtype="float32")
    context.distractor_audio = normalize_rms(audio[-context.sample_count :])
    return []


CLIPS: dict[str, Style] = {
    "piano-1": repertoire.generate_piano,
    "piano-2": repertoire.generate_piano,
    "piano-3": acoustic.generate_piano,
    "horns": acoustic.generate_chorale,
    "harp": generate_harp,
    "singer": acoustic.generate_singer,
    "drums": songs.generate_drums,
    "speech": generate_recorded_speech,
}


def load_instrument(
    source: InstrumentLibrary, kind: InstrumentKind, min_pitch: int, max_pitch: int
) -> Instrument:
    return Instrument(
        "", kind, min_pitch, max_pitch, list(source.read_samples(kind, 0)), source.program
    )


def run_experiment(directory: Path) -> None:
    horn, harp = (
        load_instrument(HORN, InstrumentKind.BLOWN, 41, 77),
        load_instrument(HARP, InstrumentKind.STRUCK, 31, 96),
    )
    # The horn stands in for every kind of melodic instrument.
    instruments = [
        load_instrument(PIANO, InstrumentKind.PIANO, 21, 108),
        horn,
        harp,
        *(
            dataclasses.replace(horn, kind=kind)
            for kind in (InstrumentKind.BOWED, InstrumentKind.SUNG)
        ),
    ]
    library = dataclasses.replace(load_sample_library(is_validation=True), instruments=instruments)
    for name, style in CLIPS.items():
        context = SceneContext(Rng("unseen", name), library, CLIP_SECONDS, preserve_timbre=True)
        write_clip(directory, name, render_scene(context, {style: 1}), ".mp3")
