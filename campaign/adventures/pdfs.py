"""A PDF's text and pages, asked of `pdfium.py` in a process of its own."""

import json
from codecs import BOM_UTF8
from dataclasses import replace
from pathlib import Path

from campaign.core.decoders import Decoder, TooSlow, Undecodable
from rules.adventures.module import Kind, Module, Part
from rules.adventures.pages import without_running_heads
from rules.adventures.text import read_text
from rules.refusal import Refusal

MOST_SECONDS = 60
PDFIUM = Decoder(Path(__file__).with_name("pdfium.py"), MOST_SECONDS)
# A scanned page may still have its number, or a watermark, as text.
FEWEST_LETTERS_A_PAGE = 40
SCANNED = (
    "That PDF is scanned: its pages are pictures, with no text. Run it through OCR first, or "
    "write its rooms by hand."
)


def is_a_pdf(data: bytes) -> bool:
    return data[:1024].removeprefix(BOM_UTF8).lstrip().startswith(b"%PDF")


def ask_pdfium(data: bytes, *arguments: str) -> bytes:
    try:
        return PDFIUM.ask(data, *arguments)
    except TooSlow as error:
        raise Refusal(f"That PDF took over {MOST_SECONDS} seconds to read. Split it.") from error
    except Undecodable as error:
        raise Refusal("That PDF is damaged, or needs too much memory. Save it again.") from error


def read_pdf(data: bytes) -> Module:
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
