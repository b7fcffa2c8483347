"""What waits on the GM between sessions. The briefing and Downtime both show it."""

from collections.abc import Callable

from django.utils.safestring import SafeString, mark_safe

from campaign.core.records import Records

# Later apps add to it. Each gives a headed section, or nothing.
AGENDA: list[Callable[[Records], str]] = []


def agenda(records: Records) -> SafeString:
    return mark_safe("".join(draw(records) for draw in AGENDA))
