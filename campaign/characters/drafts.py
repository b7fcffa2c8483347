"""A character being made is a whole one, kept apart from the party until it is finished."""

from dataclasses import dataclass, field, replace
from typing import Any

from campaign.characters.models import Character
from campaign.characters.party import own_character
from campaign.characters.sheets import sheet_of
from campaign.core.codec import from_data, to_data
from campaign.core.models import Seat
from campaign.core.records import Records
from rules.legality import faults
from rules.refusal import Refusal

ROLLED, REVENGE, BOUGHT, TYPED = "rolled", "revenge", "point_buy", "typed"


@dataclass(frozen=True)
class Progress:
    method: str = TYPED
    # By the die's sides, so that trying another class and coming back rolls nothing again.
    hit_dice: dict[str, list[int]] = field(default_factory=dict)
    gold: int = 0
    asking: bool = False
    allowed: list[str] = field(default_factory=list)

    @property
    def has_class(self) -> bool:
        return bool(self.hit_dice)


def progress_of(character: Character) -> Progress:
    return from_data(character.progress, Progress)


def advance(character: Character, **changes: Any) -> None:
    character.progress = to_data(replace(progress_of(character), **changes))
    character.save()


def own_draft(records: Records, seat: Seat | None, key: str) -> Character:
    character = own_character(records, seat, key)
    if not character.is_draft:
        raise Refusal(f"{character} is already finished.")
    return character


def draft_of(records: Records, seat: Seat) -> Character | None:
    return next((c for c in records.all(Character) if c.is_draft and c.player_id == seat.pk), None)


def avenged_by(records: Records, seat: Seat) -> list[Character]:
    """The dead who have earned this player Revenge Scores."""
    dead = [each for each in records.all(Character) if each.revenge_for_id == seat.pk]
    return dead if records.rules.revenge_scores else []


def methods_for(records: Records, seat: Seat) -> list[str]:
    if seat.is_gm:
        return [records.rules.new_scores, *({ROLLED, BOUGHT} - {records.rules.new_scores}), TYPED]
    return [*([REVENGE] if avenged_by(records, seat) else []), records.rules.new_scores, TYPED]


def unallowed(records: Records, character: Character) -> list[str]:
    """The broken requirements that the GM has not let pass."""
    progress = progress_of(character)
    found = faults(sheet_of(records, character), character.alignment) if progress.has_class else []
    return [fault for fault in found if fault not in progress.allowed]
