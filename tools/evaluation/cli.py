"""Runs the command line that is being evaluated."""

import json
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from evaluation.corpus import read_mono
from evaluation.metrics import Array, Transcription

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Cli:
    script_path: Path = ROOT / "dist/cli.js"
    # Appended to every command.
    flags: tuple[str, ...] = ()

    def add_flags(self, *flags: str) -> "Cli":
        return replace(self, flags=(*self.flags, *flags))

    def run_command(self, *args: str | Path) -> None:
        command: list[str | Path] = ["node", self.script_path, *args, *self.flags]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def process_files(
        self, command: str, paths: list[Path], output_directory: Path, formats: str = "json"
    ) -> list[Transcription]:
        """Returns the JSON for each of `paths`. Output files are named by index in `paths`."""
        # Links, since clips of different sets may have the same name.
        links = [output_directory / f"{index}{path.suffix}" for index, path in enumerate(paths)]
        for link, path in zip(links, paths, strict=True):
            link.symlink_to(path.resolve())
        if links:
            self.run_command(command, *links, "--format", formats, "--out-dir", output_directory)
        return [json.loads(link.with_suffix(".json").read_text()) for link in links]

    def transcribe_files(self, paths: list[Path]) -> list[Transcription]:
        with tempfile.TemporaryDirectory() as directory:
            return self.process_files("transcribe", paths, Path(directory))

    def separate_file(self, path: Path) -> tuple[Transcription, list[Array]]:
        """Returns the JSON, and the mono stem of each of its sources."""
        with tempfile.TemporaryDirectory() as directory:
            [result] = self.process_files("separate", [path], Path(directory))
            paths = [Path(directory, f"0.{source['name']}.wav") for source in result["sources"]]
            return result, [read_mono(stem_path)[0] for stem_path in paths]
