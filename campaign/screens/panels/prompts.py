"""What each kind of prompt's card may say. Its template is screens/prompts/KIND.html."""

from collections.abc import Callable

from campaign.characters.party import character_of
from campaign.fights.actions.aftermath import gains_by_rest
from campaign.fights.foe_attack import foe_attack_in, is_next
from campaign.house_rules.actions.dropping import fate_in
from campaign.play import rolls
from campaign.play.offers import needs_help
from campaign.play.trials import ticked_on, trial_for
from campaign.screens.panels.ailments import wound_toggles
from campaign.screens.panels.party import sheet_as_seen
from campaign.screens.panels.rule_play import question
from campaign.screens.rendering import View
from campaign.screens.scene import Scene
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.prompts import Waiting, subject
from rules import defense
from rules.statblocks.encounters import names_exactly


def _asked(scene: Scene, prompt: Prompt, gm: bool) -> View:
    creature, ask, ticked = subject(prompt), rolls.asked(prompt), ticked_on(prompt)
    trial = trial_for(scene, creature, ask, ticked)
    return View(
        why=ask.why,
        trial=trial if gm else trial.as_players_know_it(),
        wounds=wound_toggles(scene, creature),
        ticked=ticked.wounds,
        damage=ask.stakes.terms.get("full"),
        damage_if_saved=ask.stakes.terms.get("saved"),
        condition=ask.stakes.terms.get("condition") if gm else "",
    )


def _pending(scene: Scene, prompt: Prompt, gm: bool) -> View:
    roll = rolls.pending(prompt)[0]
    if gm:
        return View(roll=roll, would="would succeed" if roll.succeeds else "would fail")
    return View(roll=roll.as_players_know_it(), would="")


def _wound_roll(scene: Scene, prompt: Prompt, gm: bool) -> View:
    fate, earlier = fate_in(prompt), subject(prompt).wound_rolls
    return View(
        rule=fate.title if fate else "", earlier_rolls=-earlier, modifier=prompt.data["modifier"]
    )


def _blow(scene: Scene, prompt: Prompt, gm: bool) -> View:
    foe_attack = foe_attack_in(prompt)
    return View(foe=foe_attack.name if gm else foe_attack.public_name)


def _attacked(scene: Scene, prompt: Prompt, gm: bool) -> View:
    creature, onslaught = subject(prompt), foe_attack_in(prompt).onslaught
    character = character_of(scene, creature)
    guards = defense.guards(sheet_as_seen(scene, character, gm), onslaught) if character else ()
    return View(
        _blow(scene, prompt, gm),
        rating=onslaught.rating if gm else None,
        at_the_head=onslaught.at_the_head,
        guards=guards,
        wounds=wound_toggles(scene, creature),
        waits=not is_next(scene, prompt),
    )


def _aftermath(scene: Scene, prompt: Prompt, gm: bool) -> View:
    party = [each for each in scene.all(Creature) if each.key in prompt.data["party"]]
    hurt = [c for c in party if c.key in prompt.data["lost"] and not Health(scene, c).nursing]
    return View(
        resting=", ".join(each.name for each in hurt if gains_by_rest(Health(scene, each))),
        fallen=tuple((c.key, c.name) for c in party if needs_help(Health(scene, c))),
    )


def _encounter(scene: Scene, prompt: Prompt, gm: bool) -> View:
    data = prompt.data
    known = bool(data["monster"]) and names_exactly(data["text"], data["monster"]["name"])
    return View(source=data["source"], text=data["text"], known=known)


def _bills(scene: Scene, prompt: Prompt, gm: bool) -> View:
    bills = prompt.data["bills"]
    return View(bills=tuple(map(View, bills)), total=sum(bill["copper"] for bill in bills))


_ABOUT: dict[str, Callable[[Scene, Prompt, bool], View]] = {
    Waiting.ASKED: _asked,
    Waiting.PENDING: _pending,
    Waiting.WOUND_ROLL: _wound_roll,
    Waiting.ATTACKED: _attacked,
    Waiting.SUNDER: _blow,
    Waiting.DAMAGE: _blow,
    Waiting.AFTERMATH: _aftermath,
    Waiting.ENCOUNTER: _encounter,
    Waiting.BILLS: _bills,
    Waiting.RULE: question,
}


def about(scene: Scene, prompt: Prompt, gm: bool) -> View:
    """A kind with no view of its own shows the GM what it stores, and players none of it."""
    if prompt.kind in _ABOUT:
        return _ABOUT[prompt.kind](scene, prompt, gm)
    stored = prompt.data if gm else {}
    return View({k: tuple(v) if isinstance(v, list) else v for k, v in stored.items()})
