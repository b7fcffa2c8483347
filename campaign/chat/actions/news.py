"""What a deed leaves in the outbox. It is written with the deed, and sent later."""

from campaign.chat.models import Kind
from campaign.chat.outbox import queue
from campaign.core.act import Act
from campaign.core.events import DEED_SETTLED, on
from campaign.core.models import Entry
from campaign.sessions.models import NextGame

NEXT_GAME = NextGame._meta.label_lower
DATE_CHANGED = ("sessions.next_game", "sessions.called_off")


@on(DEED_SETTLED)
def queue_the_news(act: Act, head: Entry) -> None:
    if head.kind == "sessions.written" and head.data["published"]:
        queue(act.campaign, Kind.RECAP, head.about)
    elif head.kind in DATE_CHANGED or (act.reverses and NEXT_GAME in act.capture.tables):
        queue(act.campaign, Kind.NEXT_GAME)
