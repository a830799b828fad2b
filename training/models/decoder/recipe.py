"""Distils the default and live decoders from the large one."""

from training.models.decoder.configs import LARGE, LIVE, SMALL
from training.models.decoder.export import deserialize_decoder
from training.models.decoder.stages import Cycle, DecoderStages
from training.run import RecipeRun

DEPENDENCIES = ("large",)
CYCLES = (Cycle(90_000),)


def build_models(run: RecipeRun) -> None:
    teacher = deserialize_decoder(run.read_model("large.bin"), LARGE)
    DecoderStages(run, "decoder", [SMALL, LIVE], CYCLES, teacher).build_models()
