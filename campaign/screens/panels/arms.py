"""A character's attacks, and whom they can be aimed at."""

from django.utils.safestring import SafeString

from campaign.characters.inventory import carried
from campaign.characters.models import Character
from campaign.core.models import Seat
from campaign.fights.sides import fight_of, groups_of
from campaign.screens.panels.ailments import wound_toggles
from campaign.screens.panels.fight import members
from campaign.screens.panels.party import sheet_as_seen
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.health import Health
from campaign.tabletop.models.creature import FLED
from rules import mastery
from rules.strikes import MELEE, THROWN, Strike, strikes

# Each foe's key, name and number.
Targets = tuple[tuple[str, str, str], ...]


def in_a_fight(scene: Scene, character: Character, seat: Seat) -> SafeString:
    has_foes = targets_of(scene, character.creature.apart, seat.is_gm)
    if not has_foes:
        return NOTHING
    return arms(scene, character, seat) or _put_away(scene, character, seat.is_gm)


@remembered
def _put_away(scene: Scene, character: Character, gm: bool) -> SafeString:
    """With nothing in hand, the weapons that could be."""
    held = sheet_as_seen(scene, character, gm).carried
    view = tuple((item.key, item.name) for item in held if item.gear.kind == "weapon")
    can_draw = view and Health(scene, character.creature).can_act
    return scene.html("play/put_away", view) if can_draw else NOTHING


def is_armed(scene: Scene, character: Character, gm: bool) -> bool:
    has_weapon = bool(_weapons(scene, character, gm)["strikes"])
    return has_weapon and (gm or Health(scene, character.creature).can_act)


def arms(scene: Scene, character: Character, seat: Seat) -> SafeString:
    targets = targets_of(scene, character.creature.apart, seat.is_gm)
    return _arms(scene, character, seat.is_gm, targets)


@remembered
def _arms(scene: Scene, character: Character, gm: bool, targets: Targets) -> SafeString:
    """It is handed its targets, since every hit changes a foe and few change these."""
    creature = character.creature
    if not is_armed(scene, character, gm):
        return NOTHING
    keys = [key for key, *_ in targets]
    view = View(
        _weapons(scene, character, gm),
        key=creature.key,
        targets=targets,
        aiming_at=creature.aiming_at if creature.aiming_at in keys else next(iter(keys), ""),
        wounds=wound_toggles(scene, creature),
    )
    return scene.html("play/arms", view)


@remembered
def targets_of(scene: Scene, apart: str, gm: bool) -> Targets:
    fight = fight_of(scene, apart)
    groups = [g for g in groups_of(scene, fight) if not g.band.ally] if fight else []
    return tuple(
        (each.key, *_name_and_number(each.name_for(gm=gm)))
        for group in groups
        for each in members(scene, group)
        if not each.is_dead and each.quit != FLED and (gm or not each.hidden)
    )


def _name_and_number(whole: str) -> tuple[str, str]:
    """A phone has room to say "Goblin" once."""
    name, _, number = whole.rpartition(" ")
    return (name, number) if name and number.isdecimal() else (whole, "")


@remembered
def _weapons(scene: Scene, character: Character, gm: bool) -> View:
    own = sheet_as_seen(scene, character, gm)
    ready = [s for s in strikes(own) if s.equipped or s.way == THROWN]
    ready = [s for s in ready if s.equipped or s.dice != "0"]

    def left(strike: Strike) -> int | None:
        stacks = carried(scene, character, strike.ammunition)
        return sum(item.quantity for item in stacks) if strike.ammunition else None

    return View(
        strikes=tuple((strike, left(strike)) for strike in ready),
        choices=mastery.choices_left(own),
        backstab=own.character_class.thief_skills,
        favors=next((strike.favors for strike in ready if strike.favors), ""),
        ranged=any(strike.way != MELEE for strike in ready),
    )
