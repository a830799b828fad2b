"""Generated songs as rhythm examples: many symbolic ones, and fewer rendered and transcribed."""

import functools
from collections.abc import Callable

import numpy as np

from training import core
from training.core import Array
from training.datasets.sample_library import load_sample_library
from training.models.rhythm.example import (
    BEAT_DTYPE,
    NO_NOTES,
    NO_ONSETS,
    ONSET_BAND_COUNT,
    QUALITY_NAMES,
    RhythmExample,
)
from training.rng import Rng
from training.synthesis import songs
from training.synthesis.music import band, parts
from training.synthesis.music.drumming import (
    METAL_LOOPS,
    DrumTrack,
    sample_drum_track,
    sample_programmed_track,
)
from training.synthesis.music.piece import Note, Piece
from training.synthesis.music.song_form import sample_song_piece
from training.synthesis.scene import TimelineLabels
from training.synthesis.styles import StyleWeights, generate_scene

SYMBOLIC_SECONDS = 42
RENDERED_SECONDS = 28
ARRANGEMENT_WEIGHTS = {
    "band": 60,
    "plain": 8,
    "piano": 6,
    "guitar": 6,
    "root position": 10,
    "power chords": 10,
}
DRUMS_ALONE_PROBABILITY = 0.03
STYLES: StyleWeights = {
    songs.generate_song: 24,
    songs.generate_combo: 8,
    songs.generate_metal: 2,
    songs.generate_drums: 1,
}


def create_beat_table(timeline: TimelineLabels) -> Array:
    beats = np.zeros(len(timeline.beats), BEAT_DTYPE)
    first_downbeat = np.searchsorted(timeline.beats, timeline.downbeats[0] - 1e-6)
    beats["time"], beats["count"] = timeline.beats, timeline.beats_per_bar
    beats["beat_in_bar"] = (np.arange(len(beats)) - first_downbeat) % timeline.beats_per_bar
    beats["compound"], beats["swing"], beats["unit"] = timeline.compound, timeline.swing, 4
    # A chord that starts half a beat early belongs to the next beat.
    label_times = timeline.beats + 0.25 * np.gradient(timeline.beats)
    for start, tonic, is_minor in timeline.keys:
        beats[["tonic", "minor"]][label_times > start] = tonic, is_minor
    for start, _, root, quality in timeline.chords:
        beats[["root", "quality"]][label_times > start] = root, QUALITY_NAMES.index(quality)
    return beats


def notes_to_array(notes: list[Note]) -> Array:
    rows = [(note.start, note.end, note.pitch, note.velocity) for note in notes]
    return np.array(rows, np.float32).reshape(-1, 4)


def compose_simple_accompaniment(rng: Rng, piece: Piece) -> list[Note]:
    """Returns a beginner's accompaniment: bass on strong beats, and chords on or between beats."""
    beats_per_bar, gate_fraction = piece.metre.beats_per_bar, rng.uniform(0.5, 1)
    stride = rng.choice(
        (beats_per_bar, beats_per_bar, 1, 2 if beats_per_bar == 4 else beats_per_bar)
    )
    chord_delay = rng.choice((0, 0, 0, 0.5)) * (not piece.metre.compound)
    alternates, has_chords = rng.bernoulli(0.5), rng.bernoulli(0.8)
    notes = []
    for beat in range(piece.beat_count):
        if beat % stride == 0:
            root = piece.get_lowest_root(beat, 40) - 5 * (alternates and beat % beats_per_bar > 0)
            notes.append(
                piece.create_note(beat, gate_fraction * (1 if alternates else stride), root, 6)
            )
        if has_chords and (chord_delay or beat % stride or not alternates):
            chord = piece.get_chord_pitches(beat, 55, 72)[:3]
            notes += [
                piece.create_note(beat + chord_delay, gate_fraction * (1 - chord_delay), pitch, -8)
                for pitch in chord
            ]
    return notes


def compose_root_position_chords(rng: Rng, piece: Piece) -> list[Note]:
    """Returns a guitarist's or pianist's chords over their roots, which some strokes omit."""
    bass_probability, min_pitch = rng.uniform(0.4, 1), rng.randint(38, 44)
    notes = []
    for beat, length_beats, accent in band.articulate_rhythm(
        rng, piece, band.sample_rhythm(rng, piece)
    ):
        root = piece.get_lowest_root(beat, min_pitch)
        pitches = piece.get_chord_pitches(beat, root + 8, root + 20)
        pitches += [root] * rng.bernoulli(bass_probability)
        notes += [piece.create_note(beat, length_beats, pitch, accent) for pitch in pitches]
    return parts.humanise_notes(rng, notes, 30, 96)


def compose_accompaniment(rng: Rng, piece: Piece, drum_track: DrumTrack, kind: str) -> list[Note]:
    """Returns the chords and the bass line. `kind` is a key of `ARRANGEMENT_WEIGHTS`."""
    if kind == "plain":
        return compose_simple_accompaniment(rng, piece)
    if kind == "piano":
        return parts.compose_keyboard(rng, piece, 33, 90, use_pedal=False)
    if kind == "guitar":
        return rng.choice((parts.compose_guitar, band.compose_strumming))(rng, piece)
    if kind == "root position":
        return compose_root_position_chords(rng, piece)
    if kind == "power chords":
        riff = band.compose_power_chords(rng, piece, rng.randint(36, 45))
        return riff + (band.double_riff_roots(rng, riff) if rng.bernoulli(0.6) else [])
    composers: list[Callable[[], list[Note]]] = [
        lambda: band.compose_comping(rng, piece, is_held=rng.bernoulli(0.4)),
        lambda: band.compose_strumming(rng, piece),
        lambda: band.compose_power_chords(rng, piece, rng.randint(37, 43)),
        lambda: band.compose_arpeggios(rng, piece),
    ]
    chosen = rng.sample(composers, 2) if rng.bernoulli(0.5) else [rng.choice(composers[:2])]
    notes = [note for compose in chosen for note in compose()]
    return notes + (band.compose_bass(rng, piece, drum_track, 28) if rng.bernoulli(0.85) else [])


@functools.cache
def generate_symbolic_song(is_validation: bool, index: int) -> RhythmExample:
    """Returns the notes of song `index`. No audio is rendered, so thousands are affordable."""
    rng = Rng("arranged", is_validation, index)
    kind = rng.choose_weighted(ARRANGEMENT_WEIGHTS)
    drum_track = (
        sample_programmed_track(rng, SYMBOLIC_SECONDS, METAL_LOOPS)
        if kind == "power chords" and rng.bernoulli(0.4)
        else sample_drum_track(rng, load_sample_library(is_validation).grooves, SYMBOLIC_SECONDS)
    )
    piece = sample_song_piece(rng, drum_track, SYMBOLIC_SECONDS)
    beats = create_beat_table(piece.get_timeline_labels())
    notes = compose_accompaniment(rng, piece, drum_track, kind)
    if kind == "power chords":
        beats["quality"] = QUALITY_NAMES.index("5")
    is_band = kind in ("band", "power chords")
    if rng.bernoulli(0.75 if is_band or kind == "plain" else 0.3):
        notes += band.compose_melody(rng, piece, min_pitch := rng.randint(52, 68), min_pitch + 14)
    has_drums = rng.bernoulli(0.85 if is_band else 0.15)
    drums = notes_to_array(drum_track.create_notes(piece)) if has_drums else NO_NOTES
    if has_drums and rng.bernoulli(DRUMS_ALONE_PROBABILITY):
        notes = []
    return RhythmExample(notes_to_array(notes), drums, NO_ONSETS, beats, SYMBOLIC_SECONDS)


def generate_transcribed_song(
    dictionary: bytes, decoder: bytes, is_validation: bool, index: int
) -> RhythmExample:
    """Renders song `index`, and returns the notes and onset strength that the core detects."""
    rng = Rng("rendered", is_validation, index)
    scene = generate_scene(rng, load_sample_library(is_validation), RENDERED_SECONDS, STYLES)
    assert scene.timeline is not None
    # Attenuates the drums, which are quieter on many recordings than in a scene.
    drums = sum(part.audio for part in scene.parts if part.role == "drums")
    audio = scene.audio - (1 - rng.log_uniform(0.2, 1)) * drums
    notes, onsets = core.call_all("transcribeWithOnsetBands", dictionary, decoder, audio)
    bands = onsets.reshape(-1, ONSET_BAND_COUNT)
    return RhythmExample(
        notes, NO_NOTES, bands, create_beat_table(scene.timeline), RENDERED_SECONDS
    )
