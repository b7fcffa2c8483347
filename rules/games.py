"""A base game's choices, as the `game.toml` in its folder declares them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from rules import tables

T = TypeVar("T")


@dataclass(frozen=True)
class BaseGame:
    key: str
    name: str
    # One figure for each score from 3 to 18.
    reaction_by_cha: tuple[int, ...]
    # The least total for each result, and the modifier to a later roll if it calls for one.
    reactions: tuple[tuple[int, str, int | None], ...]
    # The most weight for each pace, in coins and in feet a turn.
    loads: tuple[tuple[int, int], ...]
    backstab_doubles_modifiers: bool
    # The game whose classes a monster saves as.
    monsters_save_as: str
    # With none, it is the usual modifier.
    initiative_by_dex: tuple[int, ...] = ()
    # What all the gear that is listed with no weight comes to, in coins.
    sundries_weight: int = 0
    # The game whose bestiary fills out this one's.
    more_monsters: str = ""


@cache
def base_game(key: str) -> BaseGame:
    declared = {name: _frozen(value) for name, value in tables.choices(key).items()}
    declared.pop("borrows", None)
    declared["reactions"] = tuple(
        (row["least"], row["they"], row.get("next")) for row in declared["reactions"]
    )
    return BaseGame(key, **declared)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


class ByGame(Mapping[str, T]):
    """One of the choices, by each game's key. A folder is read only when it is asked about."""

    def __init__(self, choice: Callable[[BaseGame], T]) -> None:
        self.choice = choice

    def __getitem__(self, key: str) -> T:
        return self.choice(base_game(key))

    def __iter__(self) -> Iterator[str]:
        return iter(tables.FOLDERS)

    def __len__(self) -> int:
        return len(tables.FOLDERS)


NAMES = ByGame(lambda game: game.name)


def in_any_game(listed: Callable[[str], Mapping[str, T]], key: str) -> T | None:
    """For what a campaign kept when it moved to a game without it: a druid, or banded mail."""
    return next((listed(game)[key] for game in tables.FOLDERS if key in listed(game)), None)
