"""From the box: loose dice and notes."""

from datetime import date

from campaign.core.act import Act
from campaign.core.comments import without_comments
from campaign.core.models import Seat
from campaign.core.models.ruling import Ruling
from campaign.core.registry import action
from rules.notation import read_dice

EVERYONE, GM_ONLY = "everyone", "gm"


@action
def roll_dice(act: Act, dice: str, label: str = "", to: str = EVERYONE) -> None:
    expression = read_dice(dice)
    seats = _listeners(act, to)
    rolled = expression.roll(act.dice, label or str(expression))
    act.log(
        "core.dice",
        public=to == EVERYONE,
        seats=seats,
        rolled=rolled,
        label=label,
        to=_to(act, seats),
    )


@action
def jot(act: Act, text: str, to: str = EVERYONE) -> None:
    seats = _listeners(act, to)
    shown = without_comments(text).strip() if act.by_gm else text
    act.log(
        "core.note",
        public=to == EVERYONE and bool(shown),
        seats=seats if shown else (),
        gm={"text": text} if shown != text else None,
        text=shown,
        to=_to(act, seats),
    )


@action
def rule(act: Act, text: str, today: date, *, secret: bool = False) -> None:
    ruling = Ruling(text=text, made_on=today, moment=act.now, secret=secret)
    ruling.save()
    act.log("core.ruling", ruling, public=not secret, text=without_comments(text))


def _listeners(act: Act, to: str) -> list[Seat]:
    """The player in on a private line. The GM always is."""
    if to == EVERYONE:
        return []
    if act.by and not act.by_gm:
        return [act.by]
    return [] if to == GM_ONLY else [act.seat(to)]


def _to(act: Act, seats: list[Seat]) -> str:
    return "" if not seats else seats[0].name if act.by_gm else "the GM"
