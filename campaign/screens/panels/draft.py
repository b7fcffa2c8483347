"""A character being made, and its player's requests to the GM."""

from django.utils.safestring import SafeString

from campaign.characters.drafts import BOUGHT, WHOLE, may_swap, progress_of, typed_name, unallowed
from campaign.characters.models import Character
from campaign.characters.sheets import catalog_of
from campaign.characters.spell_book import spells_of
from campaign.screens.panels.party import sheet
from campaign.screens.panels.sheet import scores
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from rules import mastery
from rules.classes import CharacterClass
from rules.figures import everyday
from rules.legality import spells_to_choose
from rules.scores import COSTS, points_left


def choices(scene: Scene, character: Character) -> SafeString:
    own, progress = sheet(scene, character), progress_of(character)
    buying = progress.method == BOUGHT and all(n in COSTS for n in character.scores.values())
    view = View(
        key=character.creature.key,
        name=typed_name(character),
        whole=own.title if progress.method == WHOLE else "",
        asking=progress.asking,
        scores=scores(own),
        costs=tuple(COSTS.items()) if buying else (),
        swaps=scene.rules.arranging if may_swap(scene, character) else "",
        left=points_left(character.scores) if buying else 0,
        chosen=character.class_key if progress.has_class else "",
        classes=tuple(_class(kind, character) for kind in catalog_of(scene).classes.values()),
        hp=character.creature.max_hp,
        gold=progress.gold,
        alignment=character.alignment,
        languages=character.languages,
        to_learn=everyday(own)["languages"].total,
        weapon_choices=mastery.choices(own),
        weapons=", ".join(sorted(own.mastery)),
        spells_to_choose=spells_to_choose(own, len(spells_of(scene, character))),
    )
    return scene.html("sheet/choices", view)


def _class(kind: CharacterClass, character: Character) -> View:
    return View(
        key=kind.key,
        name=kind.name,
        hit_die=kind.hit_die,
        level=kind.first_level,
        bonus=kind.xp_percent(character.scores),
        unmet=", ".join(kind.unmet(character.scores)),
    )


def finish(scene: Scene, character: Character, gm: bool) -> SafeString:
    progress = progress_of(character)
    view = View(
        key=character.creature.key,
        gm=gm,
        ready=progress.has_class,
        asking=progress.asking,
        faults=tuple(unallowed(scene, character)),
    )
    return scene.html("sheet/finish", view)


def over(scene: Scene, character: Character | None) -> SafeString:
    """For a page left open on a draft that was finished or abandoned somewhere else."""
    return scene.html("sheet/over", View(key=character.creature.key if character else ""))


@remembered
def requests(scene: Scene) -> SafeString:
    asking = [c for c in scene.all(Character) if c.is_draft and progress_of(c).asking]
    view = (
        View(key=c.creature.key, name=str(c), faults=tuple(unallowed(scene, c))) for c in asking
    )
    return scene.html("sheet/requests", tuple(view))
