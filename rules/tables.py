"""Reading a base game's figures from its folder in `rules/data`."""

import csv
import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

# Of a campaign that names no game, and of figures that are asked for with none.
DEFAULT_GAME = FALLBACK = "cyclopedia"
# By each game's key, with the default first.
FOLDERS: dict[str, Traversable] = {
    folder.name: folder
    for folder in sorted(
        (files("rules") / "data").iterdir(), key=lambda each: (each.name != DEFAULT_GAME, each.name)
    )
    if (folder / "game.toml").is_file()
}


@cache
def choices(game: str) -> dict[str, Any]:
    return tomllib.loads((FOLDERS[game] / "game.toml").read_text(encoding="utf-8"))


def owner(game: str, table: str) -> str:
    """The game whose folder holds this table: its own, unless it says that it borrows it."""
    lender: str = choices(game).get("borrows", {}).get(table, game)
    return lender


def has(game: str, table: str, suffix: str = "csv") -> bool:
    return _path(game, table, suffix).is_file()


def _path(game: str, table: str, suffix: str) -> Traversable:
    return FOLDERS[owner(game, table)] / f"{table}.{suffix}"


def _text(game: str, table: str, suffix: str) -> str:
    if not (path := _path(game, table, suffix)).is_file():
        raise LookupError(f"{game} has no {path.name}, and its game.toml borrows none.")
    return path.read_text(encoding="utf-8")


@cache
def rows(game: str, table: str) -> tuple[dict[str, str], ...]:
    return tuple(csv.DictReader(_text(game, table, "csv").splitlines()))


@cache
def document(game: str, name: str) -> dict[str, Any]:
    return tomllib.loads(_text(game, name, "toml"))


def open_game_license() -> str:
    """Of every folder that is under one."""
    paths = (folder / "LICENSE-OGL.md" for folder in FOLDERS.values())
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if path.is_file())
