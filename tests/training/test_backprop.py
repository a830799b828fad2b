import dataclasses
import io
import unittest

import torch

from training import core
from training.models.decoder.configs import LARGE
from training.models.decoder.network import Decoder, SparseCells
from training.models.network import (
    BlockConfig,
    Network,
    get_diagonal_offsets,
    get_time_offsets,
)
from training.models.network_file import copy_as_stored, read_network, serialize_network

MAX_OUTPUT_ERROR = 0.02
# Rounding to bfloat16 moves a few activations across zero, which switches their gradients.
MAX_GRADIENT_ERROR = 0.15


def compute_relative_error(actual, expected):
    return float((actual - expected).detach().norm() / expected.detach().norm())


def run_both_passes(network, compute_results):
    """Returns the results and the gradients of PyTorch's pass, and then of the native one."""
    passes = []
    for is_native in False, True:
        with torch.autocast("cpu", torch.bfloat16, enabled=is_native):
            results = compute_results()
        generator = torch.Generator().manual_seed(1)
        loss = sum((x * (1 + torch.randn(x.shape, generator=generator))).sum() for x in results)
        passes.append((results, torch.autograd.grad(loss, list(network.parameters()))))
    return passes


class NativePassTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(0)

    def assert_passes_agree(self, network, compute_results):
        (expected, expected_gradients), (actual, gradients) = run_both_passes(
            network, compute_results
        )
        for pair in zip(actual, expected, strict=True):
            self.assertLess(compute_relative_error(*pair), MAX_OUTPUT_ERROR)
        for (name, _), *pair in zip(
            network.named_parameters(), gradients, expected_gradients, strict=True
        ):
            self.assertLess(compute_relative_error(*pair), MAX_GRADIENT_ERROR, name)

    def test_sequence_network_agrees_with_pytorch(self):
        blocks = [BlockConfig(get_time_offsets(-3, 1), 8, 5), BlockConfig(get_time_offsets(2), 16)]
        network, inputs = Network(13, 24, blocks, 5), torch.randn(7, 41, 1, 13)
        self.assert_passes_agree(network, lambda: [network(inputs)])

    def test_grid_network_agrees_with_pytorch(self):
        blocks = [BlockConfig(get_diagonal_offsets(2, -1, 3), 24, context=1)] * 2
        network, inputs = Network(20, 64, blocks, 17, is_grid=True), torch.randn(3, 15, 9, 20)
        self.assert_passes_agree(network, lambda: [network(inputs)])

    def test_range_penalty_agrees_with_pytorch(self):
        blocks = [BlockConfig(get_time_offsets(1), 8, context=1)]
        network, inputs = Network(8, 16, blocks, 1, is_grid=True), 200 * torch.randn(4, 50, 5, 8)

        def compute_results():
            outputs, penalty = network.run_with_penalty(inputs)
            self.assertGreater(penalty.item(), 1)
            # The output layer does not affect the penalty, and needs some gradient to compare.
            return [penalty + 1e-6 * outputs.mean()]

        self.assert_passes_agree(network, compute_results)

    def test_pruning_decoder_agrees_with_pytorch(self):
        decoder = Decoder(dataclasses.replace(LARGE, blocks=LARGE.blocks[:3]))
        features = torch.randn(2, 30, int(decoder.tap_indices.max()) + 1).bfloat16().float()
        # The first channel is a copy of one input, so both passes prune the same cells.
        with torch.no_grad():
            for layer in decoder.input, *(block.update for block in decoder.blocks):
                layer.weight[0] = layer.bias[0] = 0
            decoder.input.weight[0, 0] = 1
        is_open = torch.rand(2, 30, core.PITCHES) < 0.3
        cells = SparseCells(is_open, int(is_open.sum()) + 11)

        def compute_results():
            result = decoder.decode_cells(features, cells, 0.5)
            self.assertAlmostEqual(float(result.is_active.float().mean()), 0.7, delta=0.1)
            masked_outputs = result.outputs * result.is_active[:, None]
            return [masked_outputs, result.prune_logits * result.prune_masks]

        self.assert_passes_agree(decoder, compute_results)


class NetworkFileTest(unittest.TestCase):
    def test_network_that_is_read_back_has_the_stored_outputs(self):
        blocks = [BlockConfig(get_time_offsets(-1, 1), 8, context=1)]
        network, copy = (Network(10, 16, blocks, 3, is_grid=True) for _ in range(2))
        read_network(io.BytesIO(serialize_network(network)), copy)
        inputs = torch.randn(2, 9, 4, 10)
        torch.testing.assert_close(copy(inputs), copy_as_stored(network)(inputs))
