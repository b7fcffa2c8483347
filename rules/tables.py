"""Reading the base games' figures from `rules/data`."""

import csv
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

# Labyrinth Lord campaigns borrow every table that they lack from the Cyclopedia.
FALLBACK = "cyclopedia"


def _text(game: str, name: str) -> str:
    data = files("rules") / "data"
    path = data / game / name
    return (path if path.is_file() else data / FALLBACK / name).read_text(encoding="utf-8")


@cache
def rows(game: str, table: str) -> tuple[dict[str, str], ...]:
    return tuple(csv.DictReader(_text(game, f"{table}.csv").splitlines()))


@cache
def document(game: str, name: str) -> dict[str, Any]:
    return tomllib.loads(_text(game, f"{name}.toml"))
