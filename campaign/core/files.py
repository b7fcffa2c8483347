"""What every reader of an uploaded file needs: its text, and what is in a zip."""

import zlib
from contextlib import suppress
from zipfile import BadZipFile, ZipFile, ZipInfo

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
NOTES = (".md", ".markdown", ".txt")
ZIP = b"PK\x03\x04"
NAMES_ARE_UTF_8 = 1 << 11
# What zipfile raises for a file that is cut short, corrupt, encrypted or oddly compressed.
BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)


def decoded(data: bytes) -> str | None:
    # The library can take a short file in UTF-8 for Windows' encoding.
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=10).best()
    return None if text is None else str(text)


def unpacked_size(packed: ZipFile) -> int:
    return sum(each.file_size for each in packed.infolist())


def name_in_zip(entry: ZipInfo) -> str:
    """A Mac writes its names in UTF-8, and does not say so."""
    if not entry.flag_bits & NAMES_ARE_UTF_8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def is_theirs(name: str) -> bool:
    """Not a folder, nor what an editor or a Mac keeps beside the notes."""
    parts = name.replace("\\", "/").split("/")
    return bool(parts[-1]) and not any(part.startswith((".", "__MACOSX")) for part in parts)
