import hashlib
import json
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import torch

from training import run, trainer
from training.models.network import BlockConfig, Network, get_time_offsets
from training.optimizer import Optimizer


def create_task(step_count, interrupt_at=None, **options):
    """Predicts the previous frame's input, which needs the neighbours' messages."""
    torch.manual_seed(0)
    network = Network(8, 16, [BlockConfig(get_time_offsets(-1, 1), 8, context=2)], 1)
    network.to(trainer.DEVICE)

    def compute_losses(step_index):
        if step_index == interrupt_at:
            raise KeyboardInterrupt
        generator = torch.Generator().manual_seed(step_index)
        inputs = torch.randn(8, 16, 1, 8, generator=generator).to(trainer.DEVICE)
        return (network(inputs)[:, 1:, :, 0] - inputs[:, :-1, :, 0]).square().mean()[None]

    return trainer.Task("delay", [Optimizer(network, 0.05)], compute_losses, step_count, **options)


class TrainerTest(unittest.TestCase):
    def create_directory(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_training_reduces_the_loss_and_validates(self):
        validate = mock.Mock(return_value={})
        task = create_task(150, validate=validate)
        initial_loss = task.compute_losses(1000).item()
        trainer.train([task], self.create_directory(), {})
        self.assertLess(task.compute_losses(1000).item(), 0.05 * initial_loss)
        self.assertEqual(validate.call_count, trainer.VALIDATION_COUNT)

    def test_resumed_run_ends_with_the_weights_of_an_uninterrupted_run(self):
        expected, actual, directory = create_task(20), create_task(20), self.create_directory()
        trainer.train([expected], self.create_directory(), {})
        with (
            mock.patch.object(trainer, "CHECKPOINT_INTERVAL_SECONDS", 0),
            self.assertRaises(KeyboardInterrupt),
        ):
            trainer.train([create_task(20, interrupt_at=9)], directory, {})
        self.assertEqual(trainer.load_checkpoint(directory, "delay")["steps"], 9)
        trainer.train([actual], directory, {})
        torch.testing.assert_close(
            actual.optimizers[0].parameters, expected.optimizers[0].parameters, rtol=0, atol=0
        )

    def test_quantized_checkpoint_loads_with_its_levels(self):
        directory, network = self.create_directory(), create_task(1).optimizers[0].network
        trainer.train([create_task(20, quantization_levels=3)], directory, {})
        trainer.load_weights(directory, "delay", [network])
        for row in network.blocks[0].hidden.get_effective_weight().detach():
            self.assertLessEqual(len(row.round(decimals=5).unique()), 7)

    def test_model_is_promoted_with_a_manifest_only_at_its_floors(self):
        directory = self.create_directory()
        self.enterContext(mock.patch.object(run, "MODELS", directory))
        arguments = "model.bin", b"weights", {}, [{"steps": 1}]
        with self.assertRaisesRegex(ValueError, "note_f = 0.700, expected at least 0.8"):
            run.RecipeRun().promote_model(*arguments, {"note_f": 0.7}, {"note_f": 0.8})
        self.assertEqual(list(directory.iterdir()), [])
        run.RecipeRun().promote_model(*arguments, {"note_f": 0.9}, {"note_f": 0.8})
        manifest = json.loads((directory / "model.manifest.json").read_text())
        contents = (directory / "model.bin").read_bytes()
        self.assertEqual(manifest["sha256"], hashlib.sha256(contents).hexdigest())
        self.assertEqual(manifest["metrics"], {"note_f": 0.9})
