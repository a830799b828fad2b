"""Scene styles for bands, with studio production.

Each public `generate_` function is a `Style`: it returns the scene's parts.
"""

import dataclasses
from collections.abc import Callable

import numpy as np
from scipy.ndimage import uniform_filter1d

from training.core import RATE
from training.datasets.instrument import InstrumentKind
from training.rng import compute_rms, db_to_gain
from training.synthesis.audio import effects, room
from training.synthesis.audio.drum_kit import render_drums
from training.synthesis.audio.tones import render_tones
from training.synthesis.audio.vocoder import render_speech
from training.synthesis.context import SceneContext
from training.synthesis.music import band, parts
from training.synthesis.music.drumming import (
    METAL_LOOPS,
    DrumTrack,
    rearrange_hits,
    sample_drum_track,
    sample_programmed_track,
)
from training.synthesis.music.piece import Note
from training.synthesis.music.song_form import sample_song_piece
from training.synthesis.scene import Part

# General MIDI programs.
ACOUSTIC_GUITARS, ELECTRIC_GUITARS, DRIVEN_GUITARS = (24, 25), (26, 27, 28), (29, 30)
PIANOS = (0, 1, 2, 3)
KEYBOARDS = (0, 1, 2, 4, 5, 7, 16, 17, 18, 61, 62)
PADS = (16, 17, 18, 21, 48, 50, 52, 89, 90)
PLUCKS = (0, 4, 5, 11, 12, 24, 25, 27, 46, 80, 81, 105)
LEADS = (11, 22, 26, 40, 56, 57, 59, 64, 65, 66, 71, 73, 80, 81)
OVERDRIVEN_PROGRAM, DISTORTED_PROGRAM, SYNTH_BASS_PROGRAM = 29, 30, 38

# The mean reverb send by role. Drums and bass get less, to keep their attacks clear.
REVERB_SEND_DB = {"melody": -4, "harmony": -4, "drums": -9, "bass": -24}


def _initialize_song(context: SceneContext) -> DrumTrack:
    """Samples a drum track, and sets `context.piece` to a song in its tempo and metre."""
    drum_track = sample_drum_track(context.rng, context.library.grooves, context.duration_seconds)
    context.piece = sample_song_piece(context.rng, drum_track, context.duration_seconds)
    return drum_track


def _generate_drum_part(
    context: SceneContext, drum_track: DrumTrack, electronic_probability: float = 0.1
) -> Part:
    """Renders `drum_track`. `electronic_probability` applies only if it is not programmed."""
    rng, hits = context.rng, drum_track.create_notes(context.piece)
    is_electronic = rng.bernoulli(0.65 if drum_track.is_programmed else electronic_probability)
    return render_drums(rng, context.library.drums, hits, context.sample_count, is_electronic)


def _render_on_program(context: SceneContext, programs: tuple[int, ...], notes: list[Note]) -> Part:
    """Renders those of `notes` that are in range on a random instrument among `programs`."""
    instrument = context.library.choose_by_program(context.rng, programs)
    return context.render_part(
        instrument,
        [note for note in notes if instrument.min_pitch <= note.pitch <= instrument.max_pitch],
    )


def _render_amplified_guitar(context: SceneContext, notes: list[Note], drive: float) -> Part:
    """Renders `notes` on an electric guitar through an amplifier with the given `drive`."""
    sampler = context.create_sampler(
        context.library.choose_by_program(context.rng, ELECTRIC_GUITARS)
    )
    # Distortion would amplify body noise and long releases to the level of notes.
    sampler.body_noise_probability, sampler.release_seconds = (
        0.15,
        context.rng.log_uniform(0.008, 0.025),
    )
    if context.rng.bernoulli(0.3):
        sampler.damping_rate = context.rng.uniform(2, 8)
    part = sampler.render_part(notes, context.sample_count)
    part.audio = effects.apply_amplifier(context.rng, part.audio, drive, context.library.cabinets)
    part.instrument, part.program = (
        ("distorted guitar", DISTORTED_PROGRAM)
        if drive > 8
        else ("overdriven guitar", OVERDRIVEN_PROGRAM)
    )
    return part


def _generate_bass_part(context: SceneContext, drum_track: DrumTrack) -> Part:
    rng = context.rng
    notes = band.compose_bass(rng, context.piece, drum_track, rng.choice((28, 28, 28, 31, 33)))
    if rng.bernoulli(0.35 if drum_track.is_programmed else 0.04):
        part = render_tones(rng, notes, context.sample_count, context.tuning)
        identity = "synth bass", SYNTH_BASS_PROGRAM, InstrumentKind.BASS
        return Part(*identity, part.audio, part.notes, "bass")
    part = context.render_part(
        context.library.choose_instrument(rng, InstrumentKind.BASS), notes, "bass"
    )
    if rng.bernoulli(0.2):
        part.audio += effects.apply_amplifier(rng, part.audio, rng.log_uniform(0.5, 5))
    return part


def _generate_strummed_part(context: SceneContext) -> Part:
    notes = band.compose_strumming(context.rng, context.piece)
    if context.rng.bernoulli(0.25):
        return _render_amplified_guitar(context, notes, context.rng.log_uniform(0.4, 3))
    return _render_on_program(context, ACOUSTIC_GUITARS + ELECTRIC_GUITARS, notes)


def _generate_distorted_part(context: SceneContext) -> Part:
    """Renders distorted power chords, sometimes double-tracked."""
    min_pitch = context.rng.choice((37, 38, 40, 40, 40, 43))
    notes = band.compose_power_chords(context.rng, context.piece, min_pitch)
    if context.rng.bernoulli(0.2):
        return _render_on_program(context, DRIVEN_GUITARS, notes)
    drive = context.rng.log_uniform(3, 60)
    part = _render_amplified_guitar(context, notes, drive)
    if context.rng.bernoulli(0.35):
        doubled_notes = parts.humanise_notes(context.rng, notes, 0, 127)
        part.audio += _render_amplified_guitar(context, doubled_notes, drive).audio
    return part


def _generate_keyboard_part(context: SceneContext, programs: tuple[int, ...] = KEYBOARDS) -> Part:
    return _render_on_program(
        context, programs, band.compose_comping(context.rng, context.piece, is_held=False)
    )


def _generate_piano_part(context: SceneContext) -> Part:
    return _generate_keyboard_part(context, PIANOS)


def _generate_pad_part(context: SceneContext) -> Part:
    return _render_on_program(
        context, PADS, band.compose_comping(context.rng, context.piece, is_held=True)
    )


def _generate_arpeggio_part(context: SceneContext) -> Part:
    return _render_on_program(context, PLUCKS, band.compose_arpeggios(context.rng, context.piece))


ACCOMPANIMENT_WEIGHTS: dict[Callable[[SceneContext], Part], float] = {
    _generate_strummed_part: 3,
    _generate_distorted_part: 2.5,
    _generate_keyboard_part: 3,
    _generate_pad_part: 2,
    _generate_arpeggio_part: 1.5,
}


def _generate_vocal_parts(context: SceneContext) -> list[Part]:
    """Renders a lead vocal, sometimes double-tracked or with a backing vocal."""
    rng, min_pitch = context.rng, context.rng.randint(45, 64)
    notes = band.compose_melody(rng, context.piece, min_pitch, min_pitch + rng.randint(9, 16))
    singers = [context.set_part_level(context.render_gliding_part(notes, is_sung=True), 0)]
    if rng.bernoulli(0.25):
        double_track = context.render_gliding_part(
            parts.make_monophonic(parts.humanise_notes(rng, notes, 0, 127)), True
        )
        singers[0].audio += context.set_part_level(double_track, rng.uniform(-12, -3)).audio
    if rng.bernoulli(0.15):
        line = band.harmonise_line(context.piece, notes, rng.choice((2, 2, -2, -5)))
        singers.append(
            dataclasses.replace(context.render_gliding_part(line, is_sung=True), role="harmony")
        )
    return singers


def _generate_lead_part(context: SceneContext) -> Part:
    """Renders an instrumental melody."""
    rng = context.rng
    if rng.bernoulli(0.3):
        notes = band.compose_melody(
            rng, context.piece, min_pitch := rng.randint(52, 68), min_pitch + 16
        )
        part = _render_amplified_guitar(context, notes, rng.log_uniform(2, 40))
        return dataclasses.replace(part, role="melody")
    instrument = context.library.choose_by_program(rng, LEADS)
    min_pitch = rng.randint(
        max(50, instrument.min_pitch), max(50, min(70, instrument.max_pitch - 14))
    )
    return context.render_part(
        instrument, band.compose_melody(rng, context.piece, min_pitch, min_pitch + 14), "melody"
    )


def _mix_and_master(context: SceneContext, band_parts: list[Part]) -> list[Part]:
    """Applies effects, panning and a level to each part, and then bus compression to all."""
    rng, reverberation = context.rng, room.sample_reverb(context.rng, context.library.rooms)
    harmony_count = sum(part.role == "harmony" for part in band_parts)
    mixed = []
    for part in (part for part in band_parts if len(part.notes)):
        if part.role == "harmony" and rng.bernoulli(0.15):
            part.audio = effects.apply_chorus(rng, part.audio)
        if part.role == "melody" and rng.bernoulli(0.2):
            delay_beats = rng.choice((0.25, 0.5, 0.75, 1))
            part.audio = effects.apply_echo(
                rng, part.audio, delay_beats * context.piece.beat_seconds
            )
        if rng.bernoulli(0.4):
            part.audio = part.audio * effects.compute_compressor_gain(rng, part.audio)
        send_gain = db_to_gain(REVERB_SEND_DB[part.role] + rng.gauss(0, 4))
        dry_rms = compute_rms(part.audio)
        part.audio = room.apply_frequency_response(
            part.audio, room.sample_equaliser(rng) * (1 + send_gain * reverberation)
        )
        part.audio *= np.float32(dry_rms / compute_rms(part.audio))
        part.pan = rng.uniform(-0.9, 0.9) if part.role == "harmony" else rng.gauss(0, 0.05)
        attenuation_db = 10 * np.log10(harmony_count) if part.role == "harmony" else 0
        mixed.append(context.set_part_level(part, rng.gauss(0, 2.5) - attenuation_db))
    if mixed and rng.bernoulli(0.6):
        gain = effects.compute_compressor_gain(rng, np.sum([part.audio for part in mixed], axis=0))
        for part in mixed:
            part.audio *= gain / gain.mean()
    context.is_mastered = True
    return mixed


def generate_song(context: SceneContext) -> list[Part]:
    """Renders accompaniment, usually with drums, bass and a sung or instrumental melody."""
    rng, drum_track = context.rng, _initialize_song(context)
    band_parts = [
        rng.choose_weighted(ACCOMPANIMENT_WEIGHTS)(context)
        for _ in range(rng.choice((1, 1, 2, 2, 3)))
    ]
    if rng.bernoulli(0.88):
        band_parts.append(_generate_drum_part(context, drum_track))
    if rng.bernoulli(0.88):
        band_parts.append(_generate_bass_part(context, drum_track))
    foreground = rng.choose_weighted({"singers": 6.2, "lead": 2.3, "speaker": 0.4, "nobody": 1.1})
    if foreground == "singers":
        band_parts += _generate_vocal_parts(context)
    elif foreground == "lead":
        band_parts.append(_generate_lead_part(context))
    elif foreground == "speaker":
        speech_audio = render_speech(
            rng, rng.choice(context.library.speakers), context.sample_count
        )
        context.distractor_audio = speech_audio * np.float32(
            rng.log_uniform(0.2, 0.6) / compute_rms(speech_audio)
        )
    return _mix_and_master(context, band_parts)


def generate_combo(context: SceneContext) -> list[Part]:
    """Renders instrumental music like a jazz group's or a sequencer's.

    It has several chordal and melodic parts, and quiet drums that may lack a kick or a hi-hat.
    """
    rng, drum_track = context.rng, _initialize_song(context)
    chord_generators = [
        _generate_piano_part,
        _generate_strummed_part,
        rng.choice((_generate_keyboard_part, _generate_arpeggio_part, _generate_pad_part)),
    ]
    band_parts = [generate(context) for generate in chord_generators if rng.bernoulli(0.6)]
    band_parts += [_generate_lead_part(context) for _ in range(rng.choice((0, 1, 1, 2)))]
    if rng.bernoulli(0.9) or not band_parts:
        band_parts.append(_generate_bass_part(context, drum_track))
    hits = rearrange_hits(rng, drum_track.create_notes(context.piece))
    drum_part = render_drums(
        rng, context.library.drums, hits, context.sample_count, rng.bernoulli(0.1)
    )
    drum_gain = float(db_to_gain(rng.uniform(-14, 0)))
    mixed = _mix_and_master(context, [*band_parts, drum_part] if rng.bernoulli(0.9) else band_parts)
    return [part.apply_gain(drum_gain) if part.role == "drums" else part for part in mixed]


def generate_electric_guitar(context: SceneContext) -> list[Part]:
    """Renders a distorted guitar, alone or with drums."""
    drum_track = _initialize_song(context)
    band_parts = [_generate_distorted_part(context)]
    if context.rng.bernoulli(0.5):
        band_parts.append(_generate_drum_part(context, drum_track))
    return _mix_and_master(context, band_parts)


def generate_metal(context: SceneContext) -> list[Part]:
    """Renders two down-tuned high-gain guitars and a bass on one riff, under loud drums."""
    rng = context.rng
    drum_track = sample_programmed_track(rng, context.duration_seconds, METAL_LOOPS)
    context.piece = sample_song_piece(rng, drum_track, context.duration_seconds)
    riff = band.compose_power_chords(rng, context.piece, rng.choice((35, 36, 37, 38, 38, 40, 40)))
    guitars = _render_amplified_guitar(context, riff, rng.log_uniform(20, 150))
    doubled_notes = parts.humanise_notes(rng, riff, 0, 127)
    guitars.audio += _render_amplified_guitar(
        context, doubled_notes, rng.log_uniform(20, 150)
    ).audio
    # High gain amplifies string and pick noise along with the notes.
    string_noise = effects.apply_amplifier(rng, rng.sample_normal(context.sample_count), 1)
    envelope = uniform_filter1d(np.abs(guitars.audio), RATE // 50)
    guitars.audio += np.float32(rng.log_uniform(0.1, 1.2)) * envelope * string_noise
    hits = drum_track.create_notes(context.piece)
    band_parts = [
        guitars,
        render_drums(rng, context.library.drums, hits, context.sample_count, False),
    ]
    if rng.bernoulli(0.75):
        bass = context.library.choose_instrument(rng, InstrumentKind.BASS)
        band_parts.append(context.render_part(bass, band.double_riff_roots(rng, riff), "bass"))
    band_parts = _mix_and_master(context, band_parts)
    gains_db = {"drums": rng.uniform(0, 6), "bass": rng.uniform(-9, 0)}
    return [part.apply_gain(float(db_to_gain(gains_db.get(part.role, 0)))) for part in band_parts]


def generate_power_chords(context: SceneContext) -> list[Part]:
    """Renders solo power chords from bright tones through an amplifier.

    Intermodulation adds all the partials of the octave below the root, so only their amplitudes
    distinguish the chord from one low note.
    """
    rng = context.rng
    _initialize_song(context)
    notes = band.compose_power_chords(rng, context.piece, rng.randint(38, 48))
    strings = render_tones(
        rng, notes, context.sample_count, context.tuning, sustain_probability=0.1
    )
    strings.notes["family"] = InstrumentKind.GUITAR.family
    audio = effects.apply_amplifier(
        rng, strings.audio, rng.log_uniform(1.5, 50), context.library.cabinets
    )
    context.is_dry = rng.bernoulli(0.5)
    return [
        Part("distorted guitar", DISTORTED_PROGRAM, InstrumentKind.GUITAR, audio, strings.notes)
    ]


def generate_drums(context: SceneContext) -> list[Part]:
    """Renders solo drums, with production."""
    return _mix_and_master(
        context,
        [_generate_drum_part(context, _initialize_song(context), electronic_probability=0.6)],
    )


def generate_rearranged_drums(context: SceneContext) -> list[Part]:
    """Renders unmixed solo drums with substituted or omitted pieces, to add to any band."""
    rng, drum_track = context.rng, _initialize_song(context)
    context.is_dry = rng.bernoulli(0.6)
    hits = rearrange_hits(rng, drum_track.create_notes(context.piece))
    return [
        render_drums(rng, context.library.drums, hits, context.sample_count, rng.bernoulli(0.2))
    ]
