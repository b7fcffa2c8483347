"""A folder's notes as new pages of the journal. No page that is already there is changed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count
from pathlib import PurePosixPath
from urllib.parse import unquote

from django.core.exceptions import ValidationError
from django.utils.text import normalize_newlines

from campaign.core import pictures
from campaign.core.files import NOTES, File, decoded, is_binary
from campaign.core.folding import fold
from campaign.core.models import Seat
from campaign.core.records import Records
from campaign.journal.forms import MapField
from campaign.journal.links import targets
from campaign.journal.models import (
    LONGEST_BODY,
    LONGEST_TITLE,
    Audience,
    Kind,
    Page,
    pages_seen_by,
)
from rules.refusal import Refusal

MOST_NOTES = 1000
MOST_TEXT_MEGABYTES = 10
MOST_PICTURES = 100
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".avif", ".tif", ".tiff")
KINDS = {f"{kind}{s}": kind for kind in Kind.values for s in ("", "s")} | {"locations": "place"}
# `![[map.png|300]]`, or `![A map](art/map.png "Its title")`.
EMBED = re.compile(
    r"!\[\[(?P<name>[^\[\]|\n]{1,240}?)(?:\\?\|[^\[\]\n]{0,240})?\]\]"
    r"|!\[(?P<words>[^\[\]\n]{0,240})\]"
    r'\(<?(?P<path>(?:[^()<>":\n]|\(\d{1,3}\)){1,240}?)>?(?: "[^"\n]{0,240}")?\)'
)
SECRET = re.compile(r"^> ?\[!(?:secret|gm)\][+-]? *(.*)((?:\n>.*)*)\n{0,2}", re.I | re.MULTILINE)


@dataclass
class Haul:
    pages: list[Page] = field(default_factory=list)
    already_there: int = 0
    # A note's name, and the title that it has taken since that one was in use.
    renamed: list[tuple[str, str]] = field(default_factory=list)
    # A file's path, and why.
    left_out: list[tuple[str, str]] = field(default_factory=list)


def read_folder(records: Records, gm: Seat, files: Sequence[File]) -> Haul:
    notes = [file for file in files if file.path.suffix.lower() in NOTES]
    _check(notes)
    haul = Haul()
    album = _Album(gm, [file for file in files if file.path.suffix.lower() in PICTURES], haul)
    taken = {fold(target.name) for target in targets(records, gm)}
    written = pages_seen_by(gm).values_list("title", "body", "secret")
    there = {(fold(title), _words(body, secret)) for title, body, secret in written}
    names: set[str] = set()
    for note in notes:
        if (text := _text(note, haul)) is None:
            continue
        body, secret = _parted(album.with_pictures(text, note))
        # `[[People/Index]]` finds a page of that title before one called "Index".
        name = str(note.path.with_suffix("")) if fold(note.path.stem) in names else note.path.stem
        names.add(fold(name))
        for title in _titles(name):
            if (fold(title), _words(body, secret)) in there:
                haul.already_there += 1
                break
            if fold(title) not in taken:
                taken.add(fold(title))
                if title != note.path.stem:
                    haul.renamed.append((note.path.stem, title))
                values = {"title": title, "body": body, "secret": secret, "kind": _kind(note)}
                haul.pages.append(Page(audience=Audience.GM.value, **values))
                break
    used = {*(note.path for note in notes), *album.keys}
    haul.left_out += [(str(f.path), _why_unused(f)) for f in files if f.path not in used]
    return haul


def _check(notes: Sequence[File]) -> None:
    if not notes:
        raise Refusal("There are no notes in that: no file's name ends in .md or .txt.")
    if len(notes) > MOST_NOTES or sum(note.size for note in notes) > MOST_TEXT_MEGABYTES * 2**20:
        raise Refusal(
            f"Tenfoot takes {MOST_NOTES:,} notes at once, with {MOST_TEXT_MEGABYTES} MB of text. "
            "Bring in one of the folders inside it at a time."
        )


def _text(note: File, haul: Haul) -> str | None:
    if (text := decoded(note.read())) is None or is_binary(text):
        haul.left_out.append((str(note.path), "It is not text."))
        return None
    text = normalize_newlines(text.replace("\0", "")).strip("\n").rstrip()
    if len(text) > LONGEST_BODY:
        haul.left_out.append((str(note.path), f"A page can have {LONGEST_BODY:,} characters."))
        return None
    return text


def _parted(text: str) -> tuple[str, str]:
    """A secret callout goes to the GM's part, so it stays secret when the page is shared."""
    secrets = [
        title.removeprefix("For the GM only") + re.sub(r"\n> ?", "\n", lines)
        for title, lines in SECRET.findall(text)
    ]
    return SECRET.sub("", text).rstrip(), "\n\n".join(each.strip() for each in secrets)


def _words(body: str, secret: str) -> tuple[str, str]:
    return body.strip(), secret.strip()


def _titles(name: str) -> Iterator[str]:
    name = " ".join(name.split()) or "Untitled"
    for number in count(1):
        ending = f" ({number})" if number > 1 else ""
        yield name[: LONGEST_TITLE - len(ending)] + ending


def _kind(note: File) -> str:
    folders = (fold(folder).lstrip("0123456789 .-_") for folder in reversed(note.path.parent.parts))
    return next((KINDS[each] for each in folders if each in KINDS), Kind.NOTE.value)


def _why_unused(file: File) -> str:
    is_picture = file.path.suffix.lower() in PICTURES
    return "No note shows it." if is_picture else "It is not a note or a picture."


class _Album:
    """The folder's pictures. Each is stored when a note first shows it."""

    def __init__(self, gm: Seat, files: Sequence[File], haul: Haul) -> None:
        self.campaign, self.haul = gm.campaign, haul
        self.by_name: dict[str, list[File]] = {}
        for file in files:
            self.by_name.setdefault(fold(file.path.name), []).append(file)
        self.keys: dict[PurePosixPath, str] = {}
        self.shrunk = 0

    def with_pictures(self, text: str, note: File) -> str:
        def shown(found: re.Match[str]) -> str:
            file = self._find(PurePosixPath(found["name"] or unquote(found["path"])), note)
            if file and file.path not in self.keys:
                self.keys[file.path] = self._store(file)
            key = file and self.keys[file.path]
            return f"![{found['words'] or ''}](picture:{key})" if key else found[0]

        return EMBED.sub(shown, text)

    def _find(self, written: PurePosixPath, note: File) -> File | None:
        """Of several with one name: that beside the note, then that whose path ends as written."""
        ending = tuple(part for part in written.parts if part != "..")
        return max(
            self.by_name.get(fold(written.name), []),
            key=lambda file: (
                file.path == note.path.parent / written,
                file.path.parts[-len(ending) :] == ending,
            ),
            default=None,
        )

    def _store(self, file: File) -> str:
        own = file.path.stem
        if re.fullmatch("[a-z0-9]{12}", own) and pictures.upload_path(self.campaign, own).is_file():
            return own
        if file.size > pictures.MOST_MEGABYTES * 2**20:
            why = f"A picture can be at most {pictures.MOST_MEGABYTES} MB."
        elif self.shrunk >= MOST_PICTURES:
            why = f"Tenfoot takes {MOST_PICTURES} pictures at once."
        else:
            self.shrunk += 1
            try:
                small = pictures.shrunk(BytesIO(file.read()), MapField.longest_side)
                return pictures.store_picture(self.campaign, small)
            except ValidationError as error:
                why = error.messages[0]
        self.haul.left_out.append((str(file.path), why))
        return ""
