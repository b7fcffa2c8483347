"""An attack that is still waiting follows the foe in it, and lapses once that foe is gone."""

from dataclasses import replace
from typing import Any

from campaign.core.act import Act
from campaign.core.codec import to_data
from campaign.core.events import DEED_SETTLED, on
from campaign.core.models import Entry
from campaign.core.registry import Phase, step
from campaign.fights.foe_attack import BLOWS, attacker_of, can_land, foe_attack_in
from campaign.fights.stakes import ATTACK, DEFENSE, attack_on, defense_against
from campaign.play import rolls
from campaign.play.targets import visible_targets
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, prompts_of_kind, subject


@step(Phase.CONSEQUENCES)
def follow_the_foe(act: Act) -> None:
    for prompt in prompts_of_kind(act, *BLOWS):
        _follow_attacker(act, prompt)
    for prompt in prompts_of_kind(act, Waiting.PENDING):
        stakes = prompt.data["stakes"]
        if stakes["kind"] == DEFENSE:
            _follow_attacker(act, prompt)
        elif stakes["kind"] == ATTACK and stakes["terms"]["target"]:
            _follow_target(act, prompt, stakes["terms"]["target"])


@on(DEED_SETTLED)
def note_whom_answers_rest_on(act: Act, head: Entry) -> None:
    """Or undoing an answer would bring back a prompt about a foe who has gone since."""
    for write in act.capture.writes:
        if write["model"] == Prompt._meta.label_lower and (before := write["before"]):
            act.involve(*(Creature(key=key) for key in _named_in(before["data"]) if key))


def _named_in(data: dict[str, Any]) -> list[str]:
    terms = data.get("stakes", {}).get("terms", data)
    foes = [terms.get("assault", {}).get("attacker", ""), terms.get("target", "")]
    return [*foes, *data.get("subjects", ()), *data.get("creatures", ()), *data.get("party", ())]


def _follow_attacker(act: Act, prompt: Prompt) -> None:
    foe_attack, target = foe_attack_in(prompt), subject(prompt)
    attacker = attacker_of(act, foe_attack)
    if not attacker or not can_land(act, prompt):
        _lapse(act, prompt, foe_attack.name, target.name)
        return
    renamed = replace(foe_attack, name=attacker.name, public_name=attacker.public_name)
    if renamed == foe_attack:
        return
    changes = {"assault": to_data(renamed)}
    if prompt.kind == Waiting.PENDING:
        stakes = rolls.pending(prompt)[1]
        changes = {"stakes": to_data(replace(stakes, terms=stakes.terms | changes))}
        changes |= _relabeled(prompt, defense_against(attacker.public_name))
    _rewrite(prompt, changes)


def _follow_target(act: Act, prompt: Prompt, key: str) -> None:
    target = act.get(Creature, key, even_removed=True)
    if target not in visible_targets(act, None):
        _lapse(act, prompt, subject(prompt).name, target.name)
    elif rolls.pending(prompt)[0].trial.label != (label := attack_on(target.public_name)):
        _rewrite(prompt, _relabeled(prompt, label))


def _relabeled(prompt: Prompt, label: str) -> dict[str, object]:
    roll = rolls.pending(prompt)[0]
    return {"roll": to_data(replace(roll, trial=replace(roll.trial, label=label)))}


def _rewrite(prompt: Prompt, changes: dict[str, object]) -> None:
    prompt.data = prompt.data | changes
    prompt.save()


def _lapse(act: Act, prompt: Prompt, attacker: str, target: str) -> None:
    prompt.delete()
    if not subject(prompt).is_dead:
        act.log("fights.lapsed", public=False, attacker=attacker, target=target)
