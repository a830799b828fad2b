"""The directories that training reads and writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TOOLCHAIN = ROOT / ".toolchain"
SOUNDS = TOOLCHAIN / "sounds"
VALIDATION_SOUNDS = TOOLCHAIN / "unseen-sounds"
DATASET_SOURCES = TOOLCHAIN / "material"
LIBRARY = ROOT / "build" / "native" / "libtraining.so"
CHECKPOINTS = ROOT / "build" / "models"
MODELS = ROOT / "cpp" / "models"
