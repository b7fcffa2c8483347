"""Casting spells, and the magic missiles that wait to be fired."""

from dataclasses import dataclass, replace

from campaign.characters.models import Character
from campaign.characters.party import own_character
from campaign.characters.sheets import catalog_of
from campaign.characters.spell_book import own_spell, spell_of
from campaign.core.act import Act
from campaign.core.events import Event, on
from campaign.core.registry import action
from campaign.play.actions.harm import cure, hurt
from campaign.play.nursing import take_action
from campaign.play.targets import visible_target
from campaign.tabletop.actions.conditions import end_condition
from campaign.tabletop.health import Health
from campaign.tabletop.invoking import INVOKED, Invocation
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer, timers_on
from rules import spells
from rules.house.facts import Detail
from rules.house.rule import Rule
from rules.notation import read_dice
from rules.refusal import Refusal
from rules.spell_effects import keeps_its_own_time, read_effects
from rules.spells import Spell


@dataclass(frozen=True)
class Casting:
    targets: tuple[str, ...] = ()
    reversed: bool = False
    drain: int = 0


PLAINLY = Casting()
# A spell has been cast, from memory or a scroll, and has done what Tenfoot knows of it.
SPELL_CAST = Event[[Character, Spell, Casting]]()


@action
def cast(act: Act, key: str, how: Casting = PLAINLY) -> None:
    """The GM may have anyone cast what they have not prepared."""
    known = own_spell(act, act.by, key)
    if not known.left and not act.by_gm:
        raise Refusal(f"{known.character} has no {known.name} prepared.")
    take_action(act, known.character.creature)
    known.cast += bool(known.left)
    known.save()
    work(act, known.character, spell_of(catalog_of(act), known), how)


@action
def fire_missile(act: Act, key: str, target: str = "") -> None:
    creature = own_character(act, act.by, key).creature
    if not (held := timers_on(act, creature, Due.MISSILES)):
        raise Refusal(f"{creature} holds no magic missile.")
    victim = visible_target(act, act.by, target) if target else None
    take_action(act, creature)
    held[0].delete()
    rolled = read_dice(spells.MISSILE_DAMAGE).roll(act.dice, "Magic missile")
    act.log("play.missile", creature, who=creature.name, rolled=rolled, left=len(held) - 1)
    if victim:
        hurt(act, [victim], replace(rolled, dice=()), by=creature)


@on(TIMER_DUE, Due.MISSILES)
def fade(act: Act, timer: Timer) -> None:
    creature = timer.creature
    others = [each for each in timers_on(act, creature, Due.MISSILES) if each.due == timer.due]
    for each in others:
        each.delete()
    act.log("play.missiles_fade", creature, who=creature.name, count=len(others) + 1)


def work(act: Act, caster: Character, spell: Spell, how: Casting, source: str = "") -> None:
    """What a spell does, whether it came from memory or from a scroll."""
    creature, targets = caster.creature, _aimed(act, caster, spell, how)
    rule = _effects(spell, how) if targets or not spell.aimed_at else None
    span, rolled = spells.roll_duration(spell, caster.level, act.dice, act.rules)
    holds = spell.key == spells.MAGIC_MISSILE and not (rule and targets)
    missiles = spells.missiles(caster.level) if holds else 0
    harms = (
        read_dice(spell.heals).roll(act.dice, spell.name) if spell.heals and how.reversed else None
    )
    others = [each for each in targets if each != creature]
    act.log(
        "play.cast",
        creature,
        *others,
        who=creature.name,
        name=spell.name,
        reversed=how.reversed,
        source=source,
        span=span if missiles or spell.key != spells.MAGIC_MISSILE else 0,
        rolled=rolled or harms,
        harms=harms and harms.total,
        missiles=missiles,
        drain=how.drain,
        targets=[each.public_name for each in others if not each.hidden],
        gm={"targets": [each.name for each in others]},
    )
    for _ in range(missiles):
        start_timer(act, Due.MISSILES, "Magic missile", span, creature=creature)
    if span and spell.key != spells.MAGIC_MISSILE and not (rule and keeps_its_own_time(rule)):
        start_timer(act, Due.CUSTOM, timer_label(spell, caster), span, creature=creature)
    for each in targets if spell.heals else ():
        if harms:
            hurt(act, [each], replace(harms, dice=()), by=creature)
        else:
            heal_by_magic(act, each.key, spell.heals, spell.name, spell.cures)
    if rule:
        keys = tuple(each.key for each in targets)
        details = {Detail.SPELL_LEVEL: spell.level, Detail.SPAN: span}
        INVOKED.announce(act, Invocation(rule.title, rule.text, creature.key, "", keys, details))
    if how.drain:
        hurt(act, [creature], read_dice(str(how.drain)).roll(act.dice, "Damage"))
    SPELL_CAST.announce(act, caster, spell, how)


def _aimed(act: Act, caster: Character, spell: Spell, how: Casting) -> list[Creature]:
    """Nobody casts a reversed spell on themselves by saying nothing."""
    targets = [visible_target(act, act.by, key) for key in dict.fromkeys(how.targets)]
    if len(targets) > 1 and spell.aimed_at != spells.SEVERAL:
        raise Refusal(f"{spell.name} is cast on one creature at most.")
    is_own = spell.aimed_at == spells.YOU and not (targets or how.reversed)
    return [caster.creature] if is_own else targets


def _effects(spell: Spell, how: Casting) -> Rule | None:
    text = spell.reversed_effects if how.reversed else spell.effects
    return read_effects(text, spell.name + " reversed" * how.reversed) if text else None


def timer_label(spell: Spell, caster: Character) -> str:
    return f"{spell.name} ({caster})"[:80]


def heal_by_magic(act: Act, key: str, dice: str, source: str, cures: str) -> None:
    """If it ends a condition, it does nothing more."""
    patient = visible_target(act, act.by, key)
    ended = [c for c in Health(act, patient).conditions if c.name.casefold() == cures.casefold()]
    for condition in ended:
        end_condition(act, condition.key)
    if not ended:
        cure(act, [patient], read_dice(dice).roll(act.dice, source), source, magical=True)
