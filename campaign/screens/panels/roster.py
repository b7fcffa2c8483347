"""Everyone who is, or ever was, in the party."""

from django.utils.safestring import SafeString

from campaign.characters.drafts import progress_of
from campaign.characters.holders import items_of
from campaign.characters.models import Character
from campaign.characters.split_party import in_sight, is_on_the_roster, sight_of
from campaign.core.comments import without_comments
from campaign.core.models import Seat
from campaign.screens.panels.party import sheet
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from rules.time import describe_moment

TITLES = {"active": "The party", "draft": "Being made", "benched": "Benched", "retired": "Retired"}


@remembered
def roster(scene: Scene, seat: Seat) -> SafeString:
    sight = sight_of(scene, seat)
    known = [c for c in scene.all(Character) if is_on_the_roster(c, sight)]
    everyone = [c for c in known if not c.is_draft or c.is_run_by(seat)]
    # As far as the others know, whoever is in a hidden group still lives.
    alive = [c for c in everyone if not (c.creature.is_dead and in_sight(c.creature, sight))]
    dead = sorted(set(everyone) - set(alive), key=lambda c: (-(c.creature.died_at or 0), c.pk))
    groups = {
        title: tuple(_card(scene, each, seat) for each in alive if each.status == status)
        for status, title in TITLES.items()
    }
    view = View(
        gm=seat.is_gm,
        groups=tuple((title, cards) for title, cards in groups.items() if cards),
        graves=tuple(_grave(scene, each, seat) for each in dead),
    )
    return scene.html("sheet/roster", view)


def _card(scene: Scene, character: Character, seat: Seat) -> View:
    player = scene.seats.get(character.player_id or 0)
    has_class = not character.is_draft or progress_of(character).has_class
    return View(
        key=character.creature.key,
        name=str(character),
        title=sheet(scene, character).title if has_class else "",
        portrait=character.portrait,
        description=without_comments(character.description)[:300],
        player=player.name if player else "",
        employer=str(character.employer or ""),
        status=character.status,
        own=character.is_run_by(seat),
    )


def _grave(scene: Scene, character: Character, seat: Seat) -> View:
    creature = character.creature
    return View(
        _card(scene, character, seat),
        died=describe_moment(creature.died_at or 0),
        cause=creature.cause_of_death,
        epitaph=character.epitaph,
        raisable=not creature.body_destroyed,
        has_gear=bool(items_of(scene, character) or any(character.coins.values())),
    )
