"""Staging the occasion that a rule waits for, and answering whatever it asks."""

from collections.abc import Sequence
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
from rules.dice import TypedDice
from rules.effects import describe_effect
from rules.harm import State
from rules.house.facts import Detail, Event, Occasion
from rules.house.questions import Answer
from rules.house.rule import Rule
from rules.refusal import Refusal
from rules.rolls import Trial, attempt
from rules.strikes import strikes

MOST_ANSWERS = 30
BLOWS = (*SUFFERED, Event.HITS, Event.FELLS, Event.ATTACKS)
PENDING_BLOWS = (Event.HITS, Event.IS_HIT, Event.WILL_BE_HIT)
BLOW_TAGS = ("attack hit melee", "attack hit missile", "attack miss melee", "attack miss missile")
ROLL_TAGS = ("attack melee", "attack missile", "save", "check", "defense", "skill")
NEEDED = 11
STAND_IN_HP = 30


@action
def rehearse(act: Act, rule: Rule, who: str) -> list[Entry]:
    """Only for `try_rule`, which takes it all back. The list grows as the deed settles."""
    listed = Listed(rule, key="tried")
    creature = (
        act.get(Creature, who) if who and (rule.personal or rule.event == Event.TABLE) else None
    )
    if rule.personal and not creature:
        raise Refusal("Choose someone to try it on.")
    occasion, held = _stage(act, listed, creature)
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


def _stage(act: Act, listed: Listed, creature: Creature | None) -> tuple[Occasion, Held | None]:
    event = listed.rule.event
    occasion = Occasion(event, creature.key if creature else "", details={Detail.SPELL_LEVEL: 1})
    if creature and event in (Event.ROLLS, Event.ROLLED):
        occasion = _fitting(act, listed, occasion, ROLL_TAGS)
        face = occasion.details[Detail.NATURAL]
        _suppose(act, f"Suppose {creature} rolls a natural {face}, and needs {NEEDED}.")
        roll = attempt(Trial("the roll", NEEDED), TypedDice([face]), creature.name)
        return occasion, Held(roll=roll, stakes=rolls.Stakes())
    if not creature or event not in BLOWS:
        return occasion, None
    foe = Creature(name="The foe", hp=STAND_IN_HP, max_hp=STAND_IN_HP)
    foe.save()
    character = character_of(act, creature) if event not in SUFFERED else None
    ways = strikes(sheet_of(act, character)) if character else ()
    wounding = Wounding(max(ways, key=lambda way: way.equipped).dice if ways else "1d6")
    rolled = roll_damage(wounding, act.dice, creature.name)
    details = dict.fromkeys((Detail.DAMAGE, Detail.PAST_ZERO), rolled.total)
    faces = tuple(die.face for die in rolled.dice)
    occasion = replace(occasion, foe=foe.key, details=details, dice=wounding.dice, faces=faces)
    if event == Event.DROPS:
        _suppose(act, f"Suppose {creature} drops, with {rolled.total} damage past 0.")
        creature.hp, creature.state = 0, State.DOWN.value
        creature.wound_rolls += 1
        creature.save()
        return occasion, None
    _suppose(act, f"Suppose a blow for {rolled.total} damage.")
    striker, struck = (foe, creature) if event in SUFFERED else (creature, foe)
    held = Held(Hit(struck.key, wounding, striker.key, rolled=rolled))
    return _fitting(act, listed, occasion, BLOW_TAGS), held if event in PENDING_BLOWS else None


def _fitting(act: Act, listed: Listed, occasion: Occasion, kinds: Sequence[str]) -> Occasion:
    """With a die and a kind of roll that set the rule off, if any do."""

    def staged(kind: str, face: int) -> Occasion:
        die = {Detail.NATURAL: face, Detail.TOTAL: face, Detail.NEEDED: NEEDED}
        tags = (*kind.split(), "pass" if face >= NEEDED else "fail")
        return replace(occasion, details={**occasion.details, **die}, tags=tags)

    faces = act.tap.chance.sample(range(1, 21), 20)
    tries = [staged(kind, face) for kind in kinds for face in faces]
    return next((each for each in tries if applies(act, listed, each)), tries[0])


def _suppose(act: Act, text: str) -> None:
    tell(act, Run("A trial", Event.TABLE), "said", "", text=text)


def _answer_one(act: Act) -> bool:
    """Offers are taken, and what is put off comes at once."""
    for prompt in act.all(Prompt):
        if _is_ours(prompt.terms):
            if prompt.kind == Waiting.RULE:
                answer(act, prompt.key, _an_answer(act, query_in(prompt)))
            elif prompt.kind in rolls.ROUTINES:
                rolls.ROUTINES[prompt.kind].answer(act, prompt)
            return True
    later: list[Timer | Deferral] = [*act.all(Timer), *act.all(Deferral)]
    for row in later:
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
