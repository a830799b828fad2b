"""Scene styles for a soloist or a small ensemble in one room.

Each public `generate_` function is a `Style`: it returns the scene's dry parts.
"""

import dataclasses
import functools
from collections.abc import Callable, Mapping

import numpy as np

from training.core import LOWEST_PITCH, PITCHES
from training.datasets.instrument import InstrumentKind
from training.rng import compute_rms
from training.synthesis.audio import distractors, effects
from training.synthesis.audio.tones import render_tones
from training.synthesis.context import SceneContext
from training.synthesis.music import parts, patterns
from training.synthesis.music.patterns import Pattern
from training.synthesis.music.piece import Note, Piece
from training.synthesis.scene import Part, Role

PITCH_RANGE = (LOWEST_PITCH, LOWEST_PITCH + PITCHES - 1)
VOICE_RANGE = (42, 81)

VOCAL_PATTERNS: dict[Pattern, float] = {
    functools.partial(patterns.compose_melody, min_seconds=0.15, max_seconds=0.6): 6,
    functools.partial(patterns.compose_melody, min_seconds=0.13, max_seconds=0.3): 3,
    patterns.compose_chorale_voice: 1,
    patterns.compose_rest: 0.7,
}
BASS_PATTERNS: dict[Pattern, float] = {
    patterns.compose_bass_line: 2,
    patterns.compose_chorale_voice: 1,
    patterns.compose_melody: 1,
}
LINE_KIND_WEIGHTS = {InstrumentKind.BLOWN: 6, InstrumentKind.BOWED: 3.5, InstrumentKind.SUNG: 0.3}


def _generate_keyboard_part(context: SceneContext, kind: InstrumentKind) -> Part:
    """Renders a two-handed part on a random instrument of `kind`."""
    rng, instrument = context.rng, context.library.choose_instrument(context.rng, kind)
    use_pedal = kind is InstrumentKind.PIANO or (
        kind is InstrumentKind.STRUCK and rng.bernoulli(0.3)
    )
    notes = parts.compose_keyboard(
        rng, context.piece, instrument.min_pitch, instrument.max_pitch, use_pedal
    )
    return context.render_part(instrument, notes)


def _generate_line_part(
    context: SceneContext,
    pattern_weights: Mapping[Pattern, float],
    kind: InstrumentKind | None = None,
) -> Part:
    """Renders a monophonic part on an instrument of `kind`, or of a random melodic kind."""
    rng = context.rng
    instrument = context.library.choose_instrument(
        rng, kind or rng.choose_weighted(LINE_KIND_WEIGHTS)
    )
    notes = parts.compose_line(
        rng, context.piece, pattern_weights, instrument.min_pitch, instrument.max_pitch
    )
    if instrument.kind.is_sustained and rng.bernoulli(0.25):
        return context.render_gliding_part(notes, is_sung=False)
    return context.render_part(instrument, notes, "melody")


def assign_roles(lines: list[Part]) -> list[Part]:
    """Drops empty parts, and labels the highest as melody, the lowest as bass, the rest harmony."""
    lines = sorted(
        (part for part in lines if len(part.notes)), key=lambda part: -part.notes["pitch"].mean()
    )
    inner_roles: list[Role] = ["harmony"] * (len(lines) - 2)
    roles: list[Role] = ["melody", *inner_roles, "bass"]
    return [dataclasses.replace(part, role=role) for part, role in zip(lines, roles, strict=False)]


def generate_piano(context: SceneContext) -> list[Part]:
    return [_generate_keyboard_part(context, InstrumentKind.PIANO)]


def generate_other_keyboard(context: SceneContext) -> list[Part]:
    return [
        _generate_keyboard_part(
            context,
            context.rng.choose_weighted({InstrumentKind.STRUCK: 3, InstrumentKind.ORGAN: 2}),
        )
    ]


def generate_guitar(context: SceneContext) -> list[Part]:
    if context.rng.bernoulli(0.25):
        return [_generate_line_part(context, parts.SOLO_PATTERNS, InstrumentKind.GUITAR)]
    instrument = context.library.choose_instrument(context.rng, InstrumentKind.GUITAR)
    return [context.render_part(instrument, parts.compose_guitar(context.rng, context.piece))]


def generate_singer(context: SceneContext) -> list[Part]:
    """Renders a solo voice, sometimes with tapping as a distractor."""
    rng = context.rng
    part = context.render_gliding_part(
        parts.compose_line(rng, context.piece, VOCAL_PATTERNS, *VOICE_RANGE), is_sung=True
    )
    if rng.bernoulli(0.2):
        knocks = distractors.synthesize_knocks(rng, context.sample_count)
        context.distractor_audio = knocks * rng.log_uniform(0.02, 0.25)
    return [part]


def generate_single_notes(context: SceneContext) -> list[Part]:
    """Renders isolated notes, usually on a piano."""
    kinds = [InstrumentKind.PIANO] if context.rng.bernoulli(0.75) else list(InstrumentKind)
    instrument = context.library.choose_instrument(context.rng, *kinds)
    notes = parts.compose_single_notes(
        context.rng, context.duration_seconds, instrument.min_pitch, instrument.max_pitch
    )
    return [context.render_part(instrument, notes)]


def generate_held_notes(context: SceneContext) -> list[Part]:
    """Renders long notes, often with chorus: beating between reeds or pipes is not an onset."""
    rng = context.rng
    instrument = context.library.choose_instrument(
        rng, rng.choose_weighted({InstrumentKind.ORGAN: 4, InstrumentKind.BOWED: 1})
    )
    notes = parts.compose_held_notes(
        rng, context.duration_seconds, instrument.min_pitch, instrument.max_pitch
    )
    part = context.render_part(instrument, notes)
    if rng.bernoulli(0.5):
        part.audio = effects.apply_chorus(rng, part.audio)
    return [part]


def generate_coupled_reeds(context: SceneContext) -> list[Part]:
    """Renders notes doubled by a detuned reed an octave up. Only the lower note is labelled."""
    rng = context.rng
    context.is_dry = rng.bernoulli(0.5)
    notes = parts.compose_held_notes(rng, context.duration_seconds, 45, 80)
    octave_notes = [dataclasses.replace(note, pitch=note.pitch + 12) for note in notes]
    upper_tuning = context.tuning + rng.choice((-1, -1, 1)) * rng.uniform(0.28, 0.72)
    if rng.bernoulli(0.5):
        part = context.render_part(
            context.library.choose_instrument(rng, InstrumentKind.ORGAN), notes
        )
    else:
        part = render_tones(rng, notes, context.sample_count, context.tuning, sustain_probability=1)
    upper_audio = render_tones(
        rng, octave_notes, context.sample_count, upper_tuning, sustain_probability=1
    ).audio
    part.audio += (
        np.float32(rng.log_uniform(0.4, 1.2) * compute_rms(part.audio) / compute_rms(upper_audio))
        * upper_audio
    )
    return [part]


def generate_detuned_tones(context: SceneContext) -> list[Part]:
    """Renders detuned tones. Unlike a coupled reed, one that sounds alone is labelled as a note."""
    rng = context.rng
    context.is_dry = rng.bernoulli(0.7)
    notes = parts.compose_single_notes(rng, context.duration_seconds, 33, 100)
    if rng.bernoulli(0.4):
        notes = parts.compose_line(rng, context.piece, parts.SOLO_PATTERNS, 40, 96)
    return [
        render_tones(
            rng, notes, context.sample_count, 0, sustain_probability=0.8, max_detune_semitones=0.42
        )
    ]


def generate_tones(context: SceneContext) -> list[Part]:
    """Renders electronic tones as isolated notes, a line or a keyboard part."""
    rng = context.rng
    context.is_dry = rng.bernoulli(0.7)
    composers: list[Callable[[], list[Note]]] = [
        lambda: parts.compose_single_notes(rng, context.duration_seconds, *PITCH_RANGE),
        lambda: parts.compose_line(rng, context.piece, parts.SOLO_PATTERNS, 28, 108),
        lambda: parts.compose_keyboard(rng, context.piece, 33, 100, use_pedal=False),
    ]
    return [render_tones(rng, rng.choice(composers)(), context.sample_count, context.tuning)]


def _compose_bass_notes(context: SceneContext, min_pitch: int) -> list[Note]:
    if context.rng.bernoulli(0.6):
        max_pitch = context.rng.randint(33, 50)
        return parts.compose_single_notes(
            context.rng, context.duration_seconds, min_pitch, max_pitch
        )
    return parts.compose_line(context.rng, context.piece, BASS_PATTERNS, min_pitch, 52)


def generate_bass(context: SceneContext) -> list[Part]:
    """Renders a solo in the lowest octaves, where partials are barely resolved."""
    kind = context.rng.choose_weighted({InstrumentKind.PIANO: 2, InstrumentKind.BASS: 1})
    instrument = context.library.choose_instrument(context.rng, kind)
    return [
        context.render_part(instrument, _compose_bass_notes(context, instrument.min_pitch), "bass")
    ]


def generate_bass_tones(context: SceneContext) -> list[Part]:
    """Renders low electronic tones, which resemble mains hum when they are sustained."""
    context.is_dry = context.rng.bernoulli(0.7)
    notes = _compose_bass_notes(context, context.rng.randint(LOWEST_PITCH, 30))
    return [render_tones(context.rng, notes, context.sample_count, context.tuning)]


def generate_extreme_tones(context: SceneContext) -> list[Part]:
    """Renders mostly sustained tones at the bottom or the top of the pitch range."""
    rng = context.rng
    context.is_dry = rng.bernoulli(0.8)
    pitch_range = rng.choose_weighted(
        {(LOWEST_PITCH, 27): 3, (LOWEST_PITCH, 38): 3, (90, PITCH_RANGE[1]): 1.5}
    )
    notes = parts.compose_single_notes(rng, context.duration_seconds, *pitch_range)
    return [render_tones(rng, notes, context.sample_count, context.tuning, sustain_probability=0.8)]


def generate_ensemble(context: SceneContext) -> list[Part]:
    """Renders one to four independent lines."""
    part_count = context.rng.randint(1, 4)
    return assign_roles(
        context.balance_parts(
            [_generate_line_part(context, parts.SOLO_PATTERNS) for _ in range(part_count)]
        )
    )


def generate_chorale(context: SceneContext) -> list[Part]:
    """Renders two to five voices that move together on chord tones."""
    rng = context.rng
    context.piece = Piece.sample_random(rng, context.duration_seconds, rng.uniform(0.45, 1.1))
    part_count = rng.choice((2, 3, 4, 4, 5))
    voices = [
        _generate_line_part(context, {patterns.compose_chorale_voice: 1}) for _ in range(part_count)
    ]
    return assign_roles(context.balance_parts(voices, 2.5))


def generate_accompanied_solo(context: SceneContext) -> list[Part]:
    """Renders a piano with one or two soloists."""
    soloists = [
        _generate_line_part(context, parts.SOLO_PATTERNS) for _ in range(context.rng.randint(1, 2))
    ]
    return context.balance_parts([*generate_piano(context), *soloists])
