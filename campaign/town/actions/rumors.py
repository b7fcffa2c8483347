"""Rumors, and who hears them. Each hearer gets a line of their own, so none learns of another."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign.characters.models import Character
from campaign.characters.party import find_character, own_living, runners_of
from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING, REMOVED, apply_values, remove
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.folding import fold
from campaign.core.records import Gone
from campaign.core.registry import action
from campaign.core.withdrawing import lines_about, withdraw
from campaign.journeys.actions.tables import TABLE_CALLED
from campaign.journeys.models import RandomTable
from campaign.town.models import LONGEST_RUMOR, Hearing, Rumor
from campaign.town.rumors import within_earshot
from rules.refusal import Refusal
from rules.rumors import read_rumor

TELLINGS = ("town.heard", "town.shared")


@action
def save_rumor(act: Act, values: Mapping[str, Any], key: str = "") -> Rumor:
    rumor = act.get(Rumor, key) if key else Rumor()
    if apply_values(rumor, values):
        if key:
            CORRECTING.announce(act, rumor, set(values))
        rumor.save()
        act.log("town.rumor", rumor, public=False, new=not key, what=str(rumor))
    return rumor


@action
def draw_rumor(act: Act, table: str) -> Rumor:
    """One that has come up before is the same rumor, and keeps its hearers."""
    source = act.get(RandomTable, table)
    results: list[str] = []
    TABLE_CALLED.announce(act, source, results)
    written = " ".join(results)
    if not 0 < len(written) <= LONGEST_RUMOR:
        raise Refusal(
            f"A rumor has 1 to {LONGEST_RUMOR:,} letters, and that row of {source} has not."
        )
    drawn = read_rumor(written)
    # The roll's own line can be told to the players too.
    for line in act.entries:
        if "text" in line.data:
            line.data["text"] = read_rumor(line.data["text"]).text
    for rumor in act.all(Rumor):
        if fold(rumor.text) == fold(drawn.text):
            act.involve(rumor)
            return rumor
    return save_rumor(act, {"text": drawn.text, "truth": drawn.truth, "secrets": drawn.note})


@action
def tell_rumor(act: Act, key: str, who: Sequence[str], source: str = "") -> None:
    rumor = act.get(Rumor, key)
    if not rumor.as_told:
        raise Refusal("All of that rumor is a comment, so there is nothing to tell.")
    for each in who:
        _hear(act, rumor, find_character(act, each), source)


@action
def share_rumor(act: Act, key: str, who: Sequence[str]) -> None:
    """It goes the same way whether or not they knew already, which is not the sharer's to learn."""
    hearing = act.get(Hearing, key)
    sharer = own_living(act, act.by, hearing.creature.key)
    near = {each.creature.key: each for each in within_earshot(act, sharer)}
    if not who or not near.keys() >= set(who):
        raise Gone("character")
    act.log(
        "town.shared",
        hearing.rumor,
        sharer.creature,
        public=False,
        seats=runners_of(act, sharer),
        who=str(sharer),
        to=[str(near[each]) for each in who],
        text=hearing.rumor.as_told,
    )
    for each in who:
        _hear(act, hearing.rumor, near[each], str(sharer))


@button(GM)
def unhear_rumor(act: Act, key: str) -> None:
    remove(act, Hearing, key)


@on(REMOVED, Hearing)
def withdraw_what_they_heard(act: Act, hearing: Hearing) -> None:
    lines = lines_about(act, hearing.rumor) & lines_about(act, hearing.creature)
    withdraw(act, lines.filter(kind__in=TELLINGS))


@on(REMOVED, Rumor)
def withdraw_every_telling(act: Act, rumor: Rumor) -> None:
    withdraw(act, lines_about(act, rumor).filter(kind__in=TELLINGS))


@on(CORRECTING, Rumor)
def withdraw_an_old_wording(act: Act, rumor: Rumor, changed: set[str]) -> None:
    """The log quotes it as it was told, which may be just what the GM has taken out."""
    if rumor.removed:
        withdraw_every_telling(act, rumor)
    with act.for_good():
        told = lines_about(act, rumor).filter(kind__in=TELLINGS)
        withdraw(act, [line for line in told if line.data["text"] != rumor.as_told])


def _hear(act: Act, rumor: Rumor, character: Character, source: str) -> None:
    creature = character.creature
    if not any(each.creature == creature for each in act.of(Hearing, rumor=rumor)):
        Hearing(rumor=rumor, creature=creature, source=source[:100], moment=act.now).save()
    act.log(
        "town.heard",
        rumor,
        creature,
        public=False,
        seats=runners_of(act, character),
        who=creature.name,
        source=source,
        text=rumor.as_told,
    )
