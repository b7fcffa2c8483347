"""Reading an adventure from a file or a paste, whichever form it takes."""

import json
import logging
import subprocess
import sys
import zlib
from dataclasses import replace
from io import BytesIO
from pathlib import Path, PurePosixPath
from threading import Lock
from zipfile import BadZipFile, ZipFile

from campaign.npcs.files import ZIP, decoded
from rules.adventures.generators import read_generated
from rules.adventures.module import Kind, Module, Part
from rules.adventures.notes import read_notes
from rules.adventures.pages import without_running_heads
from rules.adventures.text import read_text
from rules.refusal import Refusal
from rules.statblocks.foundry import looks_like_json
from rules.typed import unfenced

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_NOTES = 5000
MOST_SECONDS = 60
# A scanned page may still have its number, or a watermark, as text.
FEWEST_LETTERS_A_PAGE = 40
NOTES = (".md", ".markdown", ".txt")
KINDS = "Bring in text, Markdown, a zip of notes, a PDF or a generator's JSON."
SCANNED = (
    "That PDF is scanned: its pages are pictures, with no text. Run it through OCR first, or "
    "write its rooms by hand."
)

logger = logging.getLogger(__name__)
# However many arrive together, they need the memory of one.
_ONE_AT_A_TIME = Lock()


def read_file(data: bytes) -> Module:
    if len(data) > MOST_BYTES:
        raise Refusal(f"An adventure can be at most {MOST_MEGABYTES} MB.")
    if is_a_pdf(data):
        return _read_pdf(data)
    if data.startswith(ZIP):
        return _read_zip(data)
    text = decoded(data)
    if text is None or text.count("\0") > len(text) // 100:
        raise Refusal(f"Tenfoot cannot read that kind of file. {KINDS}")
    return read_pasted(text)


def read_pasted(text: str) -> Module:
    if not text.strip():
        raise Refusal("There is nothing to read: it is empty.")
    return read_generated(bare) if looks_like_json(bare := unfenced(text)) else read_text(text)


def is_a_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF")


def ask_pdfium(data: bytes, *arguments: str) -> bytes:
    command = [sys.executable, "-P", str(Path(__file__).with_name("pdfium.py")), *arguments]
    try:
        with _ONE_AT_A_TIME:
            return subprocess.run(
                command, input=data, capture_output=True, timeout=MOST_SECONDS, check=True
            ).stdout
    except subprocess.TimeoutExpired as error:
        raise Refusal(f"That PDF took over {MOST_SECONDS} seconds to read. Split it.") from error
    except subprocess.CalledProcessError as error:
        logger.info("A PDF could not be read: %s", error.stderr)
        raise Refusal("That PDF is damaged, or needs too much memory. Save it again.") from error


def _read_pdf(data: bytes) -> Module:
    answer = json.loads(ask_pdfium(data))
    if "refused" in answer:
        raise Refusal(answer["refused"])
    pages: list[str] = answer["pages"]
    blank = [n for n, text in enumerate(pages, 1) if len(text.strip()) < FEWEST_LETTERS_A_PAGE]
    if len(blank) == len(pages):
        raise Refusal(SCANNED)
    text, heads = without_running_heads(pages)
    module = read_text(text)
    if heads:
        note = Part(Kind.NOTES, "Page headings and numbers", " · ".join(heads))
        module = replace(module, parts=(*module.parts, note))
    if len(blank) * 3 > len(pages):
        scanned = f"{len(blank)} of its {len(pages)} pages have no text, and may be scanned."
        return replace(module, warnings=(scanned, *module.warnings))
    return module


def _read_zip(data: bytes) -> Module:
    try:
        with ZipFile(BytesIO(data)) as packed:
            if sum(each.file_size for each in packed.infolist()) > MOST_BYTES:
                raise Refusal(f"A zip can be at most {MOST_MEGABYTES} MB, once unpacked.")
            files = {name.replace("\\", "/"): name for name in packed.namelist() if is_theirs(name)}
            notes = [path for path in files if path.lower().endswith(NOTES)]
            if not notes or len(notes) > MOST_NOTES:
                raise Refusal(_why_not(list(files), len(notes)))
            texts = {path: decoded(packed.read(files[path])) for path in notes}
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise Refusal("That zip is damaged, or has a password. Zip the notes again.") from error
    module = read_notes({path: text for path, text in texts.items() if text is not None})
    if unread := [PurePosixPath(path).name for path in files if texts.get(path) is None]:
        skipped = f"Not read, since they are not notes: {', '.join(unread[:10])}."
        return replace(module, warnings=(*module.warnings, skipped))
    return module


def is_theirs(name: str) -> bool:
    """Not a folder, nor what an editor or a Mac keeps beside the notes."""
    parts = name.replace("\\", "/").split("/")
    return bool(parts[-1]) and not any(part.startswith((".", "__MACOSX")) for part in parts)


def _why_not(names: list[str], notes: int) -> str:
    if notes:
        return f"A zip can hold at most {MOST_NOTES:,} notes."
    if {"word/document.xml", "content.xml"} & set(names):
        return "That is a word processor's file. Save it as a PDF, or copy its text and paste that."
    return f"That zip has no notes: no file in it ends in .md or .txt. {KINDS}"
