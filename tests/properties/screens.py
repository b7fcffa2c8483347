"""Every screen, kept up to date by its partials, against the same screen drawn afresh."""

from campaign.characters.models import Character
from campaign.journal.models import Page
from campaign.screens.catalog import SCREENS, Viewer
from campaign.screens.live.drawing import ScreenRenderer, Subscription
from campaign.screens.live.swaps import swaps
from tests.support.partials import apply


class OpenScreens:
    def __init__(self, table):
        self.table, self.renderer = table, ScreenRenderer(table.campaign.pk)
        self.sent, self.pages = {}, {}

    def follow(self):
        """Call it before an action too, so that there is something to go stale."""
        drawn = self.renderer.draw(self._subscriptions())
        for each, panels in drawn.items():
            if panels is None:
                self.pages[each] = None
            else:
                page = self.pages[each] = self.pages.get(each) or {}
                apply(page, swaps(self.sent.get(each) or {}, panels))
        self.sent = drawn
        return drawn

    def stale(self):
        """The panels that differ: whose, which, what is shown and what should be."""
        fresh = ScreenRenderer(self.table.campaign.pk).draw(self.follow())
        assert [each for each in fresh if (fresh[each] is None) != (not self.pages[each])] == []
        return [
            (each.viewer, name, self.pages[each][name], html)
            for each, panels in fresh.items()
            for name, html in (panels or {}).items()
            if self.pages[each][name] != html
        ]

    def _subscriptions(self):
        campaign, table = self.table.campaign, self.table
        characters = Character.objects.filter(campaign=campaign)
        keys = ["", *characters.values_list("creature__key", flat=True)]
        subjects = dict.fromkeys(("play", "sheet", "gear", "draft"), keys)
        subjects["page"] = Page.objects.filter(campaign=campaign).values_list("key", flat=True)[:2]
        seats = campaign.seats.filter(pk__in=[table.gm.pk, table.alex.pk, table.display.pk])
        return [
            Subscription(Viewer(seat.key, name, subject), seat.pk, seat.token, False)
            for seat in seats
            for name, screen in SCREENS.items()
            if seat.role in screen.roles
            for subject in subjects.get(name, [""])
        ]
