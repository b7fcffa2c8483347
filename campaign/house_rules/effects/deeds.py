"""What a rule sets going in the fight, the dungeon or the clock."""

from campaign.characters.sheets import sheet_of
from campaign.characters.spell_book import spells_of
from campaign.core.act import Act
from campaign.fights.actions.attacks import AttackChoice, NothingToShoot, swing
from campaign.fights.actions.defense import strike_again
from campaign.fights.actions.morale import check_morale, subjects_of, watch_morale
from campaign.house_rules.effects.dispatch import (
    Inapplicable,
    a_character,
    anyone,
    does,
    someone_alive,
)
from campaign.house_rules.facts import GameFacts
from campaign.house_rules.matching import Profile
from campaign.house_rules.questions import NO_MORALE, span_of
from campaign.house_rules.run import Run, chain_of, find, stop_runaway, tell
from campaign.journeys.actions.dungeon import road_table, wandering_table
from campaign.journeys.actions.light import go_out
from campaign.journeys.actions.tables import meet
from campaign.journeys.models import Expedition
from campaign.play.actions.clock import head_on
from campaign.play.actions.fates import set_fate
from campaign.play.rolls import call_earlier_roll
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.models.creature import FLED
from campaign.tabletop.timers import Due, start_timer, timers_of_kind
from rules.house import happenings as h
from rules.house.facts import Group
from rules.refusal import Refusal
from rules.strikes import strikes
from rules.time import LONGEST_SPAN, TURN

# Time that passes can bring round the very rule that passed it.
MOST_MOVES = 20


@does(h.Deed.ATTACK_AGAIN)
def attack_again(act: Act, run: Run, effect: h.Do) -> None:
    """With the same weapon, at the same foe if it stands, and otherwise at the next."""
    profile = Profile(act, anyone(act, effect.who))
    creature = profile.creature
    call_earlier_roll(act, creature)
    target = _next_foe(act, run, creature)
    if profile.character and not creature.is_dead:
        ways = strikes(sheet_of(act, profile.character))
        if not ways:
            raise Inapplicable("There is no weapon to attack with.")
        way = max(ways, key=lambda w: (w.item == run.item, w.way == run.way, w.equipped))
        try:
            swing(act, profile.character, AttackChoice(way.key, target.key), target)
        except NothingToShoot as refusal:
            raise Inapplicable(refusal) from refusal
    elif profile.group and Health(act, creature).is_fighting:
        strike_again(act, profile.group, creature, target)
    else:
        tell(act, run, "said", effect.who, text="One last attack is theirs to make.")


@does(h.Deed.CHECK_MORALE)
def check_their_morale(act: Act, run: Run, effect: h.Do) -> None:
    """A group checks once, however many of it are told to, and for its dead too."""
    profile, repeats = Profile(act, anyone(act, effect.who)), chain_of(act).repeats
    key = profile.group.key if profile.group else effect.who
    if not subjects_of(act, [key]):
        raise Inapplicable(NO_MORALE)
    repeats[again := (effect.deed, run.name, key, act.now)] += 1
    if repeats[again] == 1:
        # If the same loss calls for the usual check, this is that check.
        watch_morale(act)
        check_morale(act, [key])


@does(h.Deed.FLEE)
def flee(act: Act, run: Run, effect: h.Do) -> None:
    if someone_alive(act, effect.who).is_pc:
        tell(act, run, "said", effect.who, text="Must flee.")
    else:
        set_fate(act, [effect.who], FLED)


@does(h.Deed.LOSE_SPELL)
def lose_spell(act: Act, run: Run, effect: h.Do) -> None:
    if not (ready := [each for each in spells_of(act, a_character(act, effect.who)) if each.left]):
        raise Inapplicable("There is no prepared spell to lose.")
    spell = act.tap.chance.choice(ready)
    spell.cast += 1
    spell.save()
    tell(act, run, "gear", effect.who, how="loses", what=spell.name)


@does(h.Deed.PUT_OUT_LIGHT)
def put_out_light(act: Act, run: Run, effect: h.Do) -> None:
    """Their own if they bear one, and otherwise whichever beside them has least left."""
    creature = find(act, effect.who)
    apart = creature.apart if creature else ""
    act.involve(*act.all(Creature))
    if not (lights := [t for t in timers_of_kind(act, Due.LIGHT) if t.creature.apart == apart]):
        raise Inapplicable("There is no light to go out.")
    timer = min(lights, key=lambda each: (each.creature != creature, each.due))
    timer.delete()
    go_out(act, timer)


@does(h.Light)
def shed_light(act: Act, run: Run, effect: h.Light) -> None:
    bearer = someone_alive(act, effect.who)
    span = span_of(act, effect.lasting) or (TURN if effect.lasting.until else LONGEST_SPAN)
    label = f"{bearer.public_name}'s {run.public_title.lower() or 'light'}"[:80]
    start_timer(act, Due.LIGHT, label, span, creature=bearer)
    act.log("tabletop.timer_set", bearer, public=not bearer.hidden, label=label, span=span)


@does(h.Deed.ENCOUNTER)
def encounter(act: Act, run: Run, effect: h.Do) -> None:
    act.involve(expedition := act.only(Expedition))
    tell(act, run, "said", "", secret=True, text="An encounter.")
    meet(act, wandering_table(act) if expedition.delving else road_table(act), run.title)


@does(h.PassTime)
def pass_time(act: Act, run: Run, effect: h.PassTime) -> None:
    repeats, span = chain_of(act).repeats, min(effect.rounds.total, LONGEST_SPAN)
    repeats[h.PassTime] += 1
    if repeats[h.PassTime] > MOST_MOVES:
        stop_runaway(act, run, f"Rules had moved the clock {MOST_MOVES} times.")
    elif span > 0:
        try:
            act.log("play.time", span=span, until=head_on(act, span))
        except Refusal as refusal:
            raise Inapplicable(refusal) from refusal


def _next_foe(act: Act, run: Run, attacker: Creature) -> Creature:
    facts = GameFacts(act)
    foes = [facts.profile(key) for key in facts.group(attacker.key, Group.FOES)]
    if not (standing := [f for f in foes if f.creature.hp > 0 and not f.creature.quit]):
        raise Inapplicable("There is no foe left to attack.")
    last = facts.profile(run.foe).group if run.foe else None
    return max(standing, key=lambda f: (f.creature.key == run.foe, f.group == last)).creature
