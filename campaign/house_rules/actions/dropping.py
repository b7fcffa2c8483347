"""Rules for 0 HP. The Table of Wounds is one, which Tenfoot ships."""

from dataclasses import dataclass, replace
from random import Random

from campaign.characters.party import character_of
from campaign.core.act import Act
from campaign.core.codec import from_data, stored_as
from campaign.core.events import StandIn, on
from campaign.house_rules.book import Listed, rules_for
from campaign.house_rules.facts import GameFacts
from campaign.house_rules.occasions import of_blow
from campaign.house_rules.runner import listening, play
from campaign.play.actions.wound_rolls import WOUND_ROLLED
from campaign.play.blows import AT_ZERO, BLOW_LANDED, Blow
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, open_prompt, subject
from rules.dice import DiceNeeded, RandomDice, TypedDice
from rules.house import running
from rules.house.facts import Detail, Event, Occasion
from rules.house.happenings import Shown, Used
from rules.house.reading import read_rule
from rules.house.rule import BuiltIn
from rules.house.table_of_wounds import table_of_wounds


@stored_as("title text key secret occasion")
@dataclass(frozen=True)
class Fate:
    """The rule that a wound roll is on, as it was at the drop."""

    title: str
    text: str
    key: str
    secret: bool
    occasion: Occasion


@on(AT_ZERO)
def stand_in_at_zero(act: Act, blow: Blow) -> StandIn | None:
    if not any(rules_for(act, Event.DROPS, blow.target)):
        return None
    occasion = of_blow(act, Event.DROPS, blow)
    rules = [each for each in listening(act, occasion) if each.rule.replaces == BuiltIn.ZERO_HP]

    def meet_their_fate() -> None:
        for each in rules:
            if not blow.target.is_dead:
                _begin(act, each, occasion, blow.target)

    return meet_their_fate if rules else None


@on(BLOW_LANDED)
def add_to_a_drop(act: Act, blow: Blow) -> None:
    if blow.damage and blow.after.hp <= 0 and any(rules_for(act, Event.DROPS, blow.target)):
        occasion = of_blow(act, Event.DROPS, blow)
        for each in listening(act, occasion):
            if each.rule.replaces != BuiltIn.ZERO_HP:
                play(act, each, occasion)


@on(WOUND_ROLLED)
def roll_for_their_fate(act: Act, prompt: Prompt) -> None:
    fate = fate_in(prompt) or Fate(
        "", table_of_wounds(act.rules), "", False, Occasion(Event.DROPS, subject(prompt).key)
    )
    details = {**fate.occasion.details, Detail.MODIFIER: prompt.data["modifier"]}
    listed = Listed(read_rule(fate.text, fate.title), fate.key, fate.secret)
    play(act, listed, replace(fate.occasion, details=details))


def fate_in(prompt: Prompt) -> Fate | None:
    """None for a roll on the Table of Wounds."""
    return from_data(prompt.data["fate"], Fate) if "fate" in prompt.data else None


def _begin(act: Act, listed: Listed, occasion: Occasion, creature: Creature) -> None:
    """A die that decides a character's fate is their player's to throw."""
    if (
        character_of(act, creature)
        and not listed.secret
        and _opens_with_a_die(act, listed, occasion)
    ):
        fate = Fate(listed.rule.title, listed.rule.text, listed.key, listed.secret, occasion)
        open_prompt(Waiting.WOUND_ROLL, creature, holds_clock=True, modifier=0, fate=fate)
    else:
        creature.wound_rolls = min(creature.wound_rolls + 1, 99)
        creature.save()
        play(act, listed, occasion)


def _opens_with_a_die(act: Act, listed: Listed, occasion: Occasion) -> bool:
    """Running a rule changes nothing until its effects are carried out, so it can be tried."""
    tried = running.start(
        listed.rule, occasion, GameFacts(act), TypedDice(()), RandomDice(Random(0))
    )
    try:
        next((each for each in tried if not isinstance(each, Used | Shown)), None)
    except DiceNeeded:
        return True
    return False
