from collections.abc import Collection

from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.log import entry_summary
from campaign.core.models import UndoRecord
from campaign.core.registry import action
from campaign.core.undo import next_redo, plan, revert
from rules.refusal import Refusal


class TakesMore(Refusal):
    def __init__(self, deeds: list[UndoRecord]) -> None:
        super().__init__("Undoing this also takes back later entries.")
        self.deeds = deeds


@action
def undo(act: Act, key: str, along: Collection[str] = (), *, everything: bool = False) -> list[str]:
    """`along` is what the GM has agreed to lose with it."""
    first, *later = deeds = plan(act.campaign, key, everything=everything)
    if any(deed.changed and deed.entry.key not in along for deed in later):
        raise TakesMore(deeds)
    act.reverses = [deed.entry.key for deed in deeds]
    revert(act, deeds)
    act.campaign.entries.filter(deed__in=act.reverses).update(undone=True)
    act.log("core.undo", public=False, what=entry_summary(first.entry), along=len(later))
    return act.reverses


@button(GM)
def redo(act: Act, key: str) -> None:
    deed = next_redo(act.campaign)
    if deed is None or deed.entry.key != key:
        raise Refusal("Something else has happened since that undo, so it cannot be redone.")
    act.reverses = deed.reverses or []
    revert(act, [deed])
    act.campaign.entries.filter(deed__in=act.reverses).update(undone=False)
    act.campaign.entries.filter(deed=key).update(undone=True)
    act.log("core.redo", public=False, what=deed.entry.data["what"])
