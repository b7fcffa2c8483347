"""Checking the log's lines, each kind of which has its template for a type."""

import re
from collections.abc import Hashable

from django.core.exceptions import ValidationError
from django.template import TemplateDoesNotExist

from campaign.archive.nested import check, outline
from campaign.core.models import Entry
from campaign.play.retellings import first_tellings
from campaign.play.rolls import Stakes
from campaign.screens.telling import tell

KIND = re.compile(r"[a-z_]+\.[a-z_]+")
# What the ledger, the charts and overruling read, in whichever kind it stands.
FIGURES = {"copper": int, "xp": int, "label": str}


class EntryChecker:
    def __init__(self) -> None:
        self.sound: set[Hashable] = set()

    def check(self, entry: Entry) -> None:
        """Years of log hold few distinct outlines, and only the first of each is tried."""
        shape = entry.kind, outline(entry.data), outline(entry.gm_data)
        if entry.hp is not None and not _is_hit_points(entry.hp):
            raise ValidationError("“hp” does not have the right shape")
        if shape not in self.sound:
            _try(entry)
            self.sound.add(shape)


def _is_hit_points(hp: object) -> bool:
    return isinstance(hp, dict) and all(
        isinstance(pair, list) and [type(each) for each in pair] == [int, int] and pair[1] > 0
        for pair in hp.values()
    )


def _try(entry: Entry) -> None:
    if not KIND.fullmatch(entry.kind):
        raise ValidationError("it is not a kind of entry that this Tenfoot knows")
    try:
        for name in FIGURES.keys() & entry.data.keys():
            check(name, entry.data[name], FIGURES[name])
        if "stakes" in entry.gm_data:
            check("stakes", entry.gm_data["stakes"], Stakes)
        hash((tell(entry, for_gm=False), tell(entry, for_gm=True)))
        first_tellings([entry, entry])
    except TemplateDoesNotExist as error:
        raise ValidationError("it is not a kind of entry that this Tenfoot knows") from error
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise ValidationError("“data” does not have the right shape") from error
