import pytest

from campaign.core.events import Event, on, place_of
from campaign.core.registry import STEPS


def listener_in(module, heard):
    def listener(act, word):
        heard.append((module, word))

    listener.__module__ = module
    return listener


def test_every_listener_to_one_kind_is_told():
    spoken, heard = Event(kind=len), []
    on(spoken, 2)(listener_in("first", heard))
    on(spoken, 2, 3)(listener_in("second", heard))
    on(spoken)(listener_in("third", heard))
    for word in ("ah", "oho", "alas"):
        spoken.announce(None, word)
    assert [module for module, word in heard if word == "ah"] == ["first", "second", "third"]
    assert heard[3:] == [("second", "oho"), ("third", "oho"), ("third", "alas")]
    assert spoken.kinds == {2, 3}


@pytest.mark.parametrize("imported", [list, reversed, sorted])
def test_listeners_go_by_app_and_then_by_file_however_they_were_imported(imported):
    modules = [
        "campaign.tabletop.actions.wounds",
        "campaign.play.actions.dying",
        "campaign.play.actions.harm",
        "campaign.fights.actions.attacks",
    ]
    spoken, heard = Event(), []
    for module in imported(modules):
        on(spoken)(listener_in(module, heard))
    spoken.announce(None, "ah")
    assert [module for module, _ in heard] == modules


def test_steps_go_by_phase_and_then_in_the_same_order():
    places = [(phase, place_of(step), step.__code__.co_firstlineno) for phase, step in STEPS]
    assert places == sorted(places)
