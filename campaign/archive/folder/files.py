"""The files that were sent, whether loose, in a folder or in a zip."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZipFile, ZipInfo

from campaign.core.files import BROKEN_ZIP, is_theirs, name_in_zip
from rules.refusal import Refusal

MOST_MEGABYTES = 200
MOST_FILES = 20_000
UNREADABLE = (*BROKEN_ZIP, ValueError, OSError)
DAMAGED = "That zip is damaged, or has a password. Zip the folder again."


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]


def files_in(uploads: Iterable[tuple[str, int, IO[bytes]]]) -> list[File]:
    """Each upload is a path, a size and a file. Paths start inside the folder that holds all."""
    sent = list(uploads)
    files = [
        file
        for name, size, upload in sent
        # A zip inside a folder is one of its attachments.
        for file in (
            _unzipped(upload)
            if name.lower().endswith(".zip") and "/" not in name
            else [File(_path(name), size, upload.read)]
        )
        if is_theirs(str(file.path))
    ]
    if sum(file.size for file in files) > MOST_MEGABYTES * 2**20:
        raise Refusal(f"That is over {MOST_MEGABYTES} MB, unpacked. Bring it in a part at a time.")
    is_wrapped = len({file.path.parts[0] for file in files}) == 1 and len(files[0].path.parts) > 1
    if is_wrapped:
        files = [replace(file, path=PurePosixPath(*file.path.parts[1:])) for file in files]
    return sorted(files, key=lambda file: (len(file.path.parts), file.path))


def _unzipped(upload: IO[bytes]) -> Iterator[File]:
    try:
        packed = ZipFile(upload)
    except UNREADABLE as error:
        raise Refusal(DAMAGED) from error
    if len(packed.infolist()) > MOST_FILES:
        raise Refusal(f"A zip can hold at most {MOST_FILES:,} files.")
    for each in packed.infolist():
        if not each.filename.endswith(("/", "\\")):
            yield File(_path(name_in_zip(each)), each.file_size, partial(_read, packed, each))


def _read(packed: ZipFile, entry: ZipInfo) -> bytes:
    try:
        with packed.open(entry) as file:
            return file.read(entry.file_size + 1)
    except UNREADABLE as error:
        raise Refusal(DAMAGED) from error


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/").replace("\0", ""))
