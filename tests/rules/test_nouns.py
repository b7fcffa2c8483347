import pytest

from rules.nouns import singular

ONE_AND_MANY = """
    imp/imps wasp/wasps fox/foxes sphinx/sphinxes axe/axes ruby/rubies zombie/zombies pixie/pixies
    harpy/harpies thief/thieves wolf/wolves knife/knives topaz/topazes gaze/gazes yeti/yetis
    Caveman/Cavemen cyclops/cyclops triceratops/triceratops fungus/fungus lapis/lapis
"""


@pytest.mark.parametrize("pair", ONE_AND_MANY.split())
def test_one_of_many(pair):
    one, many = pair.split("/")
    assert (singular(many), singular(one)) == (one, one)
