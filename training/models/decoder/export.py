"""Serialises a gate and a decoder as the core's decoder file, and checks that the core agrees."""

import io
import struct

import numpy as np
import torch

from training import core
from training.core import Array
from training.models.decoder.configs import OUTPUT_NAMES, DecoderConfig
from training.models.decoder.examples import DB_PER_STRENGTH
from training.models.decoder.network import Decoder, Gate, SparseCells, open_cells
from training.models.network_file import (
    copy_as_stored,
    read_layer,
    read_network,
    read_table,
    serialize_layer,
    serialize_network,
    serialize_table,
)

HEADER = struct.pack("<4si", b"ENDC", 2)
GATE_SETTINGS = struct.Struct("<fii")
MAX_OUTPUT_ERROR = 0.02
# Fixed-point rounding moves a few cells across the gate's threshold or the prune threshold.
MAX_CLOSED_FRACTION = 0.02


def serialize_decoder(gate: Gate, decoder: Decoder) -> bytes:
    config = decoder.config
    return b"".join(
        [
            HEADER,
            serialize_table(config.gate_taps),
            serialize_layer(gate.input),
            serialize_layer(gate.output),
            GATE_SETTINGS.pack(*config.gate),
            serialize_table(config.taps),
            serialize_network(decoder),
            struct.pack(
                "<fi4f", config.max_prune_logit, config.lag_frames, *config.note_thresholds
            ),
        ]
    )


def deserialize_decoder(contents: bytes, config: DecoderConfig) -> Decoder:
    """Returns the decoder in a file that `serialize_decoder` wrote for the same `config`."""
    stream, gate, decoder = io.BytesIO(contents[len(HEADER) :]), Gate(config), Decoder(config)
    read_table(stream, column_count=3)
    read_layer(stream, gate.input)
    read_layer(stream, gate.output)
    stream.read(GATE_SETTINGS.size)
    read_table(stream, column_count=3)
    read_network(stream, decoder)
    return decoder


@torch.no_grad()
def check_decoder_against_core(
    gate: Gate, decoder: Decoder, dictionary: bytes, audio: Array
) -> None:
    """Raises unless each of `OUTPUT_NAMES` is the same in the core and in PyTorch, on `audio`."""
    config, file = decoder.config, serialize_decoder(gate, decoder)
    table, level_db = core.compute_features(dictionary, audio, config.is_live)
    features = torch.from_numpy(table).contiguous()[None]
    is_open = open_cells(copy_as_stored(gate)(features), config.gate)
    cells = SparseCells(is_open, int(is_open.sum()))
    result = copy_as_stored(decoder).decode_cells(features, cells, config.max_prune_logit)
    probabilities, strength, families = result.outputs[:, : len(OUTPUT_NAMES)].split([3, 1, 4], 1)
    expected = torch.cat([probabilities.sigmoid(), strength, families.softmax(1)], 1).numpy()

    predictions = core.predict_frames(dictionary, file, audio, config.is_live)
    predictions = np.roll(predictions, config.lag_frames, axis=0)
    predictions[:, :, 3] = (predictions[:, :, 3] - level_db[:, None]) / DB_PER_STRENGTH
    actual = predictions[is_open[0].numpy()]
    # Only the outputs of sounding cells are ever used. A closed cell has no family.
    weights = expected[:, :2].max(axis=1) * result.is_active.numpy()
    is_open_in_core = actual[:, 4:].any(axis=1)
    closed_fraction = np.average(~is_open_in_core, weights=weights)
    if not closed_fraction < MAX_CLOSED_FRACTION:
        raise RuntimeError(
            f"The core closes {closed_fraction:.1%} of the cells of {config.name}, "
            f"expected less than {MAX_CLOSED_FRACTION:.0%}."
        )
    errors = np.average(np.abs(actual - expected), 0, weights * is_open_in_core)
    for name, error in zip(OUTPUT_NAMES, errors, strict=True):
        if not error < MAX_OUTPUT_ERROR:
            raise RuntimeError(
                f"The core's {name} output of {config.name} has a mean error of {error:.3f}, "
                f"expected less than {MAX_OUTPUT_ERROR}."
            )
