"""Downtime, and what every morning brings."""

from typing import Any

from campaign.characters.models import Character, KnownSpell
from campaign.characters.party import living
from campaign.characters.spell_book import regain
from campaign.characters.split_party import by_group
from campaign.core.act import Act
from campaign.core.codec import from_data, to_data
from campaign.core.events import on
from campaign.core.registry import action
from campaign.downtime.actions.care import give_care, healers
from campaign.fights.models import Fight
from campaign.fights.sides import running_fights
from campaign.journeys.rations import serve_meals
from campaign.play.actions.clock import CUT_SHORT, MORNING, head_on, refuse_while_stopped
from campaign.play.actions.harm import report, restore
from campaign.play.actions.rest import HEALS_OTHERWISE, sleep_safely
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer, timers_of_kind
from rules import recovery
from rules.care import Regimen
from rules.refusal import Refusal
from rules.time import DAY, next_morning


@action
def take_downtime(act: Act, days: int, regimen: Regimen) -> None:
    """Each of its mornings closes one whole day spent as the regimen says."""
    refuse_while_stopped(act)
    if running_fights(act):
        raise Refusal("End or pause the fight first.")
    regimen.check()
    for key in filter(None, regimen.healers.values()):
        if (healer := act.get(Creature, key)) not in healers(act):
            raise Refusal(f"{healer} cannot cast a healing spell. Hire a healer instead.")
    act.involve(*act.all(Fight))
    act.log("downtime.begun", days=days, until=head_on(act, days * DAY))
    before = {each.creature.key: _standing(act, each.creature) for each in living(act)}
    data = {"regimen": to_data(regimen), "before": before}
    start_timer(act, Due.DOWNTIME, "Downtime", days * DAY, data=data)


@on(MORNING)
def close_the_day(act: Act) -> None:
    """Dice are rolled creature by creature, so one long step matches many short ones."""
    if downtime := timers_of_kind(act, Due.DOWNTIME):
        _close_a_day_in_town(act, from_data(downtime[0].data["regimen"], Regimen))
        return
    hungry = serve_meals(act)
    mending = [each for each in _hurt(act) if each.key not in hungry]
    for group in by_group(mending).values():
        rolled = recovery.morning_healing(act.dice, act.rules)
        if rolled.total:
            cures = [restore(act, creature, rolled.total) for creature in group]
            report(act, "play.healing", "cures", group, cures, source="Morning", rolled=rolled)


@on(TIMER_DUE, Due.DOWNTIME)
def report_on_downtime(act: Act, timer: Timer) -> None:
    for character in living(act):
        creature = character.creature
        if before := timer.data["before"].get(creature.key):
            now = _standing(act, creature)
            act.log(
                "downtime.report",
                creature,
                who=creature.name,
                healed=creature.hp - before["hp"],
                hp=creature.hp,
                max_hp=creature.max_hp,
                over=[name for name in before["ailments"] if name not in now["ailments"]],
                left=now["ailments"],
                hungry=creature.key in timer.data["regimen"]["hungry"],
            )


@on(CUT_SHORT)
def report_on_the_days_that_passed(act: Act) -> None:
    for timer in timers_of_kind(act, Due.DOWNTIME):
        if next_morning(timer.started) <= act.now:
            report_on_downtime(act, timer)


def _close_a_day_in_town(act: Act, regimen: Regimen) -> None:
    """Nothing here is logged day by day: the report at the end sums it up."""
    copying = {c.creature.key for c in act.all(Character) if c.copies and c.copies_until == act.now}

    def is_in_bed(creature: Creature) -> bool:
        return regimen.rests(creature.key) and creature.key not in (*copying, *regimen.hungry)

    for creature in _hurt(act):
        if creature.key not in regimen.hungry:
            rolled = recovery.morning_healing(act.dice, act.rules, rested=is_in_bed(creature))
            restore(act, creature, rolled.total)
    for creature in act.all(Creature):
        worn = creature.wound_rolls or creature.first_aids or _is_owed_sleep(act, creature)
        if worn and Health(act, creature).can_recover:
            sleep_safely(act, creature)
    for character in {spell.character for spell in act.all(KnownSpell) if spell.cast}:
        regain(act, character)
    give_care(act, regimen, is_in_bed)


def _is_owed_sleep(act: Act, creature: Creature) -> bool:
    missing = creature.max_hp - creature.hp
    return missing > 0 and recovery.safe_rest_healing(missing, act.rules) > 0


def _hurt(act: Act) -> list[Creature]:
    if not recovery.heals_each_morning(act.rules):
        return []
    hurt = [c for c in act.all(Creature) if c.hp < c.max_hp and Health(act, c).can_recover]
    return [creature for creature in hurt if not HEALS_OTHERWISE.first(act, creature)]


def _standing(act: Act, creature: Creature) -> dict[str, Any]:
    """A wound that mends at this very moment counts as mended."""
    health = Health(act, creature)
    ailments: dict[str, int | None] = {c.name: None for c in health.conditions}
    for wound in health.wounds:
        timers = [t for t in act.of(Timer, wound=wound) if t.kind == Due.RECOVERY and not t.secret]
        ailments[wound.name] = timers[0].due - act.now if timers else None
    return {
        "hp": creature.hp,
        "ailments": {k: v for k, v in ailments.items() if v is None or v > 0},
    }
