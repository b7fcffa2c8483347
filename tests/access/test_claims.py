"""A character that has been played goes to a new player only with the GM's leave."""

from importlib import import_module

import pytest
from django.apps import apps

from campaign.accounts.actions.seats import revoke_seat
from campaign.characters.actions.players import hand_over
from campaign.characters.models import Character
from campaign.core.actions.corrections import correct
from campaign.core.actions.undo import undo
from tests.factories import SeatFactory


@pytest.fixture
def cam(table):
    return table.visitor(SeatFactory(campaign=table.campaign, name="Cam"))


@pytest.fixture
def asked(table, cam):
    """Alex has gone, leaving notes, and Cam has asked for Bran."""
    table.set(table.character("bran"), notes="SECRET plan")
    table.do(revoke_seat, table.alex.key)
    cam.send("claim", "bran")


def runs(visitor, key):
    return visitor.open("sheet", key).status_code == 200


def test_a_character_that_nobody_has_played_is_claimed_at_once(cam):
    assert "Play Odo" in cam.open("play").text
    assert cam.send("claim", "odo")["HX-Redirect"].endswith("/play/odo/")
    assert runs(cam, "odo")


@pytest.mark.parametrize(
    "leave",
    [
        lambda table: table.do(revoke_seat, table.alex.key),
        lambda table: table.do(hand_over, "bran", ""),
        lambda table: table.do(correct, Character, "sheetbran", {"player": None}),
    ],
    ids=["revoked", "handed to nobody", "corrected"],
)
def test_a_played_character_is_asked_for_and_not_taken(table, cam, leave):
    leave(table)
    assert "Ask to play Bran" in cam.open("play").text
    page = cam.get(cam.send("claim", "bran")["HX-Redirect"])
    assert "Waiting for the GM to let you play Bran" in page.text
    assert not runs(cam, "bran")


def test_notes_that_outlast_an_undone_claim_need_leave_too(table, alex, cam):
    alex.send("claim", "odo")
    table.do(undo, table.last_deed)
    table.set(table.character("odo"), notes="SECRET plan")
    cam.send("claim", "odo")
    assert not runs(cam, "odo")


def test_the_gm_allows_a_claim(table, gm, cam, asked):
    assert "SECRET" not in cam.open("play").text + cam.send("live", "sheet").text
    screen = gm.open("gm").text
    assert "<b>Cam</b> asks to play" in screen
    assert table.url("allow_claim", "bran", "seatcam") in screen
    gm.send("allow_claim", "bran", "seatcam")
    assert "SECRET plan" in cam.open("sheet", "bran").text
    assert "asks to play" not in gm.open("gm").text


def test_the_gm_refuses_a_claim_and_only_the_claimant_is_told(gm, cam, bea, asked):
    gm.send("drop_claim", "bran", "seatcam")
    told = "The GM does not let Cam play"
    assert (told in cam.open("play").text, told in bea.open("play").text) == (True, False)
    assert not runs(cam, "bran")


def test_a_late_allow_does_not_go_to_the_next_to_ask(gm, cam, bea, asked):
    assert "Cam has already asked" in bea.send("claim", "bran").text
    cam.send("drop_claim", "bran", "seatcam")
    bea.send("claim", "bran")
    assert "taken back" in gm.send("allow_claim", "bran", "seatcam").text
    assert (runs(cam, "bran"), runs(bea, "bran")) == (False, False)


def test_a_revoked_seats_claim_goes_with_it(table, gm, bea, asked):
    table.do(revoke_seat, "seatcam")
    assert "asks to play" not in gm.open("gm").text
    assert bea.send("claim", "bran").status_code == 200


@pytest.mark.parametrize("state", ["draft", "benched", "hidden"])
def test_what_is_not_offered_cannot_be_claimed(table, cam, state):
    if state == "hidden":
        table.set(table.creature("odo"), apart="Scouts", veiled=True)
    else:
        table.set(table.character("odo"), status=state)
    assert "Play Odo" not in cam.open("play").text
    assert cam.send("claim", "odo").status_code == 409


def test_an_upgrade_marks_those_that_have_or_had_a_player(table):
    table.do(hand_over, "mira", "")
    Character.objects.update(played=False)
    migration = import_module("campaign.characters.migrations.0002_claims_flames_and_mastery")
    migration.mark_the_played(apps, None)
    assert [table.character(key).played for key in ("bran", "mira", "odo")] == [True, True, False]
