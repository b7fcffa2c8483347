"""Whichever way a panel reads something, it is worked out again when that changes."""

import pytest
from django.db.models import F
from django.utils import timezone

from campaign.characters.models import Character
from campaign.characters.party import find_character
from campaign.core.actions.notes import jot
from campaign.core.models import Campaign, Seat
from campaign.play.actions.harm import damage
from campaign.play.actions.options import change_options
from campaign.screens.rendering import View
from campaign.screens.scene import Scene, remembered
from campaign.tabletop.actions.wounds import add_wound
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer, Wound


@pytest.fixture
def look(table):
    scene = Scene(table.campaign)

    def look(panel, subject=lambda bran: bran):
        with scene.looking(Campaign.objects.get(pk=table.campaign.pk)):
            return panel(scene, subject(find_character(scene, "bran")))

    return look


def hit(table):
    table.do(damage, ["bran"], "1")


def wound(table):
    table.do(add_wound, "bran", "Broken Bone", "chest", 999)


def note(table):
    table.do(jot, "A note.")


def rename(table):
    Seat.objects.filter(pk=table.alex.pk).update(name="Sandy")


@remembered
def inner(scene, bran):
    return len(scene.of(Wound, creature=bran.creature))


READINGS = {
    "a table": (lambda scene, bran: len(scene.all(Wound)), wound),
    "a parent's rows": (lambda scene, bran: len(scene.of(Wound, creature=bran.creature)), wound),
    "another memo": (inner, wound),
    "an argument's foreign key": (lambda scene, bran: bran.creature.hp, hit),
    "a row by key": (lambda scene, bran: scene.get(Creature, "bran").hp, hit),
    "two foreign keys": (
        lambda scene, bran: [t.wound.creature.hp for t in scene.all(Timer) if t.wound],
        hit,
    ),
    "a table's column": (lambda scene, bran: scene.values(Creature, ["hp"]), hit),
    "rows found by their HP": (lambda scene, bran: scene.where(Creature, hp=F("max_hp")), hit),
    "HP that changed with more": (
        lambda scene, bran: scene.get(Creature, "bran").hp,
        lambda table: table.do(damage, ["bran"], "99"),
    ),
    "a query": (lambda scene, bran: scene.campaign.entries.count(), note),
    "a reverse manager": (lambda scene, bran: bran.creature.wound_set.count(), wound),
    "a reverse one-to-one": (
        lambda scene, bran: bran.creature.character.xp,
        lambda table: table.set(table.character("bran"), xp=77),
    ),
    "the seats": (lambda scene, bran: [seat.name for seat in scene.players], rename),
    "a foreign key to a seat": (lambda scene, bran: bran.player.name, rename),
    "who is connected": (
        lambda scene, bran: scene.is_connected(scene.seats[bran.player_id]),
        lambda table: Seat.objects.update(seen_at=timezone.now()),
    ),
    "the campaign": (
        lambda scene, bran: scene.campaign.name,
        lambda table: Campaign.objects.update(name="Another"),
    ),
    "the game": (lambda scene, bran: scene.game.now, lambda table: table.set(table.game, now=9999)),
    "the rules": (
        lambda scene, bran: scene.rules.skill_xp,
        lambda table: table.do(change_options, {"skill_xp": not table.game.rules.skill_xp}),
    ),
}


@pytest.mark.parametrize("way", READINGS)
def test_nothing_that_was_read_goes_stale(table, look, way):
    read, change = READINGS[way]
    panel = remembered(lambda scene, key: read(scene, kept[0]))
    kept = []

    def unnamed(scene, bran):
        """Bran is no argument here, unless that is the way under test."""
        kept[:] = [bran]
        return panel(scene, bran if "argument" in way else "")

    wound(table)
    before = look(unnamed)
    assert look(unnamed) == before
    change(table)
    assert look(unnamed) != before


@pytest.mark.parametrize("wrap", [lambda bran: (bran,), lambda bran: Health(None, bran.creature)])
def test_a_row_inside_an_argument_counts_as_read(table, look, wrap):
    @remembered
    def hp(scene, held):
        return (held[0] if isinstance(held, tuple) else held).creature.hp

    before = look(hp, wrap)
    hit(table)
    assert look(hp, wrap) == before - 1


def test_a_hit_works_out_only_what_shows_the_hp_that_it_changed(table, look):
    built = []
    name = remembered(lambda scene, character: built.append(character.creature.name))
    hp = remembered(lambda scene, each: built.append((each.creature.key, each.creature.hp)))

    def rows(scene, bran):
        return [(name(scene, each), hp(scene, each)) for each in scene.all(Character)]

    look(rows)
    built.clear()
    hit(table)
    look(rows)
    assert built == [("bran", table.character("bran").creature.hp)]


def test_the_log_is_asked_once_for_each_deed(table, look):
    asked = []

    @remembered
    def lines(scene, bran):
        with scene.asking_the_log():
            asked.append(scene.campaign.entries.count())

    look(lines)
    look(lines)
    note(table)
    look(lines)
    assert asked == [asked[0], asked[0] + 1]


def test_a_view_may_not_hold_a_row(look):
    with pytest.raises(TypeError, match="cannot hold a row"):
        look(lambda scene, bran: scene.html("clock", View(now=bran)))
