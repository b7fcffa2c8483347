"""Random runs of real actions, which can be played again."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from random import Random

from django.apps import apps

from campaign.adventures.actions.writing import add_adventure
from campaign.core.act import Tap
from campaign.core.models import Record
from campaign.core.perform import perform
from campaign.core.undo import standing
from campaign.sessions.actions.start_and_end import start_session
from campaign.tabletop.models import Creature
from rules.refusal import Refusal
from tests.adventures.keyed import the_same_mill
from tests.house_rules.in_force import put_in_force
from tests.properties.moves import COMMON, MOVES
from tests.support.table import Table
from tests.town.moves import a_faction

PRESETS = ("grit_and_wounds", "cyclopedia_house", "grit_and_wounds", "dorms", "bx")


class NothingToPick(Exception):
    pass


@dataclass
class Step:
    action: object
    args: tuple
    kwargs: dict
    seed: float
    deed: str = ""

    def play(self, table):
        tap = Tap(table.campaign, table.gm, chance=Random(self.seed))
        perform(tap, self.action, *self.args, **self.kwargs)

    def __repr__(self):
        return f"{self.action.__name__}{self.args}{self.kwargs or ''}"


def new_table(seed):
    table = Table(PRESETS[seed % len(PRESETS)])
    if seed % 3 != 1:
        put_in_force(table)
    a_faction(table)
    Step(start_session, (date(2030, 1, 1),), {}, seed).play(table)
    if seed % 2 == 0:
        Step(add_adventure, (the_same_mill(),), {}, seed + 0.5).play(table)
    return table


class World:
    common = tuple((action, MOVES[action]) for action in COMMON)

    def __init__(self, seed, table=None):
        self.chance = Random(seed)
        self.table = table or new_table(seed)

    def pick(self, *choices):
        if not choices:
            raise NothingToPick
        return self.chance.choice(choices)

    def row(self, model, **filters):
        return self.pick(*(row.key for row in self.table.all(model, **filters)))

    def entry(self, kind):
        entries = self.table.campaign.entries.filter(kind=kind).order_by("pk")
        return self.pick(*entries.values_list("key", flat=True))

    @property
    def maybe(self):
        return self.pick(True, False)

    @property
    def who(self):
        return self.row(Creature, removed=False)

    @property
    def some(self):
        return sorted({self.who for _ in range(self.pick(1, 1, 1, 2))})

    @property
    def now(self):
        return self.table.game.now

    def step(self, moves=()):
        """Try actions until one goes through and is logged."""
        while True:
            step = self.make_up(*self.pick(*moves or (*MOVES.items(), *self.common)))
            if step and self.goes_through(step):
                return step

    def insist_on(self, action, move, tries=60):
        """Try it with each different set of arguments that the move comes up with."""
        tried = set()
        for _ in range(tries):
            luck = self.chance.getstate()
            if (step := self.make_up(action, move)) and repr(step) not in tried:
                tried.add(repr(step))
                if self.goes_through(step):
                    return step
            if self.chance.getstate() == luck:
                break  # There was nothing to choose from.
        return None

    def make_up(self, action, move):
        try:
            return Step(action, *move(self), seed=self.chance.random())
        except (NothingToPick, Refusal):
            return None

    def goes_through(self, step):
        entries = self.table.campaign.entries
        before = entries.count()
        try:
            step.play(self.table)
        except Refusal:
            return False
        if entries.count() == before:
            return False
        deed = entries.latest("pk").deed
        step.deed = deed if standing(self.table.campaign).filter(entry__key=deed) else ""
        return True


def stored_state(table):
    """What undo restores of every game row, in order, with keys in place of database ids."""

    keys = cache(lambda model: dict(model._base_manager.values_list("pk", "key")))

    def value(row, field):
        held = getattr(row, field.attname)
        return keys(field.related_model)[held] if field.is_relation and held else held

    def rows_of(model):
        # Its words follow its prose, and a ruling keeps its date when the clock goes back.
        left_out = {"id", "campaign", "words", "gm_words", "moment", *model.outside_undo()}
        fields = [field for field in model._meta.fields if field.name not in left_out]
        return [{field.name: value(row, field) for field in fields} for row in table.all(model)]

    return {each.__name__: rows_of(each) for each in apps.get_models() if issubclass(each, Record)}
