"""Writes and reads the core's network files, and checks that the core computes the same."""

import copy
import struct
from typing import BinaryIO

import numpy as np
import torch
from torch import Tensor, nn

from training import core
from training.core import Array
from training.models.network import MAX_QUANTIZATION_LEVELS, Layer, Network, quantize_weights

# The step of the core's fixed-point activations.
FIXED_POINT_STEP = 1 / 256
MAX_RELATIVE_ERROR = 0.02


@torch.no_grad()
def copy_as_stored[Module: nn.Module](network: Module) -> Module:
    """Returns a copy on the CPU, with its weights and biases rounded as they are in a file."""
    stored = copy.deepcopy(network)
    stored.cpu()
    for layer in (module for module in stored.modules() if isinstance(module, Layer)):
        layer.quantization_levels = layer.quantization_levels or MAX_QUANTIZATION_LEVELS
        layer.bias.copy_(layer.bias.bfloat16())
    return stored


@torch.no_grad()
def serialize_layer(layer: Layer) -> bytes:
    levels = layer.quantization_levels or MAX_QUANTIZATION_LEVELS
    integers, scales = quantize_weights(layer.get_effective_weight(), levels)
    header = struct.pack("<ii", layer.in_features, layer.out_features)
    tensors = [layer.bias.bfloat16().float(), scales, integers.T.to(torch.int8)]
    return b"".join([header, *(tensor.detach().cpu().numpy().tobytes() for tensor in tensors)])


def serialize_table(rows: Array) -> bytes:
    return struct.pack("<i", len(rows)) + rows.astype("<i4").tobytes()


def serialize_network(network: Network) -> bytes:
    """Returns what `readNetwork` in the core reads."""
    chunks = [serialize_layer(network.input), struct.pack("<i", len(network.blocks))]
    for block in network.blocks:
        chunks.append(serialize_table(np.array(block.config.offsets)))
        chunks.append(struct.pack("<i", block.config.context))
        chunks += map(serialize_layer, (block.message, block.hidden, block.update))
    return b"".join([*chunks, serialize_layer(network.output)])


def serialize_networks(*networks: Network) -> bytes:
    """Returns a file that `readNetworks` in the core reads."""
    header = struct.pack("<4sii", b"ENNW", 1, len(networks))
    return b"".join([header, *map(serialize_network, networks)])


def _read_array(stream: BinaryIO, dtype: str, count: int) -> Array:
    return np.frombuffer(stream.read(count * np.dtype(dtype).itemsize), dtype, count)


def read_table(stream: BinaryIO, column_count: int) -> Array:
    (row_count,) = _read_array(stream, "<i4", 1)
    return _read_array(stream, "<i4", row_count * column_count).reshape(row_count, column_count)


@torch.no_grad()
def read_layer(stream: BinaryIO, layer: Layer) -> None:
    """Sets the weights of `layer`, which must have the stored shape."""
    input_count, output_count = shape = tuple(_read_array(stream, "<i4", 2).tolist())
    if shape != (expected_shape := (layer.in_features, layer.out_features)):
        raise ValueError(f"The stored layer has shape {shape}, expected {expected_shape}.")
    bias, scales = _read_array(stream, "<f4", 2 * output_count).reshape(2, -1)
    integers = _read_array(stream, "i1", input_count * output_count).reshape(shape)
    layer.bias.copy_(torch.tensor(bias))
    layer.weight.copy_(torch.tensor(integers * scales).T)
    if layer.input_scales is not None:
        layer.weight /= layer.input_scales


def read_network(stream: BinaryIO, network: Network) -> None:
    """Sets the weights of `network` from what `serialize_network` wrote."""
    read_layer(stream, network.input)
    _read_array(stream, "<i4", 1)
    for block in network.blocks:
        read_table(stream, column_count=2)
        _read_array(stream, "<i4", 1)
        for layer in block.message, block.hidden, block.update:
            read_layer(stream, layer)
    read_layer(stream, network.output)


@torch.no_grad()
def check_against_core(network: Network, inputs: Tensor) -> None:
    """Raises unless the core agrees on every output, for `inputs` of (frame, position, input)."""
    inputs = inputs.float().cpu()
    expected = copy_as_stored(network)(inputs[None]).flatten(0, 2).numpy()
    file = serialize_networks(network)
    actual = core.call("runNetwork", file, inputs.flatten(0, 1).numpy(), inputs.shape[1])
    errors = np.abs(actual[:, : expected.shape[1]] - expected).mean(0)
    # An output near zero, as after a short trial, is mostly rounding error.
    tolerances = np.maximum(MAX_RELATIVE_ERROR * np.abs(expected).mean(0), FIXED_POINT_STEP)
    if not (errors < tolerances).all():
        index = (errors / tolerances).argmax()
        raise RuntimeError(
            f"The core's output {index} has a mean error of {errors[index]:.4f}, "
            f"expected less than {tolerances[index]:.4f}."
        )
