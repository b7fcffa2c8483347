"""Reading an adventure from a file or a paste, whichever form it takes."""

from dataclasses import replace
from io import BytesIO

from campaign.adventures.pdfs import is_a_pdf, read_pdf
from campaign.core.files import NOTES, ZIP, decoded, is_binary, is_theirs, unzipped
from rules.adventures.generators import read_generated
from rules.adventures.module import Module
from rules.adventures.notes import read_notes
from rules.adventures.text import read_text
from rules.refusal import Refusal
from rules.statblocks.foundry import looks_like_json
from rules.typed import unfenced

MOST_MEGABYTES = 50
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_NOTES = 5000
KINDS = "Bring in text, Markdown, a zip of notes, a PDF or a generator's JSON."


def read_file(data: bytes) -> Module:
    if len(data) > MOST_BYTES:
        raise Refusal(f"An adventure can be at most {MOST_MEGABYTES} MB.")
    if is_a_pdf(data):
        return read_pdf(data)
    if data.startswith(ZIP):
        return _read_zip(data)
    text = decoded(data)
    if text is None or is_binary(text):
        raise Refusal(f"Tenfoot cannot read that kind of file. {KINDS}")
    return read_pasted(text)


def read_pasted(text: str) -> Module:
    if not text.strip():
        raise Refusal("There is nothing to read: it is empty.")
    return read_generated(bare) if looks_like_json(bare := unfenced(text)) else read_text(text)


def _read_zip(data: bytes) -> Module:
    files = {str(file.path): file for file in unzipped(BytesIO(data)) if is_theirs(file.path)}
    if sum(file.size for file in files.values()) > MOST_BYTES:
        raise Refusal(f"A zip can be at most {MOST_MEGABYTES} MB, once unpacked.")
    notes = [path for path in files if path.lower().endswith(NOTES)]
    if not notes or len(notes) > MOST_NOTES:
        raise Refusal(_why_not(list(files), len(notes)))
    texts = {path: decoded(files[path].read()) for path in notes}
    module = read_notes({path: text for path, text in texts.items() if text is not None})
    if unread := [file.path.name for path, file in files.items() if texts.get(path) is None]:
        skipped = f"Not read, since they are not notes: {', '.join(unread[:10])}."
        return replace(module, warnings=(*module.warnings, skipped))
    return module


def _why_not(names: list[str], notes: int) -> str:
    if notes:
        return f"A zip can hold at most {MOST_NOTES:,} notes."
    if {"word/document.xml", "content.xml"} & set(names):
        return "That is a word processor's file. Save it as a PDF, or copy its text and paste that."
    return f"That zip has no notes: no file in it ends in .md or .txt. {KINDS}"
