"""Rules that are buttons."""

from collections.abc import Iterator

from django.core.exceptions import PermissionDenied

from campaign.characters.party import own_creature
from campaign.core.act import Act
from campaign.core.records import Gone, Records
from campaign.core.registry import action
from campaign.house_rules.book import Listed, rules_for
from campaign.house_rules.facts import GameFacts
from campaign.house_rules.runner import applies, play
from campaign.house_rules.tallies import times_used
from campaign.tabletop.models import Creature
from rules.house.facts import Event, Occasion
from rules.refusal import Refusal


@action
def press(act: Act, name: str, who: str = "") -> None:
    """A player presses a rule for nobody in particular from their own character."""
    creature = own_creature(act, act.by, who) if who else None
    if not (creature or act.by_gm):
        raise PermissionDenied("That is the GM's to press.")
    mine = (each for each in _theirs(act, creature, gm=act.by_gm) if each.name == name)
    if (listed := next(mine, None)) is None:
        raise Gone("rule")
    occasion = _occasion(listed, creature)
    if creature and creature.is_dead:
        raise Refusal(f"{creature} is dead.")
    if not applies(act, listed, occasion):
        raise Refusal(_why_not(act, listed, creature if occasion.who else None))
    play_button(act, listed, creature)


def play_button(act: Act, listed: Listed, creature: Creature | None) -> None:
    play(act, listed, _occasion(listed, creature), announced=True)


def buttons_for(records: Records, creature: Creature | None, *, gm: bool) -> list[Listed]:
    """Those that can be pressed now. With no creature, the GM's own."""
    if creature and creature.is_dead:
        return []
    theirs, facts = _theirs(records, creature, gm=gm), GameFacts(records, creature)
    return [each for each in theirs if applies(records, each, _occasion(each, creature), facts)]


def _theirs(records: Records, creature: Creature | None, *, gm: bool) -> Iterator[Listed]:
    for each in rules_for(records, Event.BUTTON, creature):
        if (gm or not (each.secret or each.rule.for_gm)) and (creature or not each.is_personal):
            yield each


def _occasion(listed: Listed, creature: Creature | None) -> Occasion:
    return Occasion(Event.BUTTON, creature.key if creature and listed.is_personal else "")


def _why_not(act: Act, listed: Listed, creature: Creature | None) -> str:
    title, limit = listed.rule.title, listed.rule.limit
    if limit and times_used(act, creature, listed.name, limit.per):
        return f"{title} has been used as often as it may be, or does not apply now."
    return f"{title} does not apply{f' to {creature}' if creature else ''} now."
