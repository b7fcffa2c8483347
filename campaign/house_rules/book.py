"""The rules in force, found by the event that they hear."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from django.utils.text import slugify

from campaign.characters.models import Item
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.house_rules.matching import Profile
from campaign.house_rules.models import HouseRule
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules.house.facts import Event
from rules.house.reading import read_rule
from rules.house.rule import Rule, Unreadable
from rules.magic_items import shipped_magic
from rules.monsters import Monster
from rules.powers import read_powers
from rules.spell_effects import left_by_spells

CAMPAIGNS_KEPT = 200
TABLE = HouseRule._meta.label_lower


@dataclass(frozen=True)
class Listed:
    """A rule, and where it comes from. One that Tenfoot ships has no key."""

    rule: Rule
    key: str = ""
    secret: bool = False
    tie: str = ""
    tied_to: str = ""

    @property
    def name(self) -> str:
        """What it is pressed by, and what its uses are counted under."""
        return self.key or slugify(self.rule.title)[:80] or "rule"

    @property
    def is_personal(self) -> bool:
        return self.rule.personal or bool(self.tie)


Book = Mapping[Event, tuple[Listed, ...]]
_kept: dict[str, tuple[int | None, Book]] = {}


def book_of(records: Records) -> Book:
    """Every action asks, so an action reads the rules only if they have changed."""
    if not isinstance(records, Act) or TABLE in records.capture.tables:
        return _read(records)
    key, version = records.campaign.key, records.campaign.table_versions.get(TABLE)
    if (kept := _kept.get(key)) is None or kept[0] != version:
        if len(_kept) >= CAMPAIGNS_KEPT:
            _kept.clear()
        kept = _kept[key] = version, _read(records)
    return kept[1]


def rules_for(
    records: Records,
    event: Event,
    creature: Creature | None,
    in_use: Item | None = None,
    *,
    modifying: str = "",
) -> Iterator[Listed]:
    """In the GM's order, and then the powers of a monster or of magic items.

    `in_use` is the weapon or item at work. `modifying` keeps to the rules that can change that.
    """
    own = book_of(records).get(event, ())
    if creature is None:
        yield from (each for each in own if not each.tie)
        return
    profile = Profile(records, creature)
    for each in (*own, *_powers(profile, event, in_use, modifying)):
        if modifying and modifying not in each.rule.modifies:
            continue
        if each.tie != "item":
            if not each.tied_to or profile.is_a(each.tied_to):
                yield each
        elif items := _at_work(profile, event, each.tied_to, in_use):
            # Its title would say what an unidentified thing is.
            yield each if items[0].identified else replace(each, secret=True)


def _at_work(profile: Profile, event: Event, name: str, in_use: Item | None) -> list[Item]:
    """A weapon's rule is for its own blows, and an item's "when used" for its own use."""
    if event == Event.USES:
        return [in_use] if in_use and profile.is_tied_to(in_use, name) else []
    items = [item for item in profile.items("item") if profile.is_tied_to(item, name)]
    return [i for i in items if in_use in (None, i) or not profile.is_called(i, "weapon")]


def _powers(
    profile: Profile, event: Event, in_use: Item | None, modifying: str
) -> Iterator[Listed]:
    """An item's work while it is worn or wielded.

    A screen has the gear at hand, so a first visit reads only the rules of what is carried.
    """
    looks_at_gear = event == Event.USES or not isinstance(profile.records, Act)
    if monster := profile.monster:
        yield from powers_of(monster, event)
    elif looks_at_gear or (event, modifying) in heard_by_items():
        for item in filter(None, [in_use]) if event == Event.USES else profile.items("item"):
            magic = item.enchantment
            if magic and (event == Event.USES or (item.equipped and not magic.is_used_up)):
                for rule in _shipped(magic.powers, magic.name, event):
                    yield Listed(rule, tie="item", tied_to=item.key)
    if names := {each.name for each in Health(profile.records, profile.creature).conditions}:
        yield from (Listed(rule) for rule in _lingering(event) if rule.title in names)


@cache
def _lingering(event: Event) -> list[Rule]:
    """What potions and spells leave behind, each titled as its condition."""
    potions = [each for each in shipped_magic().values() if each.kind == "potion"]
    rules = [rule for each in potions for rule in read_powers(each.powers, each.name)[1:]]
    return [rule for rule in (*rules, *left_by_spells()) if event in _heard_by(rule)]


def powers_of(monster: Monster, event: Event) -> list[Listed]:
    """They are the GM's to know."""
    rules = _shipped(monster.powers, monster.name, event)
    return [Listed(rule, secret=True, tie="monster") for rule in rules]


@cache
def heard_by_items() -> frozenset[tuple[Event, str]]:
    """So that a hit loads nobody's gear unless some magic item could hear it."""
    rules = [r for each in shipped_magic().values() for r in read_powers(each.powers, each.name)]
    return frozenset((e, what) for r in rules for e in _heard_by(r) for what in ("", *r.modifies))


def _heard_by(rule: Rule) -> frozenset[Event]:
    return rule.hears | {rule.event}


def _shipped(text: str, title: str, event: Event) -> list[Rule]:
    return [rule for rule in read_powers(text, title) if event in _heard_by(rule)]


def _read(records: Records) -> Book:
    rows = sorted((row for row in records.all(HouseRule) if row.enabled), key=lambda r: r.position)
    return _compile(tuple((r.text, r.key, r.secret, r.tie, r.tied_to) for r in rows))


@lru_cache(maxsize=CAMPAIGNS_KEPT)
def _compile(rows: tuple[tuple[str, str, bool, str, str], ...]) -> Book:
    """A text that was spoiled by hand is left out, and the Rules page says why."""
    book: dict[Event, tuple[Listed, ...]] = {}
    for text, key, secret, tie, tied_to in rows:
        try:
            rule = read_rule(text)
        except Unreadable:
            continue
        for event in _heard_by(rule):
            book[event] = (*book.get(event, ()), Listed(rule, key, secret, tie, tied_to))
    return book
