"""Reading a PDF, as a program of its own.

PDFium is not thread-safe, and a hostile or broken file can take any time and memory. This reads a
PDF, and writes JSON: its pages' text, or why it will not. Given a page's number, it writes that
page as a PNG, or else why not.
"""

import json
import sys
from io import BytesIO

import pypdfium2

MOST_PAGES = 500
MOST_MEGABYTES = 350
LONGEST_SIDE = 4000


def read(data: bytes) -> dict[str, object]:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            return {"refused": "That PDF has a password. Save a copy without one."}
        raise
    if len(document) > MOST_PAGES:
        return {
            "refused": f"A PDF can have at most {MOST_PAGES} pages. That has {len(document):,}."
        }
    return {"pages": [_text(document, number) for number in range(len(document))]}


def _text(document: pypdfium2.PdfDocument, number: int) -> str:
    page = document[number]
    text: str = page.get_textpage().get_text_bounded()
    page.close()
    # PDFium joins a word that was broken at a line's end, and leaves this for the hyphen.
    return text.replace("\x02", "").replace("\ufffe", "")


def picture(data: bytes, number: int) -> bytes:
    document = pypdfium2.PdfDocument(data)
    if not 1 <= number <= len(document):
        return f"That PDF has no page {number}. Its last is {len(document)}.".encode()
    page, png = document[number - 1], BytesIO()
    page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().save(
        png, "PNG", compress_level=3
    )
    return png.getvalue()


def limit_memory() -> None:
    """Other systems ignore or lack the limit, and rely on the one on time."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEGABYTES * 2**20,) * 2)


if __name__ == "__main__":
    limit_memory()
    if sys.argv[1:]:
        sys.stdout.buffer.write(picture(sys.stdin.buffer.read(), int(sys.argv[1])))
    else:
        json.dump(read(sys.stdin.buffer.read()), sys.stdout)
