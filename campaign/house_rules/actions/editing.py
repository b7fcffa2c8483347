"""Writing house rules, and keeping them in order."""

from collections.abc import Mapping, Sequence
from typing import Any

from campaign.core.access import GM
from campaign.core.act import Act
from campaign.core.actions.corrections import CORRECTING, apply_values
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.registry import action
from campaign.house_rules.models import HouseRule
from campaign.house_rules.sharing import matched, rules_in_order
from campaign.journeys.actions.tables import save_table
from rules.house import library
from rules.house.reading import MOST_RULES, read_rule
from rules.house.sharing import Shared
from rules.refusal import Refusal


@action
def save_rule(act: Act, values: Mapping[str, Any], key: str = "") -> HouseRule:
    rule = act.get(HouseRule, key) if key else _new_rule(act)
    if changes := apply_values(rule, values):
        check_rule(act, rule, set(values))
        rule.save()
        _log(act, rule, "changed" if key else "added", changes=changes if key else [])
    return rule


@on(CORRECTING, HouseRule)
def check_rule(act: Act, rule: HouseRule, changed: set[str]) -> None:
    if "text" in changed:
        read_rule(rule.text)
    if rule.tie and not rule.tied_to:
        raise Refusal(f"Name the {rule.tie} that it is tied to.")


@action
def take_in_rules(act: Act, pasted: Sequence[Shared]) -> list[str]:
    """One that has the title of a rule already here takes its place. Returns their keys."""
    act.log("house_rules.pasted", public=False, titles=[each.title for each in pasted])
    return [_take_in(act, each, old.key if old else "") for each, old in matched(act, pasted)]


def _take_in(act: Act, shared: Shared, key: str) -> str:
    if shared.is_table:
        table = {"name": shared.title, "text": shared.body, "pinned": shared.pinned}
        return save_table(act, table | {"runs_brackets": True}, key).key
    settings = ("text", "enabled", "secret", "tie", "tied_to")
    return save_rule(act, {name: getattr(shared, name) for name in settings}, key).key


@button(GM)
def add_from_library(act: Act, slug: str) -> None:
    entry = library.find(slug, act.rules)
    if any(rule.title == entry.title for rule in act.all(HouseRule)):
        raise Refusal(f"You already have a rule called {entry.title}.")
    save_rule(act, {"text": entry.credited})


@button(GM)
def switch_rule_on(act: Act, key: str) -> None:
    _switch(act, act.get(HouseRule, key), enabled=True)


@button(GM)
def switch_rule_off(act: Act, key: str) -> None:
    _switch(act, act.get(HouseRule, key), enabled=False)


@button(GM)
def move_rule_up(act: Act, key: str) -> None:
    _move(act, act.get(HouseRule, key), -1)


@button(GM)
def move_rule_down(act: Act, key: str) -> None:
    _move(act, act.get(HouseRule, key), 1)


def _new_rule(act: Act) -> HouseRule:
    others = act.all(HouseRule)
    if len(others) >= MOST_RULES:
        raise Refusal(f"A campaign has at most {MOST_RULES} house rules. Remove one first.")
    return HouseRule(position=max((each.position for each in others), default=0))


def _switch(act: Act, rule: HouseRule, *, enabled: bool) -> None:
    if rule.enabled != enabled:
        rule.enabled = enabled
        rule.save()
        _log(act, rule, "switched on" if enabled else "switched off")


def _move(act: Act, rule: HouseRule, by: int) -> None:
    rules = rules_in_order(act)
    if not 0 <= (place := rules.index(rule) + by) < len(rules):
        raise Refusal(f"{rule} is already {'first' if by < 0 else 'last'}.")
    rules.remove(rule)
    rules.insert(place, rule)
    for position, each in enumerate(rules):
        each.position = position
        each.save()
    _log(act, rule, "moved up" if by < 0 else "moved down")


def _log(act: Act, rule: HouseRule, how: str, changes: Sequence[object] = ()) -> None:
    """For the GM alone, since a rule may be made secret later."""
    act.log("house_rules.edited", rule, public=False, title=rule.title, how=how, changes=changes)
