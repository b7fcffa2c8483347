"""One playing of one rule, and the limits on how many one tap can set off."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakKeyDictionary

from campaign.core.act import Act
from campaign.core.codec import stored_as
from campaign.play.blows import Hit
from campaign.play.rolls import Stakes
from campaign.tabletop.models import Creature
from rules.house.facts import Event
from rules.house.periods import Period
from rules.rolls import Roll

# Rules set off by rules, each by the one before.
MOST_DEPTH = 12
# Of one rule, for the same creatures, with no time passing.
MOST_REPEATS = 30
# Of all rules, from one tap.
MOST_STEPS = 20_000


@stored_as("hit roll stakes heard")
@dataclass(frozen=True)
class Held:
    """A hit or a d20 that waits while rules have their say, and which of them have had it."""

    hit: Hit | None = None
    roll: Roll | None = None
    stakes: Stakes | None = None
    heard: tuple[str, ...] = ()


@stored_as("title event who foe name key secret per item way natural depth held")
@dataclass
class Run:
    """What is kept beside a rule's place while it waits. Creatures go by their keys."""

    title: str
    event: Event
    who: str = ""
    foe: str = ""
    name: str = ""
    key: str = ""
    secret: bool = False
    per: Period | None = None
    # The weapon or item at work, how it is being used, and the die that it is about.
    item: str = ""
    way: str = ""
    natural: int = 0
    depth: int = 0
    held: Held | None = None

    @property
    def public_title(self) -> str:
        return "" if self.secret else self.title

    def forked(self) -> "Run":
        return replace(self, held=None)


@dataclass
class Chain:
    """The rules that one deed has set off."""

    running: list[Run] = field(default_factory=list)
    steps: int = 0
    repeats: Counter[object] = field(default_factory=Counter)
    # What is running stops, down to the first of them.
    is_broken: bool = False
    runaways: set[str] = field(default_factory=set)

    @property
    def depth(self) -> int:
        return self.running[-1].depth if self.running else 0

    @property
    def is_stopped(self) -> bool:
        return self.is_broken or self.steps > MOST_STEPS

    @contextmanager
    def within(self, run: Run) -> Iterator[None]:
        self.running.append(run)
        try:
            yield
        finally:
            self.running.pop()
            self.is_broken &= bool(self.running)


_CHAINS: WeakKeyDictionary[Act, Chain] = WeakKeyDictionary()


def chain_of(act: Act) -> Chain:
    return _CHAINS.get(act) or _CHAINS.setdefault(act, Chain())


def running_in(act: Act) -> Run | None:
    chain = _CHAINS.get(act)
    return chain.running[-1] if chain and chain.running else None


def stop_runaway(act: Act, run: Run, reason: str) -> None:
    chain = chain_of(act)
    chain.is_broken = True
    if run.title not in chain.runaways:
        chain.runaways.add(run.title)
        act.log("house_rules.runaway", public=False, title=run.title, reason=reason)


def find(act: Act, key: str) -> Creature | None:
    return act.get(Creature, key, even_removed=True) if key else None


def tell(act: Act, run: Run, kind: str, who: str, *, secret: bool = False, **data: Any) -> None:
    """A line in the rule's own name, and so a secret if the rule is."""
    about = list(filter(None, [find(act, who)]))
    act.log(
        f"house_rules.{kind}",
        *about,
        public=not (secret or run.secret or any(each.hidden for each in about)),
        gm={"who": about[0].name} if about else None,
        who=about[0].public_name if about else "",
        title=run.title,
        **data,
    )
