"""Keys for the dataset cache, which change whenever the code or the sources of an entry do."""

import ast
import hashlib
import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path

from training.paths import ROOT

# Datasets take only constants from these, so editing them does not invalidate the cache.
_IGNORED_MODULES = {"training.core", "training.paths"}


def _get_source_path(module_name: str) -> Path:
    return ROOT.joinpath(*module_name.split(".")).with_suffix(".py")


def _list_imported_names(tree: ast.Module) -> Iterator[str]:
    """Yields the dotted names in `from` imports, of which some are modules."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _dump_syntax_trees(module_name: str) -> dict[str, str]:
    """Returns the syntax tree of a module and of each of the project's that it imports, by name."""
    dumps: dict[str, str] = {}
    pending_names = [module_name]
    while pending_names:
        name = pending_names.pop()
        if name not in dumps and name not in _IGNORED_MODULES and _get_source_path(name).exists():
            tree = ast.parse(_get_source_path(name).read_bytes())
            dumps[name] = ast.dump(tree)
            pending_names += _list_imported_names(tree)
    return dict(sorted(dumps.items()))


def compute_cache_key(module_name: str, source_directories: Iterable[Path]) -> str:
    """Hashes the module's code, and the pins with which `source_directories` were installed."""
    pins = [path.with_name(f"{path.name}.pins").read_bytes() for path in source_directories]
    return hashlib.sha256(pickle.dumps((_dump_syntax_trees(module_name), pins))).hexdigest()[:12]
