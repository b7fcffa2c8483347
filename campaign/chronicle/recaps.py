"""A first draft of a session's recap, from what the whole table saw."""

from django.db.models import QuerySet

from campaign.core.log import entry_summary
from campaign.core.models import Entry
from campaign.journal.markdown import as_markdown
from campaign.sessions.models import PlaySession

HEADINGS = {
    "The way": ("journeys.delving", "journeys.camp", "downtime.begun", "downtime.today"),
    "Fights": ("fights.ended",),
    "Wounds": ("play.wound_roll", "tabletop.wound_healed", "downtime.mended"),
    "Deaths": ("play.death", "characters.raised"),
    "Treasure": ("downtime.treasure", "downtime.shared", "characters.identified"),
    "Levels": ("characters.level_gained", "characters.level_lost"),
    "People met": ("npcs.met", "characters.joined", "characters.hired"),
    "Rulings": ("core.ruling",),
}


def entries_of(session: PlaySession) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=session.campaign_id, session_key=session.key)
    return entries.filter(undone=False, withdrawn=False).order_by("pk")


def draft(session: PlaySession) -> str:
    kinds = [kind for group in HEADINGS.values() for kind in group]
    entries = list(entries_of(session).filter(public=True, kind__in=kinds))
    parts = []
    for heading, group in HEADINGS.items():
        lines = [as_markdown(entry_summary(e, for_gm=False)) for e in entries if e.kind in group]
        if lines:
            parts.append("\n".join([f"**{heading}**", *(f"- {line}." for line in lines)]))
    return "\n\n".join(parts)
