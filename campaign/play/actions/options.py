from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from campaign.core.act import Act
from campaign.core.codec import to_data
from campaign.core.registry import action
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from rules.options import PRESETS, Ruleset, describe_option
from rules.refusal import Refusal


@action
def change_options(act: Act, values: Mapping[str, Any]) -> None:
    _adopt(act, replace(act.rules, **values))


@action
def apply_preset(act: Act, preset: str) -> None:
    act.game.preset = preset
    _adopt(act, PRESETS[preset].rules, preset=PRESETS[preset].name)


def _adopt(act: Act, new: Ruleset, preset: str = "") -> None:
    old = act.rules
    if (old.zero_hp, old.dying_clock) != (new.zero_hp, new.dying_clock):
        _refuse_while_anyone_is_dying(act)
    changes = [
        {"field": option.metadata["label"], "after": describe_option(option, new)}
        for option in fields(Ruleset)
        if getattr(old, option.name) != getattr(new, option.name)
    ]
    if changes or preset:
        act.game.options = to_data(new)
        act.game.save()
        act.involve(*act.all(Creature))
        act.log("play.options", changes=changes, preset=preset)


def _refuse_while_anyone_is_dying(act: Act) -> None:
    for creature in act.all(Creature):
        if Health(act, creature).is_at_deaths_door:
            raise Refusal(f"The 0 HP rule cannot change while {creature} is at death's door.")
