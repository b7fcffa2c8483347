from django.utils.safestring import SafeString

from campaign.core.models import Role, Seat
from campaign.journal.markdown import Reader
from campaign.journal.models import pages_seen_by
from campaign.screens.memos import once
from campaign.screens.rendering import NOTHING, View
from campaign.screens.scene import Scene


@once
def handout(scene: Scene, gm: bool) -> SafeString:
    """Everyone gets it as the table display would."""
    if not scene.campaign.handout:
        return NOTHING
    onlooker = Seat(campaign=scene.campaign, role=Role.DISPLAY)
    for page in pages_seen_by(onlooker).filter(key=scene.campaign.handout):
        body = Reader(scene, onlooker).html(page.body, page)
        return scene.html("handout", View(key=page.key, title=page.title, body=body, gm=gm))
    return NOTHING
