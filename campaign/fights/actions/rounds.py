"""Surprise, reaction and initiative."""

from collections.abc import Sequence

from campaign.characters.models import Character
from campaign.characters.party import find_character
from campaign.characters.sheets import sheet_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import Event, on
from campaign.core.models import Record
from campaign.core.records import Records
from campaign.core.registry import Phase, action, step
from campaign.fights.models import Fight, Group, Stage
from campaign.fights.sides import (
    fights_under_way,
    groups_of,
    is_seen,
    members_of,
    party_in,
    running_fights,
    still_fighting,
)
from campaign.play.actions.clock import CLOCK_SHIFTED
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules import encounters
from rules.figures import everyday
from rules.refusal import Refusal
from rules.sums import Modifier

PARTY, FOES = "party", "foes"
# A round has begun, and its initiative is rolled.
ROUND_BEGUN = Event[[Fight]]()


@button(GM)
def roll_surprise(act: Act, key: str) -> None:
    fight = act.get(Fight, key)
    party, foes = (encounters.surprise(act.dice, side) for side in ("The party", "The foes"))
    act.log(
        "fights.surprise",
        *witnesses(act, fight),
        public=is_seen(act, fight),
        party=party,
        foes=foes,
    )


@action
def roll_reaction(act: Act, speaker: str = "", modifier: int = 0) -> None:
    modifiers = [Modifier("GM", modifier)]
    if speaker:
        character = find_character(act, speaker)
        charm = everyday(sheet_of(act, character))["reaction"].total
        modifiers.append(Modifier(f"{character}'s CHA", charm))
    reaction = encounters.reaction(act.dice, act.rules, *modifiers)
    act.log("fights.reaction", public=False, reaction=reaction)


@button(GM)
def roll_initiative(act: Act, key: str) -> None:
    fight = act.get(Fight, key)
    if fight.stage != Stage.RUNNING:
        raise Refusal(f"{fight} is not running.")
    _roll(act, fight)


@action
def mark_acted(act: Act, keys: Sequence[str], *, acted: bool) -> None:
    creatures = [act.get(Creature, key) for key in keys]
    for creature in creatures:
        creature.acted_at = act.now if acted else None
        creature.save()
    names = [creature.name for creature in creatures]
    act.log("fights.acted", *creatures, public=False, names=names, acted=acted)


@step(Phase.CLOCK)
def begin_round(act: Act) -> None:
    for fight in running_fights(act) if act.game.heading_for is None else ():
        if fight.round_began != act.now:
            fight.round, fight.round_began = fight.round + 1, act.now
            _roll(act, fight)
            ROUND_BEGUN.announce(act, fight)


@on(CLOCK_SHIFTED)
def stay_in_the_round(act: Act, by: int) -> None:
    """Setting the clock passes no time."""
    for fight in fights_under_way(act):
        fight.round_began += by
        fight.save()
    for creature in act.all(Creature):
        if creature.acted_at is not None:
            creature.acted_at = act.now if creature.acted_at == act.now - by else None
            creature.save()


def places(records: Records, fight: Fight) -> list[tuple[str, Character | Group]]:
    """Everyone who takes a turn, each with the name under which their initiative is kept."""
    party, groups = party_in(records, fight), groups_of(records, fight)
    if encounters.goes_by_side(records.rules):
        sides = [(PARTY if group.band.ally else FOES, group) for group in groups]
        return [*((PARTY, each) for each in party), *sides]
    # Retainers go with their employer.
    leaders = [(c.employer if c.employer in party else None) or c for c in party]
    own = [(leader.creature.key, each) for leader, each in zip(leaders, party, strict=True)]
    return [*own, *((group.key, group) for group in groups)]


def witnesses(records: Records, fight: Fight) -> list[Record]:
    """What an entry on the whole fight is about. A foe among them lets a split party hide it."""
    groups = groups_of(records, fight)
    return [fight, *[member for group in groups for member in members_of(records, group)][:1]]


def _haste(act: Act, group: Group) -> int:
    """A group goes at the pace of its slowest."""
    members = still_fighting(act, members_of(act, group))
    return min(
        (sum(e.initiative for e in Health(act, m).all_effects()) for m in members), default=0
    )


def _roll(act: Act, fight: Fight) -> None:
    fight.order = {}
    seen: list[tuple[str, int]] = []
    by_side = encounters.goes_by_side(act.rules)
    for place, who in places(act, fight):
        act.involve(who)
        hidden = isinstance(who, Group) and who.band.hidden
        if isinstance(who, Group):
            name, modifier = who.label or who.band.monster.name, _haste(act, who)
        else:
            name, modifier = str(who), everyday(sheet_of(act, who))["initiative"].total
        if by_side:
            name, modifier = f"The {place}", 0
        if place not in fight.order:
            fight.order[place] = encounters.initiative(act.secret_dice, name, modifier)
        if not hidden and (name, fight.order[place]) not in seen:
            seen.append((name, fight.order[place]))
    fight.save()
    seen.sort(key=lambda pair: -pair[1])
    act.log("fights.initiative", *witnesses(act, fight), public=is_seen(act, fight), order=seen)
