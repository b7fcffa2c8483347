import pytest

from rules.coins import describe_coins, read_coins
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "coins"),
    [
        ("35", "35 gp"),
        ("35GP 12sp", "35 gp, 12 sp"),
        ("1,200 gold pieces and 3 copper", "1,200 gp, 3 cp"),
        ("2.5 gp", "2 gp, 5 sp"),
        ("1 pp; 2 ep", "1 pp, 2 ep"),
    ],
)
def test_coins_as_people_type_them(text, coins):
    assert describe_coins(read_coins(text)) == coins


@pytest.mark.parametrize("text", ["lots", "-5 gp", "12 gp 4", "0.5 cp", "1.200 gp"])
def test_unclear_amounts_are_refused(text):
    with pytest.raises(Refusal):
        read_coins(text)
