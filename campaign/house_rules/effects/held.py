"""Changing the hit or the die that set a rule off."""

from dataclasses import replace

from campaign.characters.sheets import sheet_of
from campaign.core.act import Act
from campaign.house_rules.effects.belongings import change_maximum
from campaign.house_rules.effects.dispatch import Inapplicable, a_character, does
from campaign.house_rules.run import Run, tell
from campaign.play.hits import damage_of
from rules.advancement import from_faces
from rules.house import happenings as h
from rules.house.facts import Event
from rules.sums import Modifier, nonzero


@does(h.SetDamage)
def set_damage(act: Act, run: Run, effect: h.SetDamage) -> None:
    if not (run.held and (hit := run.held.hit)):
        raise Inapplicable("There is no blow to change.")
    amount = effect.amount
    if amount.total <= 0:
        hit = replace(hit, stopped=True)
        tell(act, run, "stopped", hit.target)
    elif hit.rolled:
        by = Modifier(run.title, amount.total - damage_of(hit, act.rules).total, run.secret)
        hit = replace(hit, changes=hit.changes + nonzero([by]), stopped=False)
        if amount.dice:
            tell(act, run, "said", run.who, label="damage", rolled=amount)
    run.held = replace(run.held, hit=hit)


@does(h.SetRoll)
def set_roll(act: Act, run: Run, effect: h.SetRoll) -> None:
    if run.event == Event.ROLLS_HP:
        _set_hit_die(act, run, effect)
        return
    if not (run.held and (roll := run.held.roll)):
        raise Inapplicable("There is no roll to change.")
    shown, thrown = effect.face.total, effect.face.dice
    kept = next((die for die in thrown if die.face == shown), None)
    die = replace(kept, dropped=False) if kept else replace(roll.die, face=max(shown, 1))
    passed_over = [each for each in thrown if each is not kept and not each.dropped]
    replaced = [*([roll.die] if kept or shown != roll.die.face else ()), *passed_over]
    # Marked as dropped, they are told apart from those that Grit was spent on.
    discarded = (*roll.discarded, *(replace(each, dropped=True) for each in replaced))
    run.held = replace(run.held, roll=replace(roll, die=die, discarded=discarded))
    tell(act, run, "said", run.who, label=roll.trial.label, rolled=effect.face)


@does(h.AddToRoll)
def add_to_roll(act: Act, run: Run, effect: h.AddToRoll) -> None:
    if not (run.held and (roll := run.held.roll)):
        raise Inapplicable("There is no roll to change.")
    modifiers = roll.trial.modifiers + nonzero([Modifier(run.title, effect.bonus, run.secret)])
    run.held = replace(run.held, roll=replace(roll, trial=replace(roll.trial, modifiers=modifiers)))


def _set_hit_die(act: Act, run: Run, effect: h.SetRoll) -> None:
    """The level has been gained, so what the new face makes of it is added on."""
    character = a_character(act, run.who)
    sheet, level = sheet_of(act, character), str(character.level)
    by = from_faces(sheet, [effect.face.total]) - from_faces(sheet, [run.natural])
    run.natural = effect.face.total
    character.hp_gains = {**character.hp_gains, level: character.hp_gains.get(level, 0) + by}
    character.save()
    tell(act, run, "said", run.who, label="hit points", rolled=effect.face)
    change_maximum(act, run, character.creature, by)
