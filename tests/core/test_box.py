import pytest


@pytest.mark.parametrize(
    ("typed", "logged"),
    [
        ("2d6+1", "GM rolls 2d6+1: 6"),
        ("2D6 + 1 reaction roll", "GM rolls 2d6+1 for reaction roll: 6"),
        ("2d6 to hit", "GM rolls 2d6 for to hit: 5"),
        ("2d6 x 10 gp", "GM rolls 2d6 × 10 for gp: 50"),
        ("/r 2-8", "GM rolls 2d4: 5"),
        ("2-8", "GM rolls 2d4: 5"),
        ("3 goblins ran north", "GM: 3 goblins ran north"),
        ("2 doors, both locked", "GM: 2 doors, both locked"),
    ],
)
def test_the_box_tells_dice_from_notes(table, gm, typed, logged):
    gm.send("box", text=typed, to="everyone", face=[2, 3])
    assert table.log == [logged]


def test_broken_dice_are_refused_and_not_taken_for_a_note(table, gm):
    response = gm.send("box", text="500d6", to="everyone")
    assert (response.status_code, response.text) == (409, "A roll can have at most 200 dice.")
    assert not table.log


def test_a_private_note_is_between_the_gm_and_one_player(table, gm, alex, bea):
    gm.send("box", text="You hear breathing.", to=table.alex.key)
    alex.send("box", text="I pocket the gem.", to=table.bea.key)
    for words in ("You hear breathing.", "I pocket the gem."):
        assert [words in each.open("log").text for each in (gm, alex, bea)] == [True, True, False]


def test_a_note_stays_text(gm):
    gm.send("box", text="<img src=x>{{ 7|add:7 }}", to="everyone")
    assert "&lt;img src=x&gt;{{ 7|add:7 }}" in gm.open("gm").text
