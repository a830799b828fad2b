"""Trains the large note decoder."""

from training.models.decoder.configs import LARGE
from training.models.decoder.stages import Cycle, DecoderStages
from training.run import RecipeRun

DEPENDENCIES = ("dictionary",)
CYCLES = (Cycle(28_000), Cycle(32_000, learning_rate_scale=0.6))


def build_models(run: RecipeRun) -> None:
    DecoderStages(run, "large", [LARGE], CYCLES).build_models()
