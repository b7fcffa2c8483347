"""A campaign with a fixed cast, and short ways to act on it and look at it.

Alex runs Bran, Bea runs Mira, and Odo has no player. Each is a first-level fighter with
10 HP and 10 in every score, whose key is the name in lowercase.
"""

from dataclasses import replace
from datetime import date

from django.http import HttpResponse
from django.test import Client
from django.urls import reverse

from campaign.characters.models import Character
from campaign.core.act import Tap
from campaign.core.capture import unrecorded
from campaign.core.codec import to_data
from campaign.core.log import entry_summary
from campaign.core.models import Campaign, Game, Role
from campaign.core.perform import perform
from campaign.core.records import Records
from campaign.core.undo import standing
from campaign.journeys.models import Expedition
from campaign.sessions.actions.start_and_end import start_session
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt
from rules.options import PRESETS
from tests import factories
from tests.support.forms import shown_in


class Table:
    def __init__(self, preset="grit_and_wounds", **options):
        self.campaign = campaign = factories.CampaignFactory()
        rules = replace(PRESETS[preset].rules, **{"upkeep": 0, **options})
        factories.GameFactory(campaign=campaign, preset=preset, options=to_data(rules))
        self.gm = factories.SeatFactory(campaign=campaign, name="GM", role=Role.GM)
        self.alex = factories.SeatFactory(campaign=campaign, name="Alex")
        self.bea = factories.SeatFactory(campaign=campaign, name="Bea")
        self.display = factories.SeatFactory(campaign=campaign, name="TV", role=Role.DISPLAY)
        for name, player in (("Bran", self.alex), ("Mira", self.bea), ("Odo", None)):
            factories.CharacterFactory(campaign=campaign, creature__name=name, player=player)

    @classmethod
    def around(cls, campaign):
        """A campaign that is already there, such as a restored one."""
        table, seats = cls.__new__(cls), campaign.seats.order_by("pk")
        table.campaign = campaign
        table.gm, table.display = seats.filter(role="gm")[0], seats.filter(role="display")[0]
        table.alex, table.bea = seats.filter(role="player")[:2]
        return table

    def do(self, action, *args, by=None, dice=None, **kwargs):
        tap = Tap(self.campaign, by or self.gm, faces=None if dice is None else tuple(dice))
        return perform(tap, action, *args, **kwargs)

    def in_session(self):
        self.do(start_session, date(2030, 1, 1))
        return self

    def in_a_dungeon(self):
        """With no wandering check or rest to come due."""
        self.set(Expedition(campaign=self.campaign), delving=True)
        return self

    def set(self, row, **values):
        """Arrange a row directly, with no action and no log."""
        for name, value in values.items():
            setattr(row, name, value)
        with unrecorded():
            row.save()
        # Or a running server would go on with the table as it last read it.
        stored = Campaign.objects.get(pk=self.campaign.pk)
        stored.version += 1
        stored.table_versions[row._meta.label_lower] = stored.version
        stored.save()

    def give(self, key, name, **values):
        return factories.ItemFactory(character=self.character(key), name=name, **values)

    def all(self, model, **filters):
        return list(model.objects.filter(campaign=self.campaign, **filters).order_by("pk"))

    def one(self, model, **filters):
        return model.objects.get(campaign=self.campaign, **filters)

    @property
    def game(self):
        return self.one(Game)

    @property
    def records(self):
        return Records(self.campaign)

    def creature(self, key):
        return self.one(Creature, key=key)

    def character(self, key):
        return self.one(Character, creature__key=key)

    def health(self, key):
        records = self.records
        return Health(records, records.get(Creature, key))

    def vitals(self, key):
        creature = self.creature(key)
        return creature.hp, creature.state

    def prompts(self, key=None):
        return self.all(Prompt, **({"creature__key": key} if key else {}))

    def prompt(self, key):
        return self.prompts(key)[0].key

    @property
    def last_deed(self):
        return standing(self.campaign).latest("version").entry.key

    @property
    def log(self):
        return [entry_summary(entry) for entry in self.campaign.entries.order_by("pk")]

    def url(self, name, *args):
        return reverse(name, args=[self.campaign.key, *args])

    def visitor(self, seat):
        return Visitor(self, seat)


class Visitor(Client):
    """A browser holding one seat, or none, that asks for routes by name as htmx would."""

    def __init__(self, table, seat):
        super().__init__(headers={"HX-Request": "true"})
        self.table = table
        if seat:
            self.post(seat.link)

    def open(self, name, /, *args, **query):
        return self.get(self.table.url(name, *args), query)

    def generic(self, *args, **kwargs):
        response = super().generic(*args, **kwargs)
        if response.status_code == 303:
            return self.get(response.url)
        if response.streaming and "zip" in response["Content-Type"]:
            return HttpResponse(b"".join(response), headers=response.headers)
        return response

    def send(self, name, /, *args, **data):
        return self.post(self.table.url(name, *args), data)

    def edit(self, name, /, *args, **changes):
        """Open a form, change some of it, and send it."""
        return self.send(name, *args, **shown_in(self.open(name, *args)) | changes)
