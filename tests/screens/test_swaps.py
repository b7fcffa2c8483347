from itertools import permutations

from campaign.screens.live.swaps import swaps
from campaign.screens.rendering import View, render
from tests.support.partials import apply, swaps_in


def timers(keys, changed=""):
    views = [View(key=key, icon="flame", label=key * (1 + (key == changed))) for key in keys]
    lines = tuple(render("c", "gm/timer", view, None, is_part=True) for view in views)
    return {"timers": render("c", "gm/timers", lines, None)}


def test_the_swaps_turn_any_list_into_any_other():
    orders = [keys for size in range(4) for keys in permutations("abc", size)]
    for old, new in permutations([timers(keys, one) for keys in orders for one in ("", "a")], 2):
        page = dict(old)
        apply(page, swaps(old, new))
        assert page == new


def test_one_timer_is_sent_without_the_others():
    ((style, target, _),) = swaps_in(swaps(timers("abc"), timers("abc", changed="b")))
    assert (style, target) == ("outerMorph", ["timers", "timer-b"])
