"""Rules that always hold, as modifiers that show by name in a number's sum."""

from collections.abc import Iterator

from campaign.characters.models import Item
from campaign.core.events import on
from campaign.core.records import Records
from campaign.house_rules.book import Listed, rules_for
from campaign.house_rules.facts import StandingFacts
from campaign.tabletop.health import STANDING_EFFECTS
from campaign.tabletop.models import Creature
from rules.effects import Effect
from rules.house.facts import Event
from rules.house.running import standing
from rules.sheet import Sheet

STRIKING = frozenset({"attack", "damage"})


@on(STANDING_EFFECTS)
def always(
    records: Records, creature: Creature, sheet: Sheet | None, on: str
) -> tuple[Effect, ...]:
    facts = StandingFacts(records, creature, sheet)
    rules = rules_for(records, Event.ALWAYS, creature, modifying=on)
    return tuple(effect for each in rules for effect in effects_of(facts, each, creature))


def effects_of(facts: StandingFacts, listed: Listed, creature: Creature) -> Iterator[Effect]:
    """What depends on a weapon counts for that weapon's blows alone."""
    facts.weapon, facts.asked_of_weapons = "", False
    title, general = listed.rule.title, dict(standing(listed.rule, creature.key, facts).modifiers)
    if listed.rule.modifies & STRIKING and (facts.asked_of_weapons or listed.tie == "item"):
        weapons = _weapons(facts, listed, creature)
        for weapon in weapons:
            facts.weapon = weapon.key
            given = standing(listed.rule, creature.key, facts).modifiers
            attack, damage = given.get("attack", 0), given.get("damage", 0)
            yield Effect(title, attack, damage, hidden=listed.secret, weapon=weapon.key)
        general = {what: by for what, by in general.items() if not weapons or what not in STRIKING}
    if general:
        yield Effect(title, hidden=listed.secret, **general)  # type: ignore[arg-type]


def _weapons(facts: StandingFacts, listed: Listed, creature: Creature) -> list[Item]:
    profile = facts.profile(creature.key)
    weapons = profile.items("weapon")
    tied = [w for w in weapons if listed.tie == "item" and profile.is_tied_to(w, listed.tied_to)]
    return tied or (weapons if facts.asked_of_weapons else [])
