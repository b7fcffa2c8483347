"""A character's sheet, apart from gear and spells."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.safestring import SafeString

from campaign.characters.extras import count_of, extras_of, text_of
from campaign.characters.models import Character, Extra, Skill
from campaign.characters.models.character import PAYDAYS
from campaign.characters.party import is_masterless, living, retainers_of
from campaign.core.comments import without_comments
from campaign.screens.panels.ailments import health_band
from campaign.screens.panels.party import row, sheet_as_seen
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from rules import legality, mastery
from rules.advancement import fixed_gain, has_earned_a_level, xp_for_next_level
from rules.coins import describe_price
from rules.figures import defenses, everyday, in_words
from rules.sheet import Sheet
from rules.strikes import strikes
from rules.sums import Sum
from rules.talents import thief_skills, turning_table


def _figures(found: Mapping[str, Sum]) -> tuple[View, ...]:
    return tuple(
        View(
            name=name,
            label=each.label,
            total=in_words(name, each.total),
            overridden=each.overridden,
        )
        for name, each in found.items()
    )


def scores(own: Sheet) -> tuple[View, ...]:
    return tuple(
        View(name=ability, score=score, modifier=own.modifier(ability).value)
        for ability, score in own.scores.items()
    )


@remembered
def profile(scene: Scene, character: Character, gm: bool) -> SafeString:
    own = sheet_as_seen(scene, character, gm)
    view = View(
        key=character.creature.key,
        gm=gm,
        portrait=character.portrait,
        alignment=character.alignment,
        languages=character.languages,
        description=character.description if gm else without_comments(character.description),
        notes=character.notes if gm else without_comments(character.notes),
        status=row(scene, character, gm)["status"],
        dead=character.creature.is_dead,
        band=health_band(character.creature.hp, character.creature.max_hp),
        hp=character.creature.hp,
        max_hp=character.creature.max_hp,
        xp=character.xp,
        needed=xp_for_next_level(own),
        fixed_hp=fixed_gain(own),
        earned=has_earned_a_level(own),
        scores=scores(own),
    )
    return scene.html("sheet/profile", view)


@remembered
def numbers(scene: Scene, character: Character, gm: bool) -> SafeString:
    own = sheet_as_seen(scene, character, gm)
    trained = [(name, mastery.RANKS[mastery.trained_rank(own, name)]) for name in own.mastery]
    view = View(
        key=character.creature.key,
        acts=gm or not character.creature.is_dead,
        # The GM's sheet has them beside the gear.
        warnings=() if gm else tuple(legality.warnings(own)),
        lapsed=tuple(sorted(w for w, n in character.mastery.items() if n > own.mastery.get(w, 0))),
        defenses=_figures(defenses(own)),
        everyday=_figures(everyday(own)),
        thief=_figures({f"thief_{skill.key}": skill.chance for skill in thief_skills(own)}),
        turning=tuple(turning_table(own).items()),
        # Lighting one torch of a stack makes two items of it, and they strike alike.
        strikes=tuple({replace(s, item="", equipped=False): s for s in strikes(own)}.values()),
        knows_all=mastery.knows_every_weapon(own),
        trained=tuple(sorted(trained)),
        choices=mastery.choices_left(own),
    )
    return scene.html("sheet/numbers", view)


@remembered
def pursuits(scene: Scene, character: Character, gm: bool) -> SafeString:
    """Skills, the campaign's own fields, and retainers."""
    skills = scene.of(Skill, character=character)
    view = View(
        key=character.creature.key,
        gm=gm,
        skills=tuple(View(key=s.key, name=s.name, ability=s.ability, xp=s.xp) for s in skills),
        extras=tuple(_extra(scene, character, each) for each in extras_of(scene, character)),
        terms=_terms(character) if character.employer else None,
        retainers=tuple(map(_terms, retainers_of(scene, character))),
        most=everyday(sheet_as_seen(scene, character, gm))["retainers"].total,
        status=character.status,
        dead=character.creature.is_dead,
        masterless=is_masterless(character),
        unemployed=_unemployed(scene, character),
    )
    return scene.html("sheet/pursuits", view)


def _unemployed(scene: Scene, employer: Character) -> tuple[View, ...]:
    """The retainers of this player's dead characters."""
    left = (each for each in living(scene) if is_masterless(each))
    theirs = (each for each in left if set(each.runners) & set(employer.runners))
    return tuple(View(key=each.creature.key, name=str(each)) for each in theirs)


def _extra(scene: Scene, character: Character, extra: Extra) -> View:
    value = (count_of if extra.is_counter else text_of)(scene, character, extra)
    return View(key=extra.key, name=extra.name, value=value)


def _terms(retainer: Character) -> View:
    return View(
        key=retainer.creature.key,
        name=str(retainer),
        employer=str(retainer.employer),
        wage=f"{describe_price(retainer.wage)} {PAYDAYS[retainer.payday]}",
        share=retainer.share,
        morale=retainer.morale,
    )
