"""Keep validated bank files between launches, so that a launch parses no YAML."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path

import msgspec

from quizprep.bank.catalog import BankFile

Compiled = dict[str, BankFile]  # By the fingerprint of each file's name and content.

PREBUILT = Path(__file__).with_name("prebuilt")  # The shipped bank's cache, made by the build.
_STAMP_SIZE = 4


def fingerprint(data: bytes) -> str:
    """Of the content, because an edit can keep both the size and the time of a file."""
    return f"{len(data)}-{zlib.crc32(data)}-{zlib.adler32(data)}"


def cache_path(home: Path, root: Path) -> Path:
    return home / "cache" / f"bank-{zlib.crc32(os.fsencode(root.absolute())):08x}"


def read_cache(path: Path) -> Compiled:
    """Empty if the cache is missing, damaged or written by other code."""
    with suppress(OSError, msgspec.DecodeError):
        data = memoryview(path.read_bytes())
        if data[:_STAMP_SIZE] == _stamp(data[_STAMP_SIZE:]):
            return msgspec.msgpack.decode(data[_STAMP_SIZE:], type=Compiled)
    return {}


def write_cache(path: Path, compiled: Compiled) -> None:
    """A write that fails or is cut short costs only time: the stamp will not match."""
    body = msgspec.msgpack.encode(compiled)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_stamp(body) + body)


def _stamp(body: bytes | memoryview) -> bytes:
    return zlib.crc32(body, _code_checksum()).to_bytes(_STAMP_SIZE)


@cache
def _code_checksum() -> int:
    checksum = 0
    for source in _schema_sources():
        with open(source, "rb", buffering=0) as file:  # noqa: PTH123 (Paths slow a launch.)
            checksum = zlib.crc32(file.read(), checksum)
    return checksum


def _schema_sources() -> Iterator[Path | str]:
    package = Path(__file__).parents[1]
    yield from (package / "protocol.py", package / "figures" / "__init__.py")
    yield package / "grading" / "prose" / "rubric.py"
    for folder, inner, names in chain(os.walk(package / "bank"), os.walk(package / "kinds")):
        inner[:] = sorted({*inner} - {"__pycache__"})
        yield from (f"{folder}{os.sep}{name}" for name in sorted(names) if name.endswith(".py"))
