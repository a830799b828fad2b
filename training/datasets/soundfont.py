"""Renders single notes from a SoundFont with FluidSynth."""

import ctypes
import sys
from pathlib import Path

import numpy as np
from scipy.signal import resample_poly

from training.core import Array
from training.datasets.instrument import SAMPLE_RATE
from training.paths import SOUNDS, VALIDATION_SOUNDS

TRAINING_SOUNDFONTS = [
    SOUNDS / "usr/share/sounds/sf2/FluidR3_GM.sf2",
    SOUNDS / "usr/share/sounds/sf2/MuseScore_General_Full.sf2",
    SOUNDS / "generaluser/GeneralUser.sf2",
]
VALIDATION_SOUNDFONT = VALIDATION_SOUNDS / "usr/share/sounds/sf2/TimGM6mb.sf2"

DRUM_BANK = 128

_fluid = ctypes.CDLL(str(Path(sys.prefix) / "lib" / "libfluidsynth.so.3"))
_fluid.new_fluid_settings.restype = _fluid.new_fluid_synth.restype = ctypes.c_void_p

# Flat to 7 kHz, with enough stop band that a note shifted up slightly does not alias.
_LOW_PASS = np.sinc(np.arange(-48, 49) * 0.32) * np.kaiser(97, 6) * 0.32


def downsample_by_two(audio: Array) -> Array:
    """Resamples `audio` from twice `SAMPLE_RATE` to `SAMPLE_RATE`."""
    return np.asarray(resample_poly(audio, 1, 2, window=_LOW_PASS), np.float32)


class SoundFont:
    """A FluidSynth instance with one SoundFont loaded, and reverb and chorus disabled."""

    def __init__(self, path: Path) -> None:
        settings = ctypes.c_void_p(_fluid.new_fluid_settings())
        rate = ctypes.c_double(2 * SAMPLE_RATE)
        _fluid.fluid_settings_setnum(settings, b"synth.sample-rate", rate)
        _fluid.fluid_settings_setint(settings, b"synth.reverb.active", 0)
        _fluid.fluid_settings_setint(settings, b"synth.chorus.active", 0)
        self._synth = ctypes.c_void_p(_fluid.new_fluid_synth(settings))
        self._font_id = _fluid.fluid_synth_sfload(self._synth, bytes(path), 0)
        if self._font_id < 0:
            raise OSError(f"FluidSynth cannot read {path}")

    def render_note(
        self, program: int, pitch: int, velocity: int, seconds: float, bank: int = 0
    ) -> Array:
        """Returns `seconds` of one held note, as mono audio at `SAMPLE_RATE`."""
        _fluid.fluid_synth_all_sounds_off(self._synth, 0)
        self._render(1024)
        _fluid.fluid_synth_program_select(self._synth, 0, self._font_id, bank, program)
        _fluid.fluid_synth_noteon(self._synth, 0, pitch, velocity)
        return downsample_by_two(self._render(int(seconds * 2 * SAMPLE_RATE)))

    def _render(self, sample_count: int) -> Array:
        left, right = np.zeros((2, sample_count), np.float32)
        _fluid.fluid_synth_write_float(
            self._synth, sample_count, left.ctypes, 0, 1, right.ctypes, 0, 1
        )
        return np.asarray(left + right)
