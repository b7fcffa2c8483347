"""What the GM takes back from the players, and shows again."""

from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING, REMOVED
from campaign.core.buttons import button
from campaign.core.comments import without_comments
from campaign.core.events import Event, on
from campaign.core.log import entry_summary
from campaign.core.models import Entry, Record, Ruling
from campaign.core.withdrawing import lines_about, meant_for_players, withdraw
from rules.refusal import Refusal

RULING = "core.ruling"
# The GM has taken a line from the players, or given it back. The kind is the entry's.
WITHDRAWN = Event[[Entry, bool]](kind=lambda entry, withdrawn: entry.kind)


@button(GM)
def withdraw_line(act: Act, key: str) -> None:
    _mark(act, key, withdrawn=True)


@button(GM)
def show_line(act: Act, key: str) -> None:
    _mark(act, key, withdrawn=False)


def _mark(act: Act, key: str, *, withdrawn: bool) -> None:
    entry = act.campaign.entries.filter(key=key, undone=False).first()
    if entry is None:
        raise Refusal("That line has been undone, so players no longer see it.")
    if entry.withdrawn == withdrawn:
        return
    withdraw(act, [entry], withdrawn=withdrawn)
    WITHDRAWN.announce(act, entry, withdrawn)
    if entry.kind == RULING:
        ruling = act.get(Ruling, entry.about, even_removed=True)
        ruling.secret = withdrawn
        ruling.save()
    act.undoable = False
    act.log("core.withdrawal", public=False, what=entry_summary(entry), withdrawn=withdrawn)


@on(CORRECTING, Ruling)
def keep_a_rulings_line_to_it(act: Act, ruling: Ruling, changed: set[str]) -> None:
    """The log quotes it as it was made, which may be just what the GM has taken out."""
    shown = without_comments(ruling.text)
    with act.for_good():
        for line in lines_about(act, ruling).filter(kind=RULING):
            withdraw(act, [line], withdrawn=ruling.secret or line.data["text"] != shown)


@on(REMOVED, Ruling)
def withdraw_its_lines(act: Act, row: Record) -> None:
    """What was shown by mistake is as likely to be thrown away as made secret."""
    withdraw(act, meant_for_players(lines_about(act, row)))
