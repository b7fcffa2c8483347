"""What a deed has written so far, so that a step can tell that it need not load a large table.

A write to the game itself counts as one to everything, since the rules or the clock have changed.
"""

from campaign.core.act import Act
from campaign.core.models import Game, Record


def wrote(act: Act, *models: type[Record]) -> bool:
    tables: list[type[Record]] = [Game, *models]
    return any(model._meta.label_lower in act.capture.tables for model in tables)


def changed(act: Act, model: type[Record], *columns: str) -> bool:
    """Whether a row was made or removed, or is no longer what it was in one of these columns."""
    if wrote(act):
        return True
    rows, label = {row.pk: row for row in act.all(model)}, model._meta.label_lower
    for write in (each for each in act.capture.writes if each["model"] == label):
        row, before = rows.get(write["pk"]), write["before"]
        if not (row and before) or any(getattr(row, name) != before[name] for name in columns):
            return True
    return False
