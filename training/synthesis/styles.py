"""The scene styles and their sampling weights."""

from collections.abc import Callable, Mapping

from training.core import Array
from training.datasets.sample_library import SampleLibrary
from training.rng import Rng
from training.synthesis import acoustic, repertoire, songs
from training.synthesis.audio import distractors
from training.synthesis.audio.vocoder import render_speech
from training.synthesis.context import SceneContext
from training.synthesis.recording import simulate_recording
from training.synthesis.scene import Part, Scene

# Renders the parts of one scene, and may set the context's recording conditions.
Style = Callable[[SceneContext], list[Part]]
StyleWeights = Mapping[Style, float]


def generate_noise(context: SceneContext) -> list[Part]:
    """Makes a scene without notes: room noise, hum, knocks or applause."""
    rng, sample_count = context.rng, context.sample_count
    generators: list[Callable[[], Array]] = [
        lambda: distractors.synthesize_room_noise(rng, sample_count),
        # Hum always comes with noise. Alone it would be indistinguishable from a sustained bass
        # note, and the core rejects it by its frequency.
        lambda: (
            distractors.synthesize_room_noise(rng, sample_count)
            + rng.log_uniform(0.1, 1.5) * distractors.synthesize_hum(rng, sample_count)
        ),
        lambda: distractors.synthesize_knocks(rng, sample_count),
        lambda: distractors.synthesize_applause(rng, context.library, sample_count),
    ]
    context.distractor_audio = rng.choices(generators, (1, 2, 1, 1))[0]()
    return []


def generate_speech(context: SceneContext) -> list[Part]:
    """Makes a scene of speech, which has no notes."""
    speaker = context.rng.choice(context.library.speakers)
    context.distractor_audio = distractors.normalize_rms(
        render_speech(context.rng, speaker, context.sample_count)
    )
    return []


PIANO_STYLES: StyleWeights = {
    acoustic.generate_piano: 40,
    repertoire.generate_piano: 16,
    repertoire.generate_concert_piano: 26,
}
GUITAR_STYLES: StyleWeights = {acoustic.generate_guitar: 16}
SINGER_STYLES: StyleWeights = {acoustic.generate_singer: 34}
ENSEMBLE_STYLES: StyleWeights = {
    acoustic.generate_chorale: 10,
    acoustic.generate_ensemble: 6,
    repertoire.generate_quartet: 5,
}
ACCOMPANIED_STYLES: StyleWeights = {
    acoustic.generate_accompanied_solo: 7,
    repertoire.generate_lied: 6,
    repertoire.generate_trio: 10,
}
SONG_STYLES: StyleWeights = {songs.generate_song: 16, songs.generate_combo: 3}
# Inputs that users try first, and cases that the other styles do not cover.
EDGE_CASE_STYLES: StyleWeights = {
    acoustic.generate_single_notes: 7,
    acoustic.generate_tones: 7,
    acoustic.generate_bass: 5,
    acoustic.generate_bass_tones: 8,
    acoustic.generate_other_keyboard: 3,
    acoustic.generate_held_notes: 3,
    songs.generate_electric_guitar: 5,
    songs.generate_metal: 7,
}
UNPITCHED_STYLES: StyleWeights = {generate_noise: 5, generate_speech: 4, songs.generate_drums: 6}
DEFAULT_STYLES: StyleWeights = {
    style: weight
    for styles in (
        PIANO_STYLES,
        GUITAR_STYLES,
        SINGER_STYLES,
        ENSEMBLE_STYLES,
        ACCOMPANIED_STYLES,
        SONG_STYLES,
        EDGE_CASE_STYLES,
        UNPITCHED_STYLES,
    )
    for style, weight in styles.items()
}
# Extra weight for styles with few active time-pitch cells, which otherwise contribute little to the
# loss.
OVERSAMPLED_STYLES: StyleWeights = {
    acoustic.generate_extreme_tones: 60,
    acoustic.generate_tones: 15,
    acoustic.generate_held_notes: 5,
    acoustic.generate_coupled_reeds: 20,
    acoustic.generate_detuned_tones: 20,
    songs.generate_drums: 30,
    songs.generate_power_chords: 20,
    generate_speech: 6,
}


def render_scene(context: SceneContext, styles: StyleWeights) -> Scene:
    """Draws a style from `styles`, renders its parts and simulates their recording."""
    return simulate_recording(context, context.rng.choose_weighted(styles)(context))


def generate_scene(
    rng: Rng, library: SampleLibrary, duration_seconds: float, styles: StyleWeights = DEFAULT_STYLES
) -> Scene:
    """Returns a labelled scene in a random one of `styles`. It depends only on its arguments."""
    return render_scene(SceneContext(rng, library, duration_seconds), styles)
