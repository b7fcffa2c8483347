"""The live phrases of a room's text, read against all that the campaign knows."""

from collections.abc import Sequence

from campaign.adventures.finding import contents, levels_of
from campaign.adventures.models import Occupants, Room, Taking
from campaign.adventures.ways import Key
from campaign.core.models.selecting import ask
from campaign.core.records import Records
from campaign.journeys.models import RandomTable
from campaign.npcs.bestiary import shipped
from campaign.npcs.models import Npc, OwnMonster
from rules.adventures.live.monsters import name_key
from rules.adventures.live.offers import Foes, Link, Treasure
from rules.adventures.live.spotting import Known, Spot, spots_in
from rules.adventures.live.treasure import likeness
from rules.adventures.references import Reference
from rules.starter_bestiary import other_names

# How alike two hoards must be for one to be the other, reworded.
REWORDED = 0.25
# Each page's title and key.
Titles = tuple[tuple[str, str], ...]


def page_titles(records: Records) -> Titles:
    sql = "SELECT title, key FROM journal_page WHERE campaign_id = %s AND NOT removed ORDER BY id"
    return tuple(ask(sql, records.campaign.pk))


def spots_of(records: Records, room: Room, pages: Titles | None = None) -> list[Spot]:
    adventure = room.level.adventure
    headings = contents(records, adventure)
    key = Key(levels_of(records, adventure), headings)

    def other_room(reference: Reference) -> str | None:
        found = key.directory.find(reference, key.places[room.level.key])
        return None if found == room.key else found

    links = {
        title: Link("page", key)
        for title, key in (page_titles(records) if pages is None else pages)
    }
    notes = (each for each in headings if each.title and not each.number and each.key != room.key)
    links |= {each.title: Link("note", each.key) for each in notes}
    links |= {each.name: Link("table", each.key) for each in records.all(RandomTable)}
    links |= {
        name: Link("NPC", key) for name, key in records.values(Npc, ("name", "key"), removed=False)
    }
    return spots_in(room.text, Known(_monsters(records), _texts(records, room), links, other_room))


def _monsters(records: Records) -> dict[str, str]:
    own = [name for (name,) in records.values(OwnMonster, ["name"], removed=False)]
    monsters, also = shipped(records), other_names(records.rules.base_game)
    names = {name: name for name in (*sorted(own), *(each.name for each in monsters.values()))}
    return names | {name: monsters[key].name for name, key in also.items() if name not in names}


def _texts(records: Records, room: Room) -> list[str]:
    """An appendix speaks for the whole adventure, and another room's block only for want of one."""
    rows = records.values(
        Room,
        ("number", "level__position", "position", "title", "text"),
        level__adventure=room.level.adventure,
        level__removed=False,
        removed=False,
    )
    rows.sort(key=lambda row: (bool(row[0]), *row[1:3]))
    # A note's title may be the name of the monster that it describes.
    return [text if number else f"# {title}\n{text}" for number, _, _, title, text in rows]


def spent_in(records: Records, room: Room, spots: Sequence[Spot]) -> dict[str, str]:
    """By mark, a word for what has come of each phrase that has been used.

    What was added by hand, or by a phrase that has since been reworded, is known by its words.
    """
    marks = {spot.mark for spot in spots}
    takings, met = records.where(Taking, room=room), records.where(Occupants, room=room)
    spent = {each.mark: "taken" for each in takings if each.mark in marks}
    hoards = {spot.mark: spot.offer.lines for spot in spots if isinstance(spot.offer, Treasure)}
    for taking in (each for each in takings if each.mark not in marks):
        taken, least = taking.what.split("; "), REWORDED if taking.mark else 1
        alike = {m: likeness(taken, lines) for m, lines in hoards.items() if m not in spent}
        if alike and alike[best := max(alike, key=alike.__getitem__)] >= least:
            spent[best] = "taken" if alike[best] == 1 else "taken?"
    for spot in spots:
        if isinstance(foes := spot.offer, Foes) and (
            those := [
                each
                for each in met
                if each.mark == spot.mark or (each.mark not in marks and _are(each, foes))
            ]
        ):
            spent[spot.mark] = _fate(those)
    return spent


def _are(occupants: Occupants, foes: Foes) -> bool:
    return name_key(occupants.band.monster.name) == name_key(foes.name)


def _fate(met: list[Occupants]) -> str:
    if any(each.group for each in met):
        return "fighting"
    if left := sum(len(each.survivors) for each in met):
        return f"{left} left"
    return "fought" if any(each.gone for each in met) else "slain"
