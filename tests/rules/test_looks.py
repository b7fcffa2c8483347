import pytest

from rules.bands import Band
from rules.looks import as_a_name, look_of, one_of, several
from rules.monsters import Attack, Monster


@pytest.mark.parametrize(
    ("look", "many"),
    [
        ("small green man", "Small green men"),
        ("a stooped giant", "Stooped giants"),
        ("man in rags", "Men in rags"),
        ("heap of bones", "Heaps of bones"),
        ("walking bones", "Walking bones"),
        ("gaunt wolf", "Gaunt wolves"),
        ("woman among the trees", "Women among the trees"),
        ("little person", "Little people"),
        ("huge fly", "Huge flies"),
        ("pale human", "Pale humans"),
        ("fat leech", "Fat leeches"),
        ("walking fungus", "Walking funguses"),
        ("toothy fish", "Toothy fish"),
    ],
)
def test_a_look_names_the_group_and_each_of_them(look, many):
    monster = Monster("Secret", look=look)
    assert several(look_of(Band(monster)), 3) == many
    assert one_of(many, monster) == several(look_of(Band(monster)), 1) == as_a_name(look)


def test_the_gms_own_words_are_counted_by_their_noun():
    assert one_of("Men in rags", Monster("Bandit", look="armed man")) == "Man in rags"


@pytest.mark.parametrize(
    ("attack", "marks", "look"),
    [
        ("bite", {}, "Beast"),
        ("short sword", {}, "Armed stranger"),
        ("weapon", {}, "Creature"),
        ("weapon", {"npc": "ada"}, "Stranger"),
        ("bite", {"ally": True}, "Ally"),
    ],
)
def test_with_no_look_they_go_by_what_they_fight_with(attack, marks, look):
    assert look_of(Band(Monster("Secret", attacks=(Attack(attack),)), **marks)) == look
