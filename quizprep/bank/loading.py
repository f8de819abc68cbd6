"""Find bank files, and load them into one bank."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from quizprep import paths
from quizprep.bank.cache import PREBUILT, Compiled, cache_path, fingerprint, read_cache, write_cache
from quizprep.bank.catalog import Bank, BankFile
from quizprep.bank.faults import Fault, FaultyBankError
from quizprep.errors import QuizprepError

MAX_FILE_MEGABYTES = 10
SHIPPED = (paths.shipped("question_bank"), paths.shipped("exercises"))
YAML = (".yaml", ".yml")
_TEXT_DECKS = (".md", ".markdown", ".txt", ".csv", ".tsv")
DECKS = (*_TEXT_DECKS, ".apkg")
_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")

Tell = Callable[[str], object]


def _tell_nobody(_note: str) -> None:
    pass


def load_bank(home: Path, extra: Iterable[Path], tell: Tell = _tell_nobody) -> Bank:
    bank, faults = survey(home, extra, tell)
    if faults:
        raise FaultyBankError(faults)
    return bank


def survey(
    home: Path, extra: Iterable[Path], tell: Tell = _tell_nobody
) -> tuple[Bank, list[Fault]]:
    """The sound items of the shipped bank, the learner's own and `extra`; and every fault.

    `tell` is given the notes on each file that is new or has changed.
    """
    faults: list[Fault] = []
    files = _load(_shipped_files(), [cache_path(home, SHIPPED[0]), PREBUILT], home, faults)
    blame_order = dict(files)
    for place, root in enumerate((home / "bank", *extra)):
        news: list[str] = []
        caches, named = [cache_path(home, root)], not root.is_dir()
        found = _load(bank_files(root), caches, home, faults, news.append, named=named)
        if place and not any(file.entries or not file.notes for file in found.values()):
            raise QuizprepError("\n".join([f"{root} holds no questions.", *notes(found.values())]))
        for note in news:
            tell(note)
        # A file met twice, or its exact copy, counts once, under the name given last.
        files |= found
        blame_order = {key: file for key, file in blame_order.items() if key not in found} | found
    faults += repeated_ids(blame_order.values())
    return Bank(files.values()), sorted(set(faults))


def prebuild() -> None:
    """Cache the shipped bank inside the package. A faulty file is left for a launch to report."""
    _load(_shipped_files(), [PREBUILT], Path(), [])


def notes(files: Iterable[BankFile]) -> list[str]:
    return [f"{file.path}: {note}" for file in files for note in file.notes]


def bank_files(root: Path) -> list[str]:
    """Every file but the hidden ones, and the images that notes link to."""
    if root.exists() and not root.is_dir():
        return [str(root)]
    found = []
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if not name.startswith(".")]
        found += [
            f"{folder}{os.sep}{name}"
            for name in names
            if not name.startswith(".") and not name.lower().endswith(_IMAGES)
        ]
    return sorted(found)


def _shipped_files() -> list[str]:
    questions, exercises = SHIPPED
    found = [path for path in bank_files(questions) if path.endswith(YAML)]
    # Walking through every exercise's sample solutions would slow a launch.
    return found + sorted(map(str, exercises.glob("*/exercise.yaml")))


def _load(
    found: list[str],
    caches: list[Path],
    home: Path,
    faults: list[Fault],
    tell: Tell = _tell_nobody,
    *,
    named: bool = False,
) -> Compiled:
    """Start from the first of `caches` that is sound, and keep any changes in the first.

    A file that was `named` is taken for YAML unless it is a deck.
    """
    cached = next(filter(None, map(read_cache, caches)), {})
    loaded: Compiled = {}
    sound: Compiled = {}
    for path in found:
        before = len(faults)
        is_yaml = path.lower().endswith(YAML) or (named and not path.lower().endswith(DECKS))
        data = _read(path, faults) if is_yaml else _deck_content(path)
        key = f"{path.rpartition(os.sep)[2]} {fingerprint(data)}"
        if key in cached:
            loaded[key] = replace(cached[key], path=path)
        else:
            loaded[key] = _compile(path, data, home, faults, is_yaml=is_yaml)
            for note in notes([loaded[key]]):
                tell(note)
        if len(faults) == before:
            sound[key] = loaded[key]
    if sound.keys() != cached.keys():
        write_cache(caches[0], sound)
    return loaded


def _compile(path: str, data: bytes, home: Path, faults: list[Fault], *, is_yaml: bool) -> BankFile:
    if is_yaml:
        from quizprep.bank.compiling import compile_file

        return compile_file(path, data, faults)
    if not path.lower().endswith(DECKS):
        return BankFile(path, notes=(f"Not read. Use one of: {' '.join(YAML + DECKS)}",))
    from quizprep.bank.decks.cards import compile_deck

    unreadable: list[Fault] = []
    if not path.lower().endswith(".apkg"):
        data = _read(path, unreadable)
    if unreadable:
        return BankFile(path, notes=(f"Not read. {unreadable[0].message}",))
    return compile_deck(path, data, home)


def _deck_content(path: str) -> bytes:
    """What shows whether a file has changed. A package may hold gigabytes of media."""
    if path.lower().endswith(_TEXT_DECKS):
        return _read(path, []) or os.fsencode(path)
    with suppress(OSError):
        status = Path(path).stat()
        return f"{status.st_size} {status.st_mtime_ns}".encode()
    return b""


def _read(path: str, faults: list[Fault]) -> bytes:
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (A Path for each file slows a launch.)
            if (size := os.fstat(file.fileno()).st_size) <= MAX_FILE_MEGABYTES * 10**6:
                return file.read(size or MAX_FILE_MEGABYTES * 10**6)  # A pipe has no size.
        message = f"The file is larger than the limit of {MAX_FILE_MEGABYTES} MB. Split it."
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}. Mend or remove it."
    faults.append(Fault(path, 1, message))
    return b""


def repeated_ids(files: Iterable[BankFile]) -> Iterator[Fault]:
    """Each is blamed on the later file. Of two copies of a card, the later is simply used."""
    first: dict[str, tuple[str, int]] = {}
    for file in files:
        for entry in file.entries:
            if entry.id in first and (entry.kind != "card" or file.path.lower().endswith(YAML)):
                path, line = first[entry.id]
                places = f"on line {entry.line} here and on line {line} of {path}"
                message = f"The id '{entry.id}' is used twice: {places}. Rename one."
                yield Fault(file.path, entry.line, message)
            else:
                first[entry.id] = file.path, entry.line
