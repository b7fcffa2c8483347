"""The party and the ledger, as rows for a CSV file."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from campaign.characters.holders import items_of
from campaign.characters.inventory import describe
from campaign.characters.models import Character
from campaign.characters.sheets import sheet_for
from campaign.core.log import entry_summary
from campaign.core.models import Entry, Seat
from campaign.core.records import Records
from campaign.sessions.models import sessions_seen_by
from campaign.tabletop.models import Wound
from rules.abilities import ABILITIES
from rules.coins import COPPER
from rules.time import describe_moment

LEDGER = (
    "characters.coins characters.coins_given characters.bought characters.sold characters.xp "
    "downtime.treasure downtime.shared"
)
Cells = Sequence[object]


def as_text(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(cell, str) and (
        cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if is_formula else cell


def party(records: Records, seat: Seat) -> Iterator[Cells]:
    """A player gets the characters that they run."""
    yield [
        "Name",
        "Player",
        "Class",
        "Level",
        "XP",
        "HP",
        "Max HP",
        "DEF",
        *map(str.upper, ABILITIES),
        *COPPER,
        "Status",
        "Wounds",
        "Gear",
    ]
    for each in records.all(Character):
        if each.is_run_by(seat) and not each.is_draft:
            sheet, creature = sheet_for(records, each, gm=seat.is_gm), each.creature
            yield [
                creature.name,
                records.seats[each.player_id].name if each.player_id else "",
                sheet.character_class.name,
                *(each.level, each.xp, creature.hp, creature.max_hp, sheet.defense.total),
                *sheet.scores.values(),
                *each.coins.values(),
                "dead" if creature.is_dead else each.status,
                "; ".join(wound.name for wound in records.of(Wound, creature=creature)),
                "; ".join(describe(item, item.quantity) for item in items_of(records, each)),
            ]


def ledger(records: Records, seat: Seat) -> Iterator[Cells]:
    """A hand-over is two rows, so that each holder's column adds up."""
    yield ["Date", "Session", "Game time", "Who", "What", "gp", "XP"]
    numbers = dict(sessions_seen_by(seat).values_list("key", "number"))
    entries = Entry.objects.visible_to(seat).filter(kind__in=LEDGER.split(), undone=False)
    for entry in entries.order_by("pk").iterator():
        data, what = entry.data, entry_summary(entry, for_gm=False)
        when = [
            entry.made_at.date(),
            numbers.get(entry.session_key, ""),
            describe_moment(entry.moment),
        ]
        gold = Decimal(data.get("copper", 0)) / COPPER["gp"]
        if entry.kind == "characters.coins_given":
            yield [*when, data["who"], what, -gold, 0]
            yield [*when, data["to"], what, gold, 0]
        else:
            yield [
                *when,
                data.get("who", "The stash"),
                what,
                gold,
                data["xp"] if entry.kind == "characters.xp" else 0,
            ]
