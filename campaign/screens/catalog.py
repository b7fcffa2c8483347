"""The live screens: who may watch each, and the panels that make it up."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.characters import split_party
from campaign.characters.drafts import progress_of
from campaign.characters.models import Character, Stash
from campaign.core.access import ANYONE, GM, PLAYING
from campaign.core.models import Role, Seat
from campaign.screens.panels import (
    arms,
    clock,
    draft,
    fight,
    gear,
    house_rules,
    log,
    maps,
    moves,
    notices,
    party,
    place,
    play,
    results,
    roster,
    rule_play,
    rulebook,
    sheet,
    spells,
    table,
    waiting,
)
from campaign.screens.panels.gm import clock as gm_clock
from campaign.screens.panels.gm import party as gm_party
from campaign.screens.panels.gm.fight import fights
from campaign.screens.panels.gm.places import journey
from campaign.screens.panels.gm.rooms import rooms
from campaign.screens.panels.handout import article, handout
from campaign.screens.rendering import NOTHING, Panels
from campaign.screens.scene import Scene, remembered

sight_of = remembered(split_party.sight_of)


@dataclass(frozen=True)
class Viewer:
    seat: str
    screen: str
    # What the screen is showing, such as one character.
    subject: str = ""


@dataclass(frozen=True)
class Screen:
    roles: tuple[Role, ...]
    draw: Callable[[Scene, Seat, str], Panels]


def _shared(scene: Scene, seat: Seat | None) -> Panels:
    """What phones and the display both show."""
    sight = sight_of(scene, seat)
    return {
        "clock": clock.clock(scene, False, sight),
        "party": party.party(scene, sight),
        "fight": fight.for_players(scene, sight),
        "log": log.latest(scene, seat, log.FEW),
    }


def _gm(scene: Scene, seat: Seat, subject: str) -> Panels:
    return {
        "clock": gm_clock.clock(scene),
        "controls": gm_clock.controls(scene),
        "timers": gm_clock.timers(scene),
        "party": gm_party.party(scene),
        "session": gm_clock.session(scene),
        "steps": table.steps(scene),
        "journey": journey(scene),
        "rooms": rooms(scene),
        "map": maps.for_the_gm(scene),
        "fight": fights(scene),
        "knocks": table.knocks(scene),
        "requests": draft.requests(scene),
        "waiting": gm_party.waiting(scene),
        "rule_buttons": rule_play.buttons(scene),
        "pinned": house_rules.pinned(scene),
        "undoing": log.undoing(scene),
        "log": log.latest(scene, seat, log.LATEST),
    }


def _display(scene: Scene, seat: Seat, subject: str) -> Panels:
    """Whoever opens it, a screen that faces the table shows only what is public."""
    return _shared(scene, None) | {
        "place": place.on_the_display(scene),
        "aloud": place.read_on_the_display(scene),
        "timers": place.timers(scene, frozenset()),
        "map": maps.around(scene, frozenset()),
        "result": results.big_roll(scene),
        "waiting": waiting.awaited(scene, frozenset()),
    }


def _play(scene: Scene, seat: Seat, subject: str) -> Panels:
    current, own = characters_for(scene, seat, subject)
    panels = _in_hand(scene, seat, current, tuple(own))
    return _shared(scene, seat) | panels | _pinned(scene, seat, own)


@remembered
def _in_hand(
    scene: Scene, seat: Seat, current: Character | None, own: tuple[Character, ...]
) -> Panels:
    """What a phone has of its own, which a hit on anyone else leaves alone."""
    gm = seat.is_gm
    needs_one = not gm and all(each.creature.is_dead or each.employer for each in own)
    creature = current.creature if current else None
    return {
        "heading": play.heading(scene, current, list(own)),
        "lobby": play.lobby(scene, seat) if needs_one else NOTHING,
        "vitals": play.vitals(scene, current, gm) if current else NOTHING,
        "state": play.state(scene, current, gm) if current else NOTHING,
        "pleas": play.pleas(scene, current) if current else NOTHING,
        "arms": arms.in_a_fight(scene, current, seat) if current else NOTHING,
        "place": place.on_a_phone(scene, current, gm) if current else NOTHING,
        "map": maps.around(scene, sight_of(scene, seat), creature.apart if creature else ""),
        "moves": moves.menus(scene, current, gm) if current else NOTHING,
        "timers": place.timers(scene, sight_of(scene, seat), but=creature),
        "waiting": waiting.awaited(scene, sight_of(scene, seat), own),
    }


def _pinned(scene: Scene, seat: Seat, own: list[Character]) -> Panels:
    """What lies under the thumb."""
    return {
        "notices": notices.notices(scene, seat, own),
        "result": results.own_result(scene, seat, own),
        "dock": waiting.dock(scene, own, seat.is_gm),
    }


def _aside(scene: Scene, seat: Seat, subject: str) -> Panels:
    """What follows a player onto every page."""
    pinned = _pinned(scene, seat, play.run_by(scene, seat))
    return pinned | {"knocks": table.knocks(scene)} if seat.is_gm else pinned


def _sheet(scene: Scene, seat: Seat, subject: str) -> Panels:
    current, own = characters_for(scene, seat, subject)
    parts = {
        "profile": sheet.profile,
        "numbers": sheet.numbers,
        "spells": spells.spells,
        "pursuits": sheet.pursuits,
        "gear": gear.gear,
    }
    drawn = {
        name: part(scene, current, seat.is_gm) if current else NOTHING
        for name, part in parts.items()
    }
    return (
        _aside(scene, seat, subject)
        | drawn
        | {"heading": play.heading(scene, current, own, "sheet")}
    )


def _gear(scene: Scene, seat: Seat, subject: str) -> Panels:
    current, own = characters_for(scene, seat, subject)
    return _aside(scene, seat, subject) | {
        "heading": play.heading(scene, current, own, "gear"),
        "gear": gear.gear(scene, current, seat.is_gm) if current else NOTHING,
    }


def _draft(scene: Scene, seat: Seat, subject: str) -> Panels:
    current, gm = characters_for(scene, seat, subject)[0], seat.is_gm
    if not current or not current.is_draft:
        over = {"finish": draft.over(scene, current)}
        return dict.fromkeys(("choices", "spells", "gear"), NOTHING) | over
    has_class = progress_of(current).has_class
    return _aside(scene, seat, subject) | {
        "choices": draft.choices(scene, current),
        "spells": spells.spells(scene, current, gm) if has_class else NOTHING,
        "gear": gear.gear(scene, current, gm) if has_class else NOTHING,
        "finish": draft.finish(scene, current, gm),
    }


def _roster(scene: Scene, seat: Seat, subject: str) -> Panels:
    stash = gear.gear(scene, scene.only(Stash), seat.is_gm)
    return _aside(scene, seat, subject) | {"roster": roster.roster(scene, seat), "gear": stash}


def _log(scene: Scene, seat: Seat, subject: str) -> Panels:
    return {
        "clock": clock.clock(scene, seat.is_gm, sight_of(scene, seat)),
        "log": log.older(scene, seat, subject),
    } | _aside(scene, seat, subject)


def _page(scene: Scene, seat: Seat, subject: str) -> Panels:
    return _aside(scene, seat, subject) | {"article": article(scene, seat, subject)}


def _rules(scene: Scene, seat: Seat, subject: str) -> Panels:
    return _aside(scene, seat, subject) | {
        "edition": rulebook.edition(scene),
        "house": house_rules.house_rules(scene, seat),
        "own": rulebook.rulings(scene, seat),
        "rulebook": rulebook.rulebook(scene),
    }


def _maps(scene: Scene, seat: Seat, subject: str) -> Panels:
    return _aside(scene, seat, subject) | {"map": maps.explored(scene, sight_of(scene, seat))}


def _level_map(scene: Scene, seat: Seat, subject: str) -> Panels:
    panels = {"map": maps.to_prepare(scene, subject), "undoing": log.undoing(scene)}
    return _aside(scene, seat, subject) | panels


SCREENS = {
    "gm": Screen(GM, _gm),
    "play": Screen(PLAYING, _play),
    "display": Screen(ANYONE, _display),
    "log": Screen(ANYONE, _log),
    "sheet": Screen(PLAYING, _sheet),
    "gear": Screen(PLAYING, _gear),
    "draft": Screen(PLAYING, _draft),
    "roster": Screen(PLAYING, _roster),
    "page": Screen(PLAYING, _page),
    "rules": Screen(ANYONE, _rules),
    "maps": Screen(ANYONE, _maps),
    "level_map": Screen(GM, _level_map),
    "aside": Screen(ANYONE, _aside),
}


def characters_for(scene: Scene, seat: Seat, key: str) -> tuple[Character | None, list[Character]]:
    """The character on show, and all whose prompts this viewer is docked with."""
    everyone = scene.all(Character) if key else ()
    named = [c for c in everyone if c.creature.key == key and c.is_run_by(seat)]
    own = list(dict.fromkeys([*play.run_by(scene, seat), *named]))
    return next(iter(named or own), None), own


def draw(scene: Scene, viewer: Viewer) -> Panels | None:
    """None if the viewer may no longer see this screen."""
    screen = SCREENS[viewer.screen]
    seat = next((seat for seat in scene.seats.values() if seat.key == viewer.seat), None)
    if seat is None or seat.revoked or seat.role not in screen.roles:
        return None
    runs_it = seat.is_gm and viewer.screen != "display"
    return screen.draw(scene, seat, viewer.subject) | {"handout": handout(scene, runs_it)}
