import pytest

from rules.adventures.references import Directory, references
from rules.adventures.wanderers import wandering_tables


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("The guard in #12 stabs.", ["12"]),
        ("It is greasy, see 4.", ["4"]),
        ("A door leads to **3**.", ["3"]),
        ("The bell rings in **3** and wakes them.", ["3"]),
        ("Noise carries to rooms 4, 5a and B2.", ["4", "5a", "B2"]),
        ("The road runs to hex 03.04.", ["03.04"]),
        ("North to [[7 Vault]]", ["7"]),
        ("**3** orcs see 4 goblins.", []),
        ("The ledge leads to 120 gp, in a room 20' wide.", []),
        ("A level 3 cleric. Room 4, 3 orcs.", ["4"]),
        ("The door opens on 1-2. Stairs go down to 30 feet.", []),
    ],
)
def test_what_names_a_room(text, numbers):
    assert [each.number for each in references(text)] == numbers


def test_each_way_is_read_from_its_own_clause():
    text = "A secret door north leads to 5, and stairs go down to Level 2, room 4. See 9."
    assert [(r.number, r.level, r.side, r.is_a_way, r.is_secret) for r in references(text)] == [
        ("5", None, "north", True, True),
        ("4", 2, "down", True, False),
        ("9", None, "", False, False),
    ]


def test_a_number_means_this_levels_room_unless_it_says_otherwise():
    directory = Directory(
        [("Level 1", {"1": "gate", "16-17": "cells"}), ("Level 2", {"1": "crypt", "9": "well"})]
    )
    text = "See #1, #17 and #9. See room 1 on level 2. See #40. See level 3, room 1."
    found = [directory.find(each, 0) for each in references(text)]
    assert found == ["gate", "cells", "well", "crypt", None, None]


def test_a_wandering_table_is_the_rows_under_its_heading():
    text = "Rumors\n1. a\n2. b\n3. c\n\n"
    text += "**Wandering monsters:**\nRoll d4.\n1-2 rats\n3 bats\n4 a cat\nEnd"
    assert list(wandering_tables("Notes", text)) == [
        ("Wandering monsters", "1-2 rats\n3 bats\n4 a cat")
    ]


def test_a_key_in_two_parts_can_be_referred_to():
    directory = Directory([("Level 1", {"1-2": "hall", "1.3": "pit", "13": "well"})])
    found = references("See area 1-2. A shaft drops to room 1.3, not to room 1.2.")
    assert [directory.find(each, 0) for each in found] == ["hall", "pit", None]
