from collections.abc import Iterator
from dataclasses import replace

from django.db import models

from campaign.core.codec import from_data, to_data
from campaign.core.folding import fold
from campaign.core.models import Record, Trashable
from campaign.core.models.record import LoadedRows
from rules.monsters import Monster
from rules.statblocks.reading import LONGEST_NAME


class OwnMonster(Trashable):
    """A campaign's addition to the bestiary."""

    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField(editable=False)
    statistics = models.JSONField(editable=False)

    # There can be thousands, so none is loaded until it is asked for.
    in_play = "FALSE"

    class Meta(Record.Meta):
        verbose_name = "monster"

    def __str__(self) -> str:
        return self.name

    @property
    def monster(self) -> Monster:
        return from_data(self.statistics, Monster)

    @monster.setter
    def monster(self, monster: Monster) -> None:
        self.name, self.folded_name = monster.name, fold(monster.name)
        self.statistics = to_data(monster)

    @property
    def timeless(self) -> bool:
        return True

    def index(self) -> None:
        self.folded_name = fold(self.name)

    def parents(self) -> Iterator[Record]:
        """Saving looks for namesakes, so undo must treat all of one name as one subject."""
        if self.folded_name:
            yield OwnMonster(key=f"monsters:{self.folded_name}")

    def after_correction(self, changed: set[str], records: LoadedRows) -> None:
        self.monster = replace(self.monster, name=self.name)
