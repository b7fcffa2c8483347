"""Ending a fight, and the turn of rest after it."""

from campaign.characters.models import Spoil
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import groups_of, members_of, party_in, still_fighting
from campaign.npcs.models import Npc
from campaign.play.actions.clock import head_on, refuse_while_stopped
from campaign.play.actions.harm import cure
from campaign.play.offers import needs_help
from campaign.play.rolls import call_earlier_roll
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open
from campaign.tabletop.timers import Due, on_due, start_timer
from rules import recovery
from rules.level_table import MOST_XP
from rules.refusal import Refusal
from rules.time import HOUR, TURN

# How long the offer of a rest stands.
AFTERMATH_LASTS = HOUR


def overcome(records: Records, fight: Fight) -> list[tuple[Group, int]]:
    """Each group of foes, and how many of it are slain, out, fled or taken."""
    counts = [
        (group, len(group.members) - len(still_fighting(records, members_of(records, group))))
        for group in groups_of(records, fight)
        if not group.band.ally
    ]
    return [(group, count) for group, count in counts if count]


def xp_for(records: Records, fight: Fight) -> int:
    beaten = overcome(records, fight)
    return min(sum(group.band.monster.effective_xp * count for group, count in beaten), MOST_XP)


@action
def end_fight(act: Act, key: str, xp: int | None = None) -> None:
    """No time passes. Rolls that are pending are called."""
    fight = act.get(Fight, key)
    if fight.stage == Stage.PREPARED:
        raise Refusal(f"{fight} has not begun.")
    party = [each.creature for each in party_in(act, fight)]
    for creature in party:
        call_earlier_roll(act, creature)
    _record(act, fight, party, xp_for(act, fight) if xp is None else xp)
    for group in groups_of(act, fight):
        _disband(act, group)
    fight.delete()
    for prompt in prompts_of_kind(act, Waiting.ATTACKED, Waiting.DAMAGE):
        if prompt.creature in party:
            prompt.delete()
    for creature in party if recovery.fight_resets_wound_rolls(act.rules) else ():
        creature.wound_rolls = 0
        creature.save()
    _offer_rest(act, party)


@button(GM)
def take_breather(act: Act, key: str) -> None:
    """A turn passes. Whoever is tending a friend meanwhile does not rest."""
    prompt = still_open(act, key, Waiting.AFTERMATH)
    refuse_while_stopped(act)
    prompt.delete()
    act.log("fights.breather", until=head_on(act, TURN))
    for creature in act.all(Creature):
        lost = prompt.data["lost"].get(creature.key)
        if lost and not creature.is_dead and not Health(act, creature).nursing:
            start_timer(act, Due.BREATHER, "Resting", TURN, creature=creature, data={"lost": lost})


@on_due(Due.BREATHER)
def catch_breath(act: Act, timer: Timer) -> None:
    if Health(act, timer.creature).can_recover:
        rolled = recovery.rest_after_combat(act.dice, timer.creature.name, timer.data["lost"])
        cure(act, [timer.creature], rolled, "Rest")


@step(Phase.CONSEQUENCES)
def withdraw_the_offer_of_rest(act: Act) -> None:
    for prompt in prompts_of_kind(act, Waiting.AFTERMATH):
        if abs(act.now - prompt.data["ended"]) > AFTERMATH_LASTS:
            prompt.delete()


def _record(act: Act, fight: Fight, party: list[Creature], xp: int) -> None:
    beaten, standing = overcome(act, fight), _seen_standing(act, fight)
    names = [(group.band.monster.name, count) for group, count in beaten]
    act.log(
        "fights.ended",
        fight,
        *party,
        public=any(group.label for group in groups_of(act, fight)),
        overcome=[(group.label, count) for group, count in beaten if group.label],
        standing=[(group.label, count) for group, count in standing],
        gm={
            "name": fight.name,
            "overcome": names,
            "standing": [(group.band.monster.name, count) for group, count in standing],
            "xp": xp,
            "rounds": fight.round,
        },
    )
    if xp:
        what = fight.name or ", ".join(f"{name} × {count}" for name, count in names) or "A fight"
        Spoil(what=what[:200], xp=xp, there=[creature.key for creature in party]).save()


def _seen_standing(act: Act, fight: Fight) -> list[tuple[Group, int]]:
    counts = [
        (group, sum(not foe.hidden for foe in still_fighting(act, members_of(act, group))))
        for group in groups_of(act, fight)
        if not group.band.ally
    ]
    return [(group, count) for group, count in counts if count]


def _disband(act: Act, group: Group) -> None:
    npc = act.get(Npc, group.band.npc, even_removed=True) if group.band.npc else None
    for creature in members_of(act, group):
        if npc:
            npc.dead = creature.is_dead
            npc.save()
        creature.removed, creature.quit, creature.apart = not npc, "", ""
        creature.offstage, creature.hidden, creature.veiled = True, True, False
        creature.save()
    group.delete()


def _offer_rest(act: Act, party: list[Creature]) -> None:
    alive = [each for each in party if not each.is_dead]
    rests = act.rules.rest_after_combat
    lost = {c.key: c.lost_in_fight for c in alive if rests and c.lost_in_fight and c.hp < c.max_hp}
    if lost or any(needs_help(Health(act, each)) for each in alive):
        keys = [each.key for each in alive]
        open_prompt(Waiting.AFTERMATH, None, gm_only=True, lost=lost, party=keys, ended=act.now)
