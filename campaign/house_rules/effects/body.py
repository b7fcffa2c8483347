"""Hit points, conditions, wounds, and life and death."""

from campaign.core.act import Act
from campaign.house_rules.effects.dispatch import Inapplicable, anyone, does, someone_alive
from campaign.house_rules.facts import ailments_called
from campaign.house_rules.models import Deferral
from campaign.house_rules.questions import DEFERRED, defer, span_of
from campaign.house_rules.run import Run, find, tell
from campaign.play.actions.dying import kill
from campaign.play.actions.harm import cure, hurt
from campaign.play.actions.help import save_from_death
from campaign.play.blows import DROPPED
from campaign.tabletop.actions.conditions import afflict, end_condition
from campaign.tabletop.actions.timers import alert_the_gm
from campaign.tabletop.actions.wounds import heal_wound, inflict
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition, Creature, Timer
from campaign.tabletop.telling import tell_of, tell_of_each
from campaign.tabletop.timers import Due, start_timer
from rules.effects import Effect
from rules.harm import MOST_HP, State
from rules.house import happenings as h
from rules.house.facts import Event
from rules.house.periods import Lasting
from rules.time import LONGEST_SPAN, ROUND

MOST_MODIFIER, MOST_PENALTY = 99, 20
# In place of the title of a secret rule.
UNEXPLAINED = "Something odd"


@does(h.Damage)
def damage(act: Act, run: Run, effect: h.Damage) -> None:
    target = someone_alive(act, effect.who)
    by = find(act, run.who) if run.who != effect.who else None
    hurt(act, [target], effect.amount, run.public_title, by=by, gm={"source": run.title})


@does(h.Heal)
def heal(act: Act, run: Run, effect: h.Heal) -> None:
    """Healing that does nothing is logged only if someone asked for it."""
    patient = someone_alive(act, effect.who)
    is_magic = run.event in (Event.CASTS, Event.USES)
    if patient.hp < patient.max_hp or is_magic or run.event == Event.BUTTON:
        cure(act, [patient], effect.amount, run.public_title, magical=is_magic)


@does(h.SetHP)
def set_hit_points(act: Act, run: Run, effect: h.SetHP) -> None:
    creature = someone_alive(act, effect.who)
    creature.hp = min(max(effect.hp, -MOST_HP), creature.max_hp)
    if creature.hp > 0 or creature.state == State.UP:
        creature.state = (State.UP if creature.hp > 0 else State.DOWN).value
    creature.save()
    tell(
        act,
        run,
        "changed",
        effect.who,
        secret=not creature.numbers_known,
        what="HP",
        now=creature.hp,
    )


@does(h.AddCondition)
def add_condition(act: Act, run: Run, effect: h.AddCondition) -> None:
    """One that they have already is renewed, so that it never counts twice."""
    creature = someone_alive(act, effect.who)
    name = effect.name[:80] if effect.is_named or not run.secret else UNEXPLAINED
    span = span_of(act, effect.lasting)
    numbers = {
        what: _within(by, MOST_HP if what in ("load", "pace", "xp_percent") else MOST_MODIFIER)
        for what, by in effect.modifiers.items()
    }
    new = Effect(name, **numbers)  # type: ignore[arg-type]
    for old in Health(act, creature).conditions:
        if old.effect(old.name) == new and old.leaves == effect.leaves:
            if _outlasts(act, old, effect.lasting):
                return
            old.discard(act)
    from_wound = run.event == Event.DROPS and bool(effect.leaves)
    condition = afflict(act, creature, new, span, leaves=effect.leaves, from_wound=from_wound)
    defer(creature, effect.lasting, {"ends": condition.key})
    rolled = effect.lasting.rounds
    tell_of_each(act, "tabletop.condition", [creature], name=name, span=span, rolled=rolled)


def _outlasts(act: Act, condition: Condition, lasting: Lasting) -> bool:
    left = next((timer.due - act.now for timer in act.of(Timer, condition=condition)), None)
    if (span := span_of(act, lasting)) is not None:
        return left is None or left > span
    is_deferred = any(each.data.get("ends") == condition.key for each in act.all(Deferral))
    return lasting.until in DEFERRED and left is None and not is_deferred


@does(h.EndCondition)
def end_ailment(act: Act, run: Run, effect: h.EndCondition) -> None:
    for each in ailments_called(Health(act, someone_alive(act, effect.who)), effect.name):
        (end_condition if isinstance(each, Condition) else heal_wound)(act, each.key)


@does(h.AddWound)
def add_wound(act: Act, run: Run, effect: h.AddWound) -> None:
    creature, span = someone_alive(act, effect.who), span_of(act, effect.lasting)
    penalty = _within(effect.penalty, MOST_PENALTY)
    wound = inflict(
        act, creature, effect.name[:80], span, penalty=penalty, incapacitates=effect.incapacitates
    )
    defer(creature, effect.lasting, {"ends": wound.key})
    rolled = effect.lasting.rounds
    tell_of(act, "tabletop.wound_added", creature, name=wound.name, span=span, rolled=rolled)


@does(h.Kill)
def die(act: Act, run: Run, effect: h.Kill) -> None:
    if effect.body_destroyed and (creature := anyone(act, effect.who)).is_dead:
        kill(creature, creature.cause_of_death, body_destroyed=True)
        tell(act, run, "said", effect.who, text="The body is destroyed.")
        return
    creature = someone_alive(act, effect.who)
    was_up = creature.hp > 0
    creature.hp = creature.hp if creature.is_pc else min(creature.hp, 0)
    kill(creature, effect.cause or run.public_title[:200], body_destroyed=effect.body_destroyed)
    if creature.is_pc and run.event in (Event.MORNING, Event.TURN) and act.game.heading_for:
        alert_the_gm(act, f"{creature} has died: {run.title}"[:200])
    elif was_up and not creature.is_pc:
        DROPPED.announce(act, creature, None)


@does(h.KillUnlessTreated)
def bleed(act: Act, run: Run, effect: h.KillUnlessTreated) -> None:
    creature = someone_alive(act, effect.who)
    named = [w for w in Health(act, creature).wounds if w.name == effect.wound[:80]]
    if not named:
        named = [inflict(act, creature, "Fatal Wound", None)]
        tell_of(act, "tabletop.wound_added", creature, name=named[0].name, span=None)
    wound, left = named[-1], min(max(effect.rounds.total, ROUND), LONGEST_SPAN)
    wound.untreated = True
    wound.save()
    start_timer(act, Due.BLEEDING, "Death", left, creature=creature, wound=wound, secret=True)
    tell(act, run, "countdown", effect.who, secret=True, span=left, rolled=effect.rounds)


@does(h.Deed.TREAT)
def treat(act: Act, run: Run, effect: h.Do) -> None:
    creature = someone_alive(act, effect.who)
    if Health(act, creature).is_in_danger:
        tell_of(act, "play.stable", creature, treated=not creature.is_dying)
        save_from_death(act, creature)


@does(h.Deed.WAKE)
def wake(act: Act, run: Run, effect: h.Do) -> None:
    creature = someone_alive(act, effect.who)
    for condition in Health(act, creature).conditions:
        if condition.leaves:
            end_condition(act, condition.key)
    if creature.state != State.UP:
        _stand(creature)
        tell_of(act, "tabletop.wakes", creature)


@does(h.Deed.REVIVE)
def revive(act: Act, run: Run, effect: h.Do) -> None:
    creature = anyone(act, effect.who)
    if creature.body_destroyed:
        raise Inapplicable("There is no body to bring back.")
    if creature.is_dead:
        creature.hp = max(creature.hp, 1)
        _stand(creature)


def _stand(creature: Creature) -> None:
    creature.state = State.UP.value
    creature.save()


def _within(value: int, most: int) -> int:
    return min(max(value, -most), most)
