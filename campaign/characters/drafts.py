"""A character being made is a whole one, kept apart from the party until it is finished."""

from dataclasses import dataclass, field, replace
from typing import Any

from campaign.characters.models import Character
from campaign.characters.party import own_character
from campaign.characters.sheets import sheet_of
from campaign.characters.spell_book import spells_of
from campaign.core.codec import from_data, stored_as, to_data
from campaign.core.models import Seat
from campaign.core.records import Records
from rules import legality
from rules.refusal import Refusal

ROLLED, REVENGE, BOUGHT, TYPED = "rolled", "revenge", "point_buy", "typed"
# Typed in from paper or made at random, and waiting only for the GM's leave.
WHOLE = "whole"
UNNAMED = "new character"


@stored_as("spells mastery")
@dataclass(frozen=True)
class Picks:
    spells: list[str]
    mastery: dict[str, int]


@stored_as("method hit_dice gold asking allowed set_aside extra_hp as_rolled")
@dataclass(frozen=True)
class Progress:
    method: str = TYPED
    # By the die's sides, so that trying another class and coming back rolls nothing again.
    hit_dice: dict[str, list[int]] = field(default_factory=dict)
    gold: int = 0
    asking: bool = False
    allowed: list[str] = field(default_factory=list)
    # What was picked for each class that has been tried, in case the player comes back to it.
    set_aside: dict[str, Picks] = field(default_factory=dict)
    extra_hp: int = 0
    # The scores before any were swapped.
    as_rolled: dict[str, int] = field(default_factory=dict)

    @property
    def has_class(self) -> bool:
        return bool(self.hit_dice) or self.method == WHOLE


def progress_of(character: Character) -> Progress:
    return from_data(character.progress, Progress)


def advance(character: Character, **changes: Any) -> None:
    character.progress = to_data(replace(progress_of(character), **changes))
    character.save()


def stand_in_name(player: Seat | None) -> str:
    return f"{player}'s {UNNAMED}" if player else f"A {UNNAMED}"


def typed_name(character: Character) -> str:
    return "" if str(character).endswith(UNNAMED) else str(character)


def own_draft(records: Records, seat: Seat | None, key: str) -> Character:
    character = own_character(records, seat, key)
    if not character.is_draft:
        raise Refusal(f"{character} is already finished.")
    return character


def draft_of(records: Records, seat: Seat) -> Character | None:
    return next((c for c in records.all(Character) if c.is_draft and c.player_id == seat.pk), None)


def refuse_a_second(records: Records, seat: Seat) -> None:
    if draft_of(records, seat):
        raise Refusal("You are already making a character. Finish that one, or abandon it.")


def avenged_by(records: Records, seat: Seat) -> list[Character]:
    """The dead who have earned this player Revenge Scores."""
    dead = [each for each in records.all(Character) if each.revenge_for_id == seat.pk]
    return dead if records.rules.revenge_scores else []


def methods_for(records: Records, seat: Seat) -> list[str]:
    if seat.is_gm:
        return [records.rules.new_scores, *({ROLLED, BOUGHT} - {records.rules.new_scores}), TYPED]
    return [*([REVENGE] if avenged_by(records, seat) else []), records.rules.new_scores, TYPED]


def may_swap(records: Records, character: Character) -> bool:
    rolled = progress_of(character).method in (ROLLED, REVENGE, TYPED)
    return rolled and records.rules.arranging != "in_order"


def unallowed(records: Records, character: Character) -> list[str]:
    """The broken requirements that the GM has not let pass."""
    progress, sheet = progress_of(character), sheet_of(records, character)
    found = legality.level_faults(sheet)
    if progress.hit_dice:
        found += legality.faults(sheet, character.alignment)
        found += legality.book_faults(sheet, len(spells_of(records, character)))
    return [fault for fault in found if fault not in progress.allowed]
