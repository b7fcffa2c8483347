import pytest

from campaign.core.folding import fold


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("ÉOWYN", "eowyn"),
        ("E\N{COMBINING ACUTE ACCENT}owyn", "eowyn"),
        ("Æthelstan of Straße", "aethelstan of strasse"),
        ("Bjørn’s\N{NO-BREAK SPACE} inn\n", "bjorn's inn"),
        ("İlyas", "ilyas"),
        ("Дракон", "дракон"),
    ],
)
def test_folding(text, folded):
    assert fold(text) == folded
