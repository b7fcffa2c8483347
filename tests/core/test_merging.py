import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.core.merging import Edit, TooLong, merge

texts = st.lists(st.sampled_from("abcdefg"), max_size=12).map("\n".join)


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "merged"),
    [
        ("a b c", "A b c", "a b C", "A b C"),
        ("a b c", "a B c", "A b c", "A B c"),
        ("a b c", "a X c", "a Y c", "a X Y c"),
        ("a b c", "a c", "a b c d", "a c d"),
        ("a b", "a B", "a x b", "a x B"),
        ("a", "a x", "a y", "a x y"),
        ("a - b - c", "a - B - c", "x - a - b", "x - a - B"),
        ("x x x x x", "x y x x x", "x x x z x", "x y x z x"),
        ("a", "a x y", "a y", "a x y"),
    ],
)
def test_both_peoples_changes_are_kept(base, theirs, mine, merged):
    assert (
        merge(*(text.replace(" ", "\n") for text in (base, theirs, mine))).split() == merged.split()
    )


@given(texts, texts)
def test_one_change_or_the_same_change_twice_is_just_that_change(base, text):
    assert merge(base, base, text) == merge(base, text, base) == merge(base, text, text) == text


@given(texts, texts, texts)
def test_no_new_line_is_lost(base, theirs, mine):
    assert {*theirs, *mine} - {*base, "\n"} <= set(merge(base, theirs, mine))


def test_a_merge_that_could_not_be_saved_again_is_refused():
    with pytest.raises(TooLong, match="Take out 3,"):
        Edit("a", "a\nmine!").onto("a\nyours", 10)
