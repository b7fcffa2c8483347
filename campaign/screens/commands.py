from collections.abc import Iterator

from campaign.characters.models import Character
from campaign.core.commands import Command, Do, Go, Open, commands
from campaign.core.fitting import fit
from campaign.core.log import entry_summary
from campaign.core.records import Records
from campaign.core.undo import next_redo, standing
from campaign.screens.answers import answers_in
from campaign.screens.panels import draft
from campaign.screens.panels.gm.party import waiting
from campaign.screens.panels.table import knocks
from campaign.screens.scene import Scene
from campaign.tabletop.models import Prompt


@commands
def screens(records: Records, typed: str) -> Iterator[Command]:
    yield Go("The GM screen", "gm", also=["home"])
    yield Go("Characters", "roster", also=["party", "stash"], icon="users")
    yield Go("Log", "log", also=["history"])
    yield Go("Rules", "rules", icon="book-open")
    yield Go("The table display", "display", also=["tv"], icon="monitor")
    yield Go("Paper copy", "paper_copy", also=["print"], icon="printer")
    yield Open("Keys", "keys", also=["shortcuts", "help"])
    for each in records.all(Character):
        if not each.is_draft:
            keys = [each.creature.key]
            yield Open(str(each), "character_menu", keys, icon="user", hint="Rolls, gear and more")
            yield Go(f"{each}'s sheet", "sheet", keys, also=[str(each)], icon="scroll-text")
            yield Go(f"{each}'s gear", "gear", keys, icon="backpack")


@commands
def undoing(records: Records, typed: str) -> Iterator[Command]:
    deeds = standing(records.campaign).filter(changed=True).order_by("-version")
    if fit(typed, "undo") is not None and (deed := deeds.first()):
        yield Do("Undo", "undo", [deed.entry.key], icon="undo-2", hint=entry_summary(deed.entry))
    if fit(typed, "redo") is not None and (deed := next_redo(records.campaign)):
        yield Do("Redo", "redo", [deed.entry.key], icon="redo-2", hint=deed.entry.data["what"])


@commands
def prompts(records: Records, typed: str) -> Iterator[Command]:
    if records.all(Prompt):
        yield from answers_in(waiting(Scene(records.campaign)))


@commands
def requests(records: Records, typed: str) -> Iterator[Command]:
    scene = Scene(records.campaign)
    yield from answers_in(knocks(scene) + draft.requests(scene))
