from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from campaign.core.act import Act, Tap
from campaign.core.models import Seat
from campaign.core.perform import perform
from campaign.tabletop.models import Creature, Prompt

P = ParamSpec("P")
T = TypeVar("T")


class Loaded(Random):
    """Chance that gives these faces first."""

    def __init__(self, faces: tuple[int, ...]) -> None:
        super().__init__()
        self.faces = iter(faces)

    def randint(self, a: int, b: int) -> int:
        return next(self.faces, None) or super().randint(a, b)


@dataclass(frozen=True)
class ScriptedGm:
    """Plays the sample's scenes, with the dice that the story calls for."""

    gm: Seat
    seat: Seat | None = None
    faces: tuple[int, ...] = ()

    def as_player(self, name: str) -> "ScriptedGm":
        return replace(self, seat=self.gm.campaign.seats.get(name=name))

    def rolling(self, *faces: int) -> "ScriptedGm":
        return replace(self, faces=faces)

    def do(
        self, action: Callable[Concatenate[Act, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        tap = Tap(self.gm.campaign, self.seat or self.gm, chance=Loaded(self.faces))
        return perform(tap, action, *args, **kwargs)  # type: ignore[return-value]

    def key(self, name: str) -> str:
        return Creature.objects.get(campaign=self.gm.campaign, name=name).key

    def prompt(self, name: str) -> str:
        return Prompt.objects.get(campaign=self.gm.campaign, creature__name=name).key
