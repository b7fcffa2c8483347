import re

import pytest
from django.apps import apps
from django.db import IntegrityError

from campaign.core import perform
from campaign.core import undo as restoring
from campaign.core.actions.corrections import remove
from campaign.core.actions.notes import jot
from campaign.core.actions.undo import TakesMore, redo, undo
from campaign.core.apps import forget_undo
from campaign.core.models import UndoRecord
from campaign.play.actions import wound_rolls
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage
from campaign.tabletop.actions.timers import add_timer
from campaign.tabletop.models import Creature, Timer, Wound
from rules.refusal import Refusal
from tests.support.forms import shown_in


def hit(table, key, amount):
    table.do(damage, [key], str(amount))
    return table.last_deed


def hit_points(table):
    return [table.creature(key).hp for key in ("bran", "mira")]


def test_other_peoples_unrelated_actions_stand(table):
    first = hit(table, "bran", 3)
    hit(table, "mira", 4)
    table.do(undo, first)
    assert hit_points(table) == [10, 6]


def test_later_entries_about_the_same_creature_go_too_once_the_gm_agrees(table, gm):
    first = hit(table, "bran", 3)
    hit(table, "bran", 2)
    question = gm.send("undo", first)
    assert "takes 2" in question.text
    assert hit_points(table) == [5, 10]
    gm.send("undo", first, **shown_in(question))
    assert hit_points(table) == [10, 10]


def test_undoing_a_clock_move_takes_everything_after_it_but_notes(table):
    table.do(pass_time, 1)
    move = table.last_deed
    later = hit(table, "mira", 4)
    table.do(jot, "The door is oak.")
    assert table.do(undo, move, [later]) == [move, later]


def test_restoring_an_overdue_timer_takes_the_clock_move_that_passed_it(table):
    table.do(add_timer, "Fuse", 5)
    table.do(remove, Timer, table.one(Timer).key)
    removal = table.last_deed
    table.do(pass_time, 4)
    table.do(pass_time, 1)
    with pytest.raises(TakesMore) as more:
        table.do(undo, removal)
    assert [deed.entry.key for deed in more.value.deeds] == [removal, table.last_deed]


def test_undoing_a_death_reopens_its_prompt_and_withdraws_revenge(table):
    hit(table, "bran", 10)
    prompt = table.prompt("bran")
    table.do(wound_rolls.roll_wound, prompt, dice=[1])
    table.do(undo, table.last_deed)
    assert (table.prompt("bran"), table.character("bran").revenge_for) == (prompt, None)


def test_the_button_names_the_newest_change_and_undone_entries_are_struck(table, gm):
    hit(table, "bran", 3)
    second = hit(table, "mira", 4)
    table.do(jot, "Ouch.")
    assert "Undo: Mira takes 4" in gm.open("gm").text
    gm.send("undo", second)
    page = gm.open("gm").text
    assert "Undo: Bran takes 3" in page
    assert "<s><b>Mira</b> takes 4" in page


def test_redo_is_offered_only_until_the_game_changes(table):
    table.do(undo, hit(table, "bran", 3))
    table.do(redo, table.campaign.entries.last().key)
    assert hit_points(table) == [7, 10]
    table.do(undo, table.last_deed)
    undone = table.campaign.entries.last().key
    hit(table, "mira", 1)
    with pytest.raises(Refusal, match="cannot be redone"):
        table.do(redo, undone)


def test_an_undo_that_a_constraint_refuses_offers_everything_after_it(table, gm, monkeypatch):
    first = hit(table, "bran", 3)
    hit(table, "mira", 4)
    with monkeypatch.context() as patch:
        patch.setattr(restoring, "_restore", lambda *_: (_ for _ in ()).throw(IntegrityError))
        offer = gm.send("undo", first)
    assert hit_points(table) == [7, 6]
    gm.send("undo", first, **shown_in(offer))
    assert hit_points(table) == [10, 10]


def test_old_entries_stay_readable_and_cannot_be_undone(table, monkeypatch):
    monkeypatch.setattr(perform, "UNDO_DEPTH", 2)
    monkeypatch.setattr(perform, "PRUNE_EVERY", 1)
    first, *_ = [hit(table, "bran", 1) for _ in range(3)]
    with pytest.raises(Refusal, match="too old"):
        table.do(undo, first)
    assert len(table.log) == 3


def test_only_a_real_migration_clears_undo_data(table):
    hit(table, "bran", 1)
    forget_undo(apps=apps, plan=[], using="default")
    assert UndoRecord.objects.exists()
    forget_undo(apps=apps, plan=["a migration"], using="default")
    assert not UndoRecord.objects.exists()


def press_redo(gm):
    gm.post(re.search(r'id="redo" hx-post="([^"]+)"', gm.open("gm").text)[1])


def test_each_of_several_undos_can_be_redone(table, gm):
    for deed in reversed([hit(table, "bran", 3), hit(table, "mira", 4), hit(table, "bran", 1)]):
        gm.send("undo", deed)
    for expected in ([7, 10], [7, 6], [6, 6]):
        press_redo(gm)
        assert hit_points(table) == expected
    assert 'id="redo"' not in gm.open("gm").text


def test_notes_dice_and_rulings_leave_redo_on_offer(table, gm, alex):
    gm.send("undo", hit(table, "bran", 3))
    alex.send("box", text="Phew.", to="everyone")
    alex.send("box", text="2d6", to="everyone")
    gm.send("box", text="ruling: Traps reset.", to="everyone")
    press_redo(gm)
    assert hit_points(table) == [7, 10]


def test_an_undo_that_play_has_overtaken_is_not_offered_after_a_redo(table, gm):
    gm.send("undo", hit(table, "bran", 3))
    gm.send("undo", hit(table, "bran", 1))
    press_redo(gm)
    assert hit_points(table) == [9, 10]
    assert 'id="redo"' not in gm.open("gm").text


@pytest.mark.parametrize("is_new", [False, True])
def test_a_row_saved_before_the_parent_that_it_is_then_given(table, monkeypatch, is_new):
    def give_a_parent(act):
        timer = Timer(kind="custom", started=0, due=10**6) if is_new else act.all(Timer)[0]
        timer.label = "Mending"
        timer.save()
        wound = Wound(creature=act.get(Creature, "bran"), name="Cut")
        wound.save()
        timer.wound = wound
        timer.save()
        act.log("core.removal", what="A test")

    def timers():
        return [(timer.label, timer.wound and timer.wound.name) for timer in table.all(Timer)]

    monkeypatch.setattr(perform, "ACTIONS", {*perform.ACTIONS, give_a_parent})
    table.do(add_timer, "Patrol", 600)
    before = timers()
    table.do(give_a_parent)
    after = timers()
    assert after[-1] == ("Mending", "Cut")

    table.do(undo, table.last_deed)
    assert (timers(), table.all(Wound)) == (before, [])
    table.do(redo, restoring.next_redo(table.campaign).entry.key)
    assert timers() == after
