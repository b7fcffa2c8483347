"""Ending a fight."""

from campaign.characters.models import Spoil
from campaign.characters.split_party import place
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING
from campaign.core.events import Event, on
from campaign.core.records import Records
from campaign.core.registry import action
from campaign.fights.actions.aftermath import offer_rest
from campaign.fights.members import come_round
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import groups_of, losses_among, members_of, party_in, still_fighting
from campaign.npcs.actions.named import share_the_creatures_fate
from campaign.play.rolls import call_earlier_roll
from campaign.tabletop.models import Condition, Creature, Prompt, Timer, Wound
from campaign.tabletop.prompts import Waiting, prompts_of_kind
from rules import recovery
from rules.level_table import MOST_XP
from rules.refusal import Refusal

# A fight is over, and its foes have yet to be cleared away. These characters were in it.
FIGHT_ENDED = Event[[Fight, list[Creature]]]()


def overcome(records: Records, fight: Fight) -> list[tuple[Group, int]]:
    """Each group of foes, and how many of it are slain, out, fled or taken."""
    foes = [g for g in groups_of(records, fight) if not (g.band.ally or g.came_beaten)]
    counts = [(group, losses_among(records, members_of(records, group))) for group in foes]
    return [(group, count) for group, count in counts if count]


def xp_for(records: Records, fight: Fight) -> int:
    beaten = overcome(records, fight)
    by_the_book = sum(group.band.monster.effective_xp * count for group, count in beaten)
    return min(by_the_book * records.rules.monster_xp // 100, MOST_XP)


@action
def end_fight(act: Act, key: str, xp: int | None = None) -> None:
    """No time passes. Rolls that are pending are called."""
    fight = act.get(Fight, key)
    if fight.stage == Stage.PREPARED:
        raise Refusal(f"{fight} has not begun.")
    party = [each.creature for each in party_in(act, fight)]
    for creature in party:
        call_earlier_roll(act, creature)
    share_the_creatures_fate(act)
    _record(act, fight, party, xp_for(act, fight) if xp is None else xp)
    FIGHT_ENDED.announce(act, fight, party)
    for group in groups_of(act, fight):
        _disband(act, group)
    fight.delete()
    for prompt in prompts_of_kind(act, Waiting.BROKEN):
        if {each.key for each in party}.issuperset(prompt.data["creatures"]):
            prompt.delete()
    for creature in party if recovery.fight_resets_wound_rolls(act.rules) else ():
        creature.wound_rolls = 0
        creature.save()
    offer_rest(act, party)


@on(CORRECTING, Fight)
def refuse_to_remove_one_under_way(act: Act, fight: Fight, changed: set[str]) -> None:
    if "removed" in changed and fight.stage != Stage.PREPARED:
        raise Refusal("End the fight instead.")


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
    """A named NPC keeps their creature, and with it their wounds."""
    for key in group.members:
        creature = act.get(Creature, key, even_removed=True)
        if group.npc and not creature.removed:
            come_round(act, creature)
        else:
            _clear_away(act, creature)
        creature.offstage = creature.hidden = True
        place(creature, "", hidden=False)
        creature.save()
    group.delete()


def _clear_away(act: Act, creature: Creature) -> None:
    """Timers go first, since a condition would take its own along."""
    for model in (Timer, Prompt, Condition, Wound):
        for row in act.of(model, creature=creature):
            row.delete()
    creature.removed, creature.quit = True, ""
