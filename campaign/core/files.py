"""What every reader of an uploaded file needs: its text, and what is in a zip."""

import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from charset_normalizer import from_bytes

from rules.refusal import Refusal

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
NOTES = (".md", ".markdown", ".txt")
ZIP = b"PK\x03\x04"
NAMES_ARE_UTF_8 = 1 << 11
# What zipfile raises for a file that is cut short, corrupt, encrypted or oddly compressed.
BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)
UNREADABLE = (*BROKEN_ZIP, ValueError, OSError)
DAMAGED = "That zip is damaged, or has a password. Zip the folder again."
MOST_FILES = 20_000


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]


def decoded(data: bytes) -> str | None:
    # The library can take a short file in UTF-8 for Windows' encoding.
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=10).best()
    return None if text is None else str(text)


def is_binary(text: str) -> bool:
    """A stray null does not make it so."""
    return text.count("\0") > 1 + len(text) // 100


def unpacked_size(packed: ZipFile) -> int:
    return sum(each.file_size for each in packed.infolist())


def unzipped(upload: IO[bytes]) -> Iterator[File]:
    try:
        packed = ZipFile(upload)
    except UNREADABLE as error:
        raise Refusal(DAMAGED) from error
    if len(packed.infolist()) > MOST_FILES:
        raise Refusal(f"A zip can hold at most {MOST_FILES:,} files.")
    for each in packed.infolist():
        if not each.filename.endswith(("/", "\\")):
            yield File(path_of(_name(each)), each.file_size, partial(_read, packed, each))


def path_of(name: str) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/").replace("\0", ""))


def is_theirs(path: PurePosixPath) -> bool:
    """Not what an editor or a Mac keeps beside the notes."""
    return bool(path.name) and not any(part.startswith((".", "__MACOSX")) for part in path.parts)


def _name(entry: ZipInfo) -> str:
    """A Mac writes its names in UTF-8, and does not say so."""
    if not entry.flag_bits & NAMES_ARE_UTF_8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _read(packed: ZipFile, entry: ZipInfo) -> bytes:
    try:
        with packed.open(entry) as file:
            return file.read(entry.file_size + 1)
    except UNREADABLE as error:
        raise Refusal(DAMAGED) from error
