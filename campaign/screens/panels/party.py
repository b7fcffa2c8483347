from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaign.characters.models import Character, Homebrew, Item
from campaign.characters.sheets import sheet_of
from campaign.core.models import Game
from campaign.play.grit import grit_holder
from campaign.play.offers import needs_help
from campaign.screens.panels.ailments import Ailment, ailments
from campaign.screens.scene import Scene, once, until_changed
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition
from rules.harm import State
from rules.protection import armor_label, armor_text
from rules.sums import Sum

from_the_sheet = until_changed(Game, Character, Item, Condition, Homebrew)
sheet = from_the_sheet(sheet_of)


@dataclass(frozen=True)
class Row:
    key: str
    name: str
    title: str
    hp: int
    max_hp: int
    state: str
    status: str
    armor_label: str
    armor: str
    armor_overridden: bool
    grit: int | None
    here: bool
    run_by: str
    ailments: tuple[Ailment, ...]
    in_danger: bool
    needs_help: bool

    @property
    def band(self) -> str:
        share = self.hp / self.max_hp
        return "healthy" if share > 0.5 else "low" if share > 0.25 else "blood"


@dataclass(frozen=True)
class Party:
    rows: tuple[SafeString, ...]
    gm: bool


@once
def at_the_table(scene: Scene) -> list[Character]:
    """The dead stay in view until the session ends, or they are marked away."""
    return [c for c in scene.all(Character) if c.is_active and (c.here or not c.creature.is_dead)]


@once
def row(scene: Scene, character: Character, gm: bool) -> Row:
    creature, health = character.creature, Health(scene, character.creature)
    defense = _defense(scene, character, gm)
    runner = next((scene.seats[pk] for pk in character.runners), None)
    return Row(
        key=creature.key,
        name=creature.name,
        title=sheet(scene, character).title,
        hp=creature.hp,
        max_hp=creature.max_hp,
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
    )


@once
def party(scene: Scene, gm: bool) -> SafeString:
    template = "party/gm_row" if gm else "party/row"
    rows = [scene.html(template, row(scene, each, gm)) for each in at_the_table(scene)]
    return scene.html("party/party", Party(tuple(rows), gm))


@from_the_sheet
def _defense(scene: Scene, character: Character, gm: bool) -> Sum:
    defense = sheet(scene, character).defense
    return defense if gm else defense.as_players_know_it()


def _status(scene: Scene, health: Health) -> str:
    creature = health.creature
    match creature.state:
        case State.DEAD:
            return f"Dead: {creature.cause_of_death}" if creature.cause_of_death else "Dead"
        case State.DYING:
            return "Dying"
        case State.DOWN:
            return "Stable, unconscious" if scene.rules.zero_hp == "dying" else "Unconscious"
    return ""
