"""Add our adapter to the base model, and keep the result with 8-bit matrices."""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load, save_file

from quizprep.grading.prose.model.download import CHECKSUMS, verify
from quizprep.grading.prose.model.weights import MATRICES, Array, base_weights

ADAPTER = Path(__file__).with_name("adapter.safetensors")
BLOCK_SIZE = 64
_LEVELS = 64  # On each side of zero. With more, sums overflow on processors that lack VNNI.

Weights = dict[str, NDArray[Any]]


def merged_weights(folder: Path) -> Weights:
    """Merging takes seconds, so its result is cached until the adapter or the model changes."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    adapter = ADAPTER.read_bytes()
    stamps = [(stat.st_size, stat.st_mtime_ns) for stat in map(os.stat, _files(folder))]
    key = zlib.crc32(repr((BLOCK_SIZE, _LEVELS, stamps)).encode(), zlib.crc32(adapter))
    cached = Path(HF_ASSETS_CACHE) / "quizprep" / f"marker-{key:08x}.safetensors"
    with suppress(OSError, SafetensorError), safe_open(cached, "np") as file:
        return {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    verify(folder)
    weights = _merge(folder, load(adapter))
    with suppress(OSError, SafetensorError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        for outdated in cached.parent.iterdir():
            outdated.unlink()
        partial = cached.with_suffix(f".{os.getpid()}")
        save_file(weights, partial)
        partial.replace(cached)
    return weights


def is_quantised(name: str) -> bool:
    return name.partition(".")[2] in MATRICES


def needs_blocks(name: str) -> bool:
    """Whether its inputs have outliers, which small blocks keep from harming the rest.

    One scale for each column multiplies over twice as fast, so the other matrices use that.
    """
    return name.endswith(".down")


def _files(folder: Path) -> list[Path]:
    return [folder / name for name in CHECKSUMS]


def _merge(folder: Path, adapter: Weights) -> Weights:
    trained = {name: array.astype(np.float32) for name, array in adapter.items()}
    weights: Weights = {}
    for name, array in base_weights(folder):
        if f"{name}.a" in trained:
            array += (trained.pop(f"{name}.b").T @ trained.pop(f"{name}.a").T).T
        if is_quantised(name):
            quantise = _quantise_blocks if needs_blocks(name) else _quantise_columns
            weights[name], weights[f"{name}.scales"] = quantise(array)
        elif not name.startswith("classifier"):
            weights[name] = np.ascontiguousarray(array)
    return weights | trained


def _quantise_columns(matrix: Array) -> tuple[NDArray[np.int8], Array]:
    scales = np.abs(matrix).max(axis=0) / _LEVELS
    return np.rint(matrix / scales).astype(np.int8, order="C"), scales


def _quantise_blocks(matrix: Array) -> tuple[NDArray[np.uint8], Array]:
    """As ONNX Runtime's MatMulNBits takes it: outputs × blocks × inputs, with 128 for zero."""
    blocks = matrix.T.reshape(matrix.shape[1], -1, BLOCK_SIZE)
    scales = np.abs(blocks).max(axis=2) / 127
    return (blocks / scales[:, :, None] + 128.5).astype(np.uint8), scales
