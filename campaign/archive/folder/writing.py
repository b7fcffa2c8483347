"""Naming the notes' files, pointing their links at those names, and zipping them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from typing import IO
from urllib.parse import quote, unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from campaign.adventures.models import Room
from campaign.archive.folder.notes import Note, notes_of
from campaign.core.folding import fold, in_order
from campaign.core.models import Seat
from campaign.core.pictures import upload_path
from campaign.core.records import Records
from campaign.core.snapshot import snapshot
from campaign.journal.links import pins
from campaign.journal.markdown import Reader
from campaign.journal.mentions import FILE_LINK, LINK, Mention
from rules.time import describe_moment

# What a file system or one of Obsidian's links cannot have in a name.
UNFIT = re.compile(r'[\x00-\x1f\x7f\\/:*?"<>|#^\[\]]|%%')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)
MOST_BYTES_A_NAME = 150
PICTURE = re.compile(r"(?<=\]\()picture:([a-z0-9]{1,12})")
PICTURES = "Pictures"


def write_folder(gm: Seat, output: IO[bytes]) -> None:
    campaign, records = gm.campaign, Records(gm.campaign)
    root = file_name(campaign.name)
    with snapshot(), ZipFile(output, "w", ZIP_DEFLATED) as packed:
        notes = list(notes_of(records))
        *names, contents = _names([*(note.title for note in notes), "Contents"])
        links = _Links(Reader(records, gm), {n.key: it for n, it in zip(notes, names, strict=True)})
        for note, name in zip(notes, names, strict=True):
            path = "/".join([root, *map(file_name, note.folders), name])
            text = PICTURE.sub(rf"{'../' * len(note.folders)}{PICTURES}/\1.webp", links.of(note))
            packed.writestr(f"{path}.md", f"{text}\n")
        packed.writestr(f"{root}/{contents}.md", "\n".join(_contents(records, notes, names)))
        for key in sorted({key for note in notes for key in PICTURE.findall(note.text)}):
            if (picture := upload_path(campaign, key)).is_file():
                packed.writestr(f"{root}/{PICTURES}/{key}.webp", picture.read_bytes(), ZIP_STORED)
        for name, data in {name: it for note in notes for name, it in note.maps.items()}.items():
            packed.writestr(f"{root}/{PICTURES}/{name}", data)


def file_name(title: str) -> str:
    plain = " ".join(UNFIT.sub(" ", unicodedata.normalize("NFC", title)).split())
    name = plain.encode()[:MOST_BYTES_A_NAME].decode(errors="ignore").strip(". ") or "Untitled"
    device = WINDOWS_DEVICE.match(name)
    return f"{device[0]}_{name[device.end() :]}" if device else name


def _names(titles: Sequence[str]) -> Iterator[str]:
    """No two are alike anywhere in the folder, so a link needs no path."""
    taken: set[str] = set()
    for name in map(file_name, titles):
        numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
        free = next(each for each in numbered if fold(each) not in taken)
        taken.add(fold(free))
        yield free


class _Links:
    """Obsidian knows nothing of renames or of folded accents, so each link names its file."""

    def __init__(self, reader: Reader, names: Mapping[str, str]) -> None:
        self.reader, self.names = reader, names

    def of(self, note: Note) -> str:
        pinned = pins(note.source) if note.source and "[" in note.text else {}

        def wiki_link(found: re.Match[str]) -> str:
            mention = Mention.of(found)
            if not (to := self._file(mention, pinned)) or to == mention.written:
                return found[0]
            bar = "\\|" if "\\|" in found[0] else "|"
            return f"[[{to}{bar}{mention.label}]]" if mention.label else f"[[{to}]]"

        def file_link(found: re.Match[str]) -> str:
            name, mark, heading = self._file(Mention(unquote(found[1]), ""), pinned).partition("#")
            return f"]({quote(name)}.md{mark}{quote(heading)})" if name else found[0]

        return FILE_LINK.sub(file_link, LINK.sub(wiki_link, note.text))

    def _file(self, mention: Mention, pinned: Mapping[str, str]) -> str:
        if mention.written.startswith("key:"):
            return self.names.get(mention.written.removeprefix("key:"), "")
        for name in mention.readings:
            if (target := self.reader.find(name, pinned)) and target.key in self.names:
                heading = "" if name == fold(mention.written) else mention.written.partition("#")[2]
                return self.names[target.key] + (heading and f"#{heading}")
        return ""


def _contents(records: Records, notes: Sequence[Note], names: Sequence[str]) -> Iterator[str]:
    """An adventure lists its own rooms."""
    yield f"As it stood on {describe_moment(records.game.now)}. It holds the GM's secrets."
    listed = [
        (note.folders[:1] if note.folders[:1] == ("Adventures",) else note.folders, name)
        for note, name in zip(notes, names, strict=True)
        if not isinstance(note.source, Room)
    ]
    listed.sort(key=lambda pair: (pair[0], in_order(pair[1])))
    for folders, group in groupby(listed, lambda pair: pair[0]):
        yield f"\n## {folders[-1]}\n" if folders else ""
        yield from (f"- [[{name}]]" for _, name in group)
    yield ""
