"""The parts of a player's phone that are about their own character."""

from django.utils.safestring import SafeString

from campaign.characters.drafts import avenged_by, draft_of
from campaign.characters.models import Character
from campaign.core.models import Seat
from campaign.play.offers import needs_help, offers
from campaign.screens.panels.claims import unclaimed
from campaign.screens.panels.party import at_the_table, row, sheet
from campaign.screens.panels.place import own_timers
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.health import Health


@remembered
def run_by(scene: Scene, seat: Seat) -> list[Character]:
    """A player's characters: the living first, and PCs before retainers."""
    own = [c for c in at_the_table(scene) if seat.pk in c.runners]
    return sorted(own, key=lambda each: (each.creature.is_dead, not each.creature.is_pc))


@remembered
def _name(scene: Scene, character: Character) -> View:
    return View(
        key=character.creature.key, name=str(character), title=sheet(scene, character).title
    )


def heading(
    scene: Scene, current: Character | None, own: list[Character], route: str = "play"
) -> SafeString:
    """The other characters open on the same page as this one."""
    others = tuple(_name(scene, each) for each in own if each != current)
    view = View(current=_name(scene, current) if current else None, others=others, route=route)
    return scene.html("play/heading", view)


def lobby(scene: Scene, seat: Seat) -> SafeString:
    draft = draft_of(scene, seat)
    view = View(
        unclaimed=unclaimed(scene, seat),
        retainers=tuple(
            _name(scene, c) for c in run_by(scene, seat) if c.employer and not c.is_gone
        ),
        draft=draft.creature.key if draft else "",
        revenge=bool(avenged_by(scene, seat)),
    )
    return scene.html("play/lobby", view)


@remembered
def vitals(scene: Scene, character: Character, gm: bool) -> SafeString:
    own = row(scene, character, gm)
    grit = NOTHING if own["grit"] is None else scene.part("play/grit", own["grit"])
    return scene.html("play/vitals", View(own, hp_tile=scene.part("play/hp", own), grit_tile=grit))


@remembered
def state(scene: Scene, character: Character, gm: bool) -> SafeString:
    """What ails them, and what they have burning."""
    view = View(row(scene, character, gm), timers=own_timers(scene, character.creature))
    return scene.html("play/state", view)


@remembered
def pleas(scene: Scene, character: Character) -> SafeString:
    helper = Health(scene, character.creature)
    found = tuple(
        View(patient=patient.creature.key, words=_plight(patient), ways=tuple(ways.items()))
        for patient in _patients(scene)
        if (ways := offers(helper, patient))
    )
    return scene.html("play/pleas", View(helper=character.creature.key, pleas=found))


@remembered
def _patients(scene: Scene) -> list[Health]:
    here = [Health(scene, each.creature) for each in at_the_table(scene) if each.here]
    return [each for each in here if needs_help(each)]


def _plight(patient: Health) -> str:
    name = patient.creature.name
    if patient.is_bleeding:
        return f"{name} has a Fatal Wound"
    return f"{name} is dying" if patient.creature.is_dying else f"{name} is down"
