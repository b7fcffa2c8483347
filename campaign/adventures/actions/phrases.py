"""What a room's text offers that nothing else in the game does."""

from collections.abc import Sequence

from campaign.core.act import Act
from campaign.core.registry import action
from campaign.tabletop.invoking import INVOKED, Invocation
from campaign.tabletop.models import Creature

TITLE = "From the key"


@action
def roll_chance(act: Act, chances: int, sides: int, *, openly: bool = False) -> None:
    odds = f"{chances}%" if sides == 100 else f"{chances} in {sides}"
    die = act.dice.roll(sides, odds)
    act.log("adventures.chance", public=openly, odds=odds, die=die, comes_up=die.face <= chances)


@action
def do_brackets(act: Act, words: str, keys: Sequence[str]) -> None:
    """Once for each of these creatures. With none, once for nobody."""
    creatures = [act.get(Creature, key) for key in keys]
    act.involve(*creatures)
    for who in [each.key for each in creatures] or [""]:
        INVOKED.announce(act, Invocation(TITLE, f"[{words}]", who, secret=True))
