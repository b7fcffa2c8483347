"""An adventure kept as a folder of notes, one for each room and a folder for each level."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import PurePosixPath

from rules.adventures.keys import KEYED, Key
from rules.adventures.lines import joined, lines_in
from rules.adventures.module import Kind, Module, Part
from rules.adventures.text import doubts_about, read_text

NUMBERED = "No note is named with a key, so each is a room, numbered in the order of their names."
ABOUT_IT_ALL = re.compile(r"index|readme|intro|overview|background|about|rumou?rs|wandering", re.I)


def read_notes(notes: Mapping[str, str]) -> Module:
    """By their paths."""
    texts = {PurePosixPath(path): text for path, text in notes.items()}
    if len(texts) == 1 and (whole := read_text(*texts.values())).warnings == ():
        return whole
    tops = {path.parts[0] if len(path.parts) > 1 else "" for path in texts}
    title = tops.pop() if len(tops) == 1 else ""
    read = {path: list(_parts_in(path, texts[path])) for path in sorted(texts, key=_in_order)}
    has_keys = any(part.kind == Kind.ROOM for parts in read.values() for part in parts)
    parts: list[Part] = []
    for folder, paths in groupby(read, key=lambda path: path.parent):
        found = [part for path in paths for part in read[path]]
        parts += _on_a_level(found if has_keys else _numbered(found), folder, title)
    module = Module(title, tuple(parts))
    return replace(module, warnings=(*[NUMBERED] * (not has_keys), *doubts_about(module)))


def _in_order(path: PurePosixPath) -> tuple[list[list[str]], list[str]]:
    """So that 10 comes after 9, and a folder's notes stay together."""

    def padded(name: str) -> list[str]:
        pieces = re.findall(r"[0-9]+|[^\W\d]+", name.casefold())
        return [each.zfill(9) if each.isdecimal() else each for each in pieces]

    return [padded(name) for name in path.parent.parts], padded(path.stem)


def _parts_in(path: PurePosixPath, text: str) -> Iterator[Part]:
    lines = lines_in(text)
    top = next((n for n, line in enumerate(lines) if line.text and not line.is_verbatim), None)
    heading = lines[top].words if top is not None else ""
    name = re.sub(r"(?<=[0-9])-(?=[^\W\d]{2})|(?<=[a-z]{2})-(?=\w)|_", " ", path.stem)
    in_name, in_heading = KEYED.fullmatch(name), KEYED.fullmatch(heading)
    inner = read_text(text)
    if len(list(inner.rooms())) > 2 and not in_name:
        is_unnamed = [p.title for p in inner.parts if p.kind == Kind.LEVEL] == ["Level 1"]
        for part in inner.parts:
            is_renamed = is_unnamed and part.kind == Kind.LEVEL
            yield replace(part, title=inner.title or name) if is_renamed else part
        return
    if not (keyed := in_name or in_heading):
        yield Part(Kind.NOTES, name, joined(lines))
        return
    title = (
        (in_heading["rest"] if in_heading else "") or keyed["rest"] or heading * (not in_heading)
    )
    if top is not None and heading and (in_heading or heading.casefold() == title.casefold()):
        del lines[top]
    key = Key.read(keyed["key"])
    yield Part(
        Kind.ROOM, title, joined(lines), key.text if key.is_hex else key.text.lstrip("0") or "0"
    )


def _numbered(notes: list[Part]) -> list[Part]:
    rooms = [each for each in notes if not ABOUT_IT_ALL.search(each.title)]
    numbered = [replace(each, kind=Kind.ROOM, key=str(n)) for n, each in enumerate(rooms, 1)]
    return [each for each in notes if ABOUT_IT_ALL.search(each.title)] + numbered


def _on_a_level(parts: list[Part], folder: PurePosixPath, title: str) -> list[Part]:
    if any(part.kind == Kind.LEVEL for part in parts[:2]):
        return parts
    notes, rest = (
        [p for p in parts if (p.kind == Kind.NOTES) is wanted] for wanted in (True, False)
    )
    name = folder.name if folder.name not in ("", title) else "Level 1"
    needs_a_level = bool(rest) and rest[0].kind == Kind.ROOM
    return notes + [Part(Kind.LEVEL, name)] * needs_a_level + rest
