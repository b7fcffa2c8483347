"""Someone met in the street, for a GM caught without a name."""

from rules.blueprint import pick, random_name
from rules.dice import Dice

TRADES = (
    "baker beekeeper carter chandler cooper drover ferryman fishwife gravedigger minstrel "
    "ostler peddler pilgrim ratcatcher scribe shepherd smith tanner tinker weaver"
)
TRAITS = (
    "never stops chewing",
    "laughs a moment too late",
    "is missing two fingers, and will say how",
    "whispers everything",
    "smells of smoke and onions",
    "owes money all over town",
    "wears boots that are far too fine",
    "takes everyone for somebody else",
    "quotes a dead grandmother",
    "counts things aloud",
    "is followed by a goose",
    "will not be the first through a door",
    "has a cure for everything",
    "hums funeral hymns",
    "haggles from habit",
    "has not slept in days",
)


def passer_by(dice: Dice) -> tuple[str, str]:
    """A name, and a line about them."""
    trade = pick(dice, TRADES.split())
    article = "An" if trade[0] in "aeiou" else "A"
    return random_name(dice), f"{article} {trade} who {pick(dice, list(TRAITS))}."
