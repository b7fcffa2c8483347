"""Random play, checked after every action. TENFOOT_TEST_SEEDS=200 makes the search longer."""

from functools import cache, partial
from io import BytesIO
from itertools import chain, cycle

import pytest
from django.db import transaction

from campaign.archive.restoring import restore
from campaign.characters.actions.coins import deal
from campaign.characters.actions.spells import add_spells
from campaign.characters.models import KnownSpell
from campaign.core.registry import ACTIONS
from campaign.house_rules.actions.tables import roll_table
from campaign.journeys.actions.tables import save_table
from campaign.play.actions.casting import cast
from campaign.play.actions.clock import pass_time
from rules import reference
from rules.time import DAY
from tests.archive.stored import RELEASES
from tests.house_rules.playing import add_rule
from tests.properties import beyond_undo, invariants, moves
from tests.properties.screens import OpenScreens
from tests.properties.secrets import PLANTINGS, given_away, marks_in
from tests.properties.world import World
from tests.support.archives import archive_of
from tests.support.crawling import crawl
from tests.support.slow import seeds
from tests.support.table import Table

pytestmark = pytest.mark.django_db
MOVES = moves.MOVES | beyond_undo.MOVES
EVERYTHING = [*MOVES.items(), *World.common, *PLANTINGS * 5]
SEEDS = seeds(8, quick=[1])
STEPS = 40
# Only these bring coins, charges or written spells into the game, or take them out.
MAKE_OR_SPEND = """
    add_gear add_item buy buy_pack change_item choose_class copy_spell deal drop_item find_treasure
    hire make_up pay_bills read_scroll redo remove sell start_cure take_treasure type_in undo
    use_item
"""
PAGES = ("npcs", "rumors", "calendar", "history", "sessions", "rules", "ledger_csv", "search")


@pytest.fixture(autouse=True)
def odds_worked_out_once(monkeypatch):
    """They follow from the options alone, and the Rules page is drawn afresh at every step."""
    monkeypatch.setattr(reference, "tables_for", cache(reference.tables_for))


def restored(path):
    return Table.around(restore(BytesIO(path.read_bytes())).campaign)


def scenes_of(release):
    return sorted((release / "sqlite").glob("*.zip"))


def between_sessions():
    """What no stored scene has: bills to pay, a missile to fire, a result to tell, a rule off."""
    table = Table(upkeep=1)
    table.do(deal, "stash", {"gp": 99}, "", paying=False)
    table.do(pass_time, 7 * DAY)
    table.do(add_spells, "bran", ["Magic missile"])
    table.do(cast, table.one(KnownSpell).key)
    add_rule(table, "# Swig\nButton for a PC\n[heal 1]", enabled=False)
    table.do(roll_table, table.do(save_table, {"name": "Crypt", "text": "Dust\nA draft"}).key)
    return table


class Watch:
    """Plays a world, and checks it after each action."""

    def __init__(self, world):
        self.world, self.table = world, world.table
        self.player = self.table.visitor(self.table.alex)
        self.display = self.table.visitor(self.table.display)
        self.screens = OpenScreens(self.table)
        self.story, self.shown, self.pages = [], set(), cycle(PAGES)

    def play(self, take_a_step):
        self.screens.follow()
        before = invariants.wealth(self.table)
        if step := take_a_step():
            self.story.append(step)
            if step.action.__name__ not in MAKE_OR_SPEND.split():
                assert invariants.wealth(self.table) == before, self.story
            assert invariants.broken(self.table.records) == [], self.story
            assert self.screens.stale() == [], self.story
            self.shown |= given_away(self.table)
            self.check_for_leaks(
                self.display.send("live", "display"),
                *(self.player.send("live", name) for name in ("play", "gear", "roster", "log")),
                self.player.open(next(self.pages), q="hush"),
            )
        return step

    def check_for_leaks(self, *responses):
        assert {response.status_code for response in responses} <= {200, 409}
        texts = (response.content.decode(errors="ignore") for response in responses)
        assert marks_in(*texts) - self.shown == set(), self.story


def test_every_action_has_a_move():
    assert set(MOVES) == ACTIONS


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_leaked_or_miscounted(seed):
    """Every other run begins with something that the first release stored."""
    old = scenes_of(RELEASES[0])
    watch = Watch(World(seed, restored(old[seed % len(old)]) if seed % 2 else None))
    for _ in range(STEPS):
        watch.play(partial(watch.world.step, EVERYTHING))
    campaign = watch.table.campaign
    pages = crawl(partial(watch.player.get, follow=True), campaign.get_absolute_url(), most=2)
    watch.check_for_leaks(*(response for *_, response in pages))
    assert restore(BytesIO(archive_of(campaign))).campaign.name == campaign.name


@pytest.mark.parametrize("share", range(4))
@pytest.mark.slow
@pytest.mark.one_database
def test_every_action_runs_under_the_same_checks(share):
    """Chance alone would miss some, so each is tried on stored scenes until it goes through."""
    owed = sorted(MOVES, key=lambda action: (action.__module__, action.__name__))[share::4]
    for table in chain([between_sessions()], map(restored, scenes_of(RELEASES[-1]))):
        if not owed:
            break
        watch = Watch(World(share, table))
        for action in list(owed):
            # So that adding one action does not change the luck of the others.
            watch.world.chance.seed(f"{action.__module__}.{action.__name__}")
            with transaction.atomic():
                if watch.play(partial(watch.world.insist_on, action, MOVES[action])):
                    owed.remove(action)
                transaction.set_rollback(True)
    assert [action.__name__ for action in owed] == []
