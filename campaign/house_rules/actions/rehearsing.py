"""Staging the occasion that a rule waits for, and answering whatever it asks."""

from dataclasses import replace

from campaign.characters.party import character_of
from campaign.characters.sheets import sheet_of
from campaign.core.act import Act
from campaign.core.models import Entry
from campaign.core.registry import action
from campaign.house_rules.actions.answers import answer, resume
from campaign.house_rules.actions.standing import effects_of
from campaign.house_rules.book import Listed
from campaign.house_rules.facts import StandingFacts
from campaign.house_rules.models import Deferral
from campaign.house_rules.occasions import SUFFERED
from campaign.house_rules.questions import CHOICE, NUMBER, PICK, Query, bookmark_in, query_in
from campaign.house_rules.run import Held, Run, tell
from campaign.house_rules.runner import applies, play
from campaign.play import rolls
from campaign.play.blows import Hit
from campaign.tabletop.models import Creature, Prompt, Timer
from campaign.tabletop.prompts import Waiting
from rules.attacks import Wounding, roll_damage
from rules.effects import describe_effect
from rules.harm import State
from rules.house.facts import Detail, Event, Occasion
from rules.house.happenings import Answer
from rules.house.rule import Rule
from rules.refusal import Refusal
from rules.rolls import Trial, attempt
from rules.strikes import strikes

MOST_ANSWERS = 30
BLOWS = (*SUFFERED, Event.HITS, Event.FELLS, Event.ATTACKS)


@action
def rehearse(act: Act, rule: Rule, who: str) -> list[Entry]:
    """Only for `try_rule`, which takes it all back. The list grows as the deed settles."""
    listed = Listed(rule, key="tried")
    creature = (
        act.get(Creature, who) if who and (rule.personal or rule.event == Event.TABLE) else None
    )
    if rule.personal and not creature:
        raise Refusal("Choose someone to try it on.")
    occasion, held = _stage(act, rule.event, creature)
    run = Run(rule.title, rule.event)
    if rule.event == Event.ALWAYS and creature:
        given = map(describe_effect, effects_of(StandingFacts(act, creature), listed, creature))
        gives = "; ".join(dict.fromkeys(filter(None, given))) or "It changes no number now"
        tell(act, run, "said", who, text=f"{gives}.")
        return act.entries
    if not applies(act, listed, occasion):
        tell(act, run, "said", occasion.who, text="It would not apply just now. If it did:")
    played = play(act, listed, occasion, held=held, announced=not act.entries)
    for _ in range(MOST_ANSWERS):
        if not _answer_one(act):
            break
    if not played.waits and (hit := played.held and played.held.hit) and hit.changes:
        tell(act, run, "said", who, text=f"{sum(each.value for each in hit.changes):+} damage.")
    return act.entries


def _stage(act: Act, event: Event, creature: Creature | None) -> tuple[Occasion, Held | None]:
    occasion = Occasion(event, creature.key if creature else "", details={Detail.SPELL_LEVEL: 1})
    if creature and event in (Event.ROLLS, Event.ROLLED):
        roll = attempt(Trial("d20", 11), act.dice, creature.name)
        details = {Detail.NATURAL: roll.die.face, Detail.TOTAL: roll.total, Detail.NEEDED: 11}
        return replace(occasion, details=details), Held(roll=roll, stakes=rolls.Stakes())
    if not creature or event not in BLOWS:
        return occasion, None
    character = character_of(act, creature) if event not in SUFFERED else None
    ways = strikes(sheet_of(act, character)) if character else ()
    wounding = Wounding(max(ways, key=lambda way: way.equipped).dice if ways else "1d6")
    rolled = roll_damage(wounding, act.dice, creature.name)
    tell(act, Run("Suppose a blow", event), "said", creature.key, label="damage", rolled=rolled)
    if event == Event.DROPS:
        creature.hp, creature.state = 0, State.DOWN.value
        creature.wound_rolls += 1
        creature.save()
    details = dict.fromkeys((Detail.DAMAGE, Detail.PAST_ZERO), rolled.total)
    faces, tags = tuple(die.face for die in rolled.dice), ("attack", "hit", "melee")
    occasion = replace(occasion, details=details, tags=tags, dice=wounding.dice, faces=faces)
    parties = (creature.key, "") if event in SUFFERED else ("", creature.key)
    return occasion, Held(Hit(parties[0], wounding, parties[1], rolled=rolled))


def _answer_one(act: Act) -> bool:
    """Offers are taken, and what is put off comes at once."""
    for prompt in act.all(Prompt):
        if _is_ours(prompt.terms):
            if prompt.kind == Waiting.RULE:
                answer(act, prompt.key, _an_answer(act, query_in(prompt)))
            elif prompt.kind in rolls.ROUTINES:
                rolls.ROUTINES[prompt.kind].answer(act, prompt)
            return True
    for row in (*act.all(Timer), *act.all(Deferral)):
        if _is_ours(row.data):
            row.delete()
            resume(act, bookmark_in(row.data), None)
            return True
    return False


def _is_ours(terms: dict[str, dict[str, str]]) -> bool:
    return terms.get("run", {}).get("key") == "tried"


def _an_answer(act: Act, query: Query) -> Answer:
    if query.form == CHOICE:
        return act.tap.chance.randrange(len(query.options))
    if query.form == NUMBER:
        return min(max(query.least, 1), query.most)
    return [act.tap.chance.choice(query.options)] if query.form == PICK else True
