from django.utils.safestring import SafeString

from campaign.characters.extras import count_of, extras_of
from campaign.characters.models import Character
from campaign.characters.sheets import sheet_of
from campaign.characters.split_party import Sight, in_hidden_group, in_sight
from campaign.play.grit import grit_holder
from campaign.play.offers import needs_help
from campaign.screens.panels.ailments import ailments, health_band
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.health import Health
from rules.harm import State
from rules.protection import armor_label, armor_text
from rules.sheet import Sheet

sheet = remembered(sheet_of)


@remembered
def sheet_as_seen(scene: Scene, character: Character, gm: bool) -> Sheet:
    whole = sheet(scene, character)
    return whole if gm else whole.as_players_know_it()


@remembered
def at_the_table(scene: Scene) -> list[Character]:
    """The dead stay in view until the session ends, or they are marked away."""
    seated = [c for c in scene.all(Character) if c.is_active and (c.here or not c.creature.is_dead)]
    return sorted(seated, key=lambda each: bool(each.employer_id))


@remembered
def row(scene: Scene, character: Character, gm: bool) -> View:
    creature, health = character.creature, Health(scene, character.creature)
    defense = sheet_as_seen(scene, character, gm).defense
    runner = next((scene.seats[pk] for pk in character.runners), None)
    return View(
        key=creature.key,
        name=creature.name,
        title=sheet(scene, character).title,
        hp=creature.hp,
        max_hp=creature.max_hp,
        band=health_band(creature.hp, creature.max_hp),
        state=creature.state,
        status=_status(scene, health),
        armor_label=armor_label(scene.rules),
        armor=armor_text(defense.total, scene.rules),
        armor_overridden=defense.overridden,
        grit=character.grit if grit_holder(scene, creature) else None,
        here=character.here,
        run_by=runner.name if runner and not runner.revoked else "",
        ailments=ailments(scene, creature, gm),
        in_danger=health.is_in_danger,
        needs_help=needs_help(health),
        apart=creature.apart + (" (hidden)" if in_hidden_group(creature) else ""),
        employer=str(character.employer or ""),
        morale=character.morale if character.employer else 0,
        counters=_counters(scene, character),
    )


@remembered
def party(scene: Scene, sight: Sight) -> SafeString:
    seen = [each for each in at_the_table(scene) if in_sight(each.creature, sight)]
    rows = [_row_html(scene, each) for each in seen]
    return scene.html("party/party", View(rows=tuple(rows)))


@remembered
def _row_html(scene: Scene, character: Character) -> SafeString:
    return scene.part("party/row", row(scene, character, False))


def _counters(scene: Scene, character: Character) -> tuple[View, ...]:
    return tuple(
        View(key=extra.key, name=extra.name, count=count_of(scene, character, extra))
        for extra in extras_of(scene, character)
        if extra.is_counter
    )


def _status(scene: Scene, health: Health) -> str:
    creature = health.creature
    match creature.state:
        case State.DEAD:
            return f"Dead: {creature.cause_of_death}" if creature.cause_of_death else "Dead"
        case State.DYING:
            return "Dying"
        case State.DOWN:
            return "Stable, unconscious" if scene.rules.zero_hp == "dying" else "Unconscious"
    return creature.quit.capitalize()
