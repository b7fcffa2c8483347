"""A first draft of a session's recap, from what the whole table saw."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from django.db.models import QuerySet
from django.template.defaultfilters import pluralize

from campaign.core.log import entry_summary
from campaign.core.models import Entry
from campaign.journal.markdown import as_markdown
from campaign.sessions.models import LONGEST_TEXT, PlaySession
from rules.time import day_of

CAMP, DAMAGE, DOWNTIME = "journeys.camp", "play.damage", "downtime.begun"
ENTERED = "adventures.entered"
SAID = "house_rules.said"
# A bare roll, or whether a chance came up.
TELLS_NOTHING = ("", "Yes", "No")
FALLS = {"down": "drops", "dying": "drops, and is dying"}
HEADINGS = {
    "The way": ("journeys.delving", CAMP, DOWNTIME, "downtime.today"),
    "Rooms": (ENTERED, "adventures.named"),
    "Fights": ("fights.ended",),
    "Wounds": (
        DAMAGE, "play.wound_roll", "tabletop.wound_added", "tabletop.wound_healed",
        "downtime.mended", "house_rules.fate",
    ),
    "Deaths": ("play.death", "play.alive", "characters.raised"),
    "Treasure": ("downtime.treasure", "downtime.shared", "characters.identified"),
    "Levels": ("characters.level_gained", "characters.level_lost"),
    "People met": ("npcs.met", "characters.joined", "characters.hired", "characters.promoted"),
    "House rules": (SAID,),
    "Notes": ("core.note",),
    "Rulings": ("core.ruling",),
}  # fmt: skip


def entries_of(session: PlaySession) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=session.campaign_id, session_key=session.key)
    return entries.filter(undone=False, withdrawn=False).order_by("pk")


def draft(session: PlaySession) -> str:
    kinds = [kind for group in HEADINGS.values() for kind in group]
    entries = list(entries_of(session).filter(public=True, kind__in=kinds))
    for stop in entries_of(session).filter(kind="play.clock_stopped"):
        _cut_short(entries, stop)
    parts = []
    for heading, group in HEADINGS.items():
        tell = _rooms if ENTERED in group else _sentences
        said = tell(entry for entry in entries if entry.kind in group)
        if lines := [_bullet(words, len(list(same))) for words, same in groupby(said)]:
            parts.append("\n".join([f"**{heading}**", *lines]))
    text = "\n\n".join(parts)
    # A longer one could be published, and then never saved again.
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT].rpartition("\n")[0]


def _cut_short(entries: list[Entry], stop: Entry) -> None:
    """A downtime is told by the days that did pass. Nothing here is saved."""
    begun = [each for each in entries if each.kind == DOWNTIME and each.pk < stop.pk]
    if begun and stop.moment < (last := begun[-1]).data["until"]:
        last.data |= {"days": day_of(stop.moment) - day_of(last.moment), "until": stop.moment}
        if not last.data["days"]:
            entries.remove(last)


def _sentences(entries: Iterable[Entry]) -> Iterator[str]:
    for kind, group in groupby(entries, lambda entry: entry.kind):
        run = list(group)
        if kind == CAMP and len(run) > 1:
            yield _journey(run)
        elif kind == DAMAGE:
            blows = (blow for entry in run for blow in entry.data["blows"])
            yield from (f"{b['who']} {FALLS[b['now']]}" for b in blows if b.get("now") in FALLS)
        elif kind.startswith("house_rules."):
            rows = (entry for entry in run if entry.data.get("text", "") not in TELLS_NOTHING)
            yield from _rows_rolled(rows)
        else:
            yield from (entry_summary(entry, for_gm=False) for entry in run)


def _rows_rolled(entries: Iterable[Entry]) -> Iterator[str]:
    """A table and those that it calls make one line, as in "Bran: Mangled Limb; right arm"."""
    for _, group in groupby(entries, lambda entry: (entry.deed, entry.data["who"])):
        first, *rest = group
        details = (entry.data["text"].removesuffix(".") for entry in rest)
        yield "; ".join([entry_summary(first, for_gm=False), *details])


def _rooms(entries: Iterable[Entry]) -> Iterator[str]:
    """By the titles that the players were shown."""
    titles: dict[str, str] = {}
    for entry in entries:
        room = entry.about.split()[0]
        titles[room] = entry.data["title"] or titles.get(room, "")
    yield from (f"The party comes to {title}" for title in titles.values() if title)
    if unnamed := list(titles.values()).count(""):
        other = " other" if unnamed < len(titles) else ""
        yield f"The party explores {unnamed}{other} room{pluralize(unnamed)}"


def _journey(camps: list[Entry]) -> str:
    miles = sum(camp.data["miles"] for camp in camps)
    terrains = ", ".join(dict.fromkeys(camp.data["terrain"] for camp in camps))
    return f"The party covers {miles:,} miles in {len(camps)} days ({terrains})"


def _bullet(words: str, times: int) -> str:
    words += f" ({times} times)" if times > 1 else ""
    return f"- {as_markdown(words)}{'' if words.endswith(('!', '?', '.', '…')) else '.'}"
