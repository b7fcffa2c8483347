"""Wages and upkeep. They gather in one prompt, which never holds up the clock."""

from typing import Any

from campaign.characters.actions.coins import receive, spend
from campaign.characters.holders import stash_of
from campaign.characters.models import Character
from campaign.characters.party import find_character, living
from campaign.core.act import Act
from campaign.core.events import on
from campaign.core.registry import Phase, action, step
from campaign.play.actions.clock import MORNING
from campaign.tabletop.models import Prompt, Timer
from campaign.tabletop.prompts import (
    PROMPT_SKIPPED,
    Waiting,
    open_prompt,
    prompts_of_kind,
    still_open,
)
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer, timers_of_kind
from rules.coins import COPPER, change_for, worth
from rules.refusal import Refusal
from rules.time import DAY, day_of

UPKEEP = "upkeep"


@step(Phase.CONSEQUENCES)
def keep_paydays(act: Act) -> None:
    """A payday runs on the terms that it began with. When they change, the days served are due."""
    waiting = {timer.creature_id: timer for timer in timers_of_kind(act, Due.WAGE)}
    for each in act.all(Character):
        timer, earns, begun = waiting.get(each.creature_id), _earns(each), 0
        if timer and earns and _stands(timer, each):
            continue
        if timer:
            days, begun = divmod(_served(act, timer), DAY)
            _owe(act, each, timer.data or _terms(each), days)
            timer.delete()
        if earns:
            span = each.payday * DAY - begun
            start_timer(act, Due.WAGE, "Wages", span, creature=each.creature, data=_terms(each))


@on(TIMER_DUE, Due.WAGE)
def fall_due(act: Act, timer: Timer) -> None:
    retainer = find_character(act, timer.creature.key)
    terms = timer.data or _terms(retainer)
    _owe(act, retainer, terms, terms["payday"])


@step(Phase.CONSEQUENCES)
def forget_the_bills_of_the_dead(act: Act) -> None:
    for prompt in prompts_of_kind(act, Waiting.BILLS):
        alive = {"", *(each.creature.key for each in act.all(Character) if not each.is_gone)}
        bills = [bill for bill in prompt.data["bills"] if {bill["payer"], bill["to"]} <= alive]
        if bills != prompt.data["bills"]:
            _keep(prompt, bills)


@on(MORNING)
def charge_upkeep(act: Act) -> None:
    if day_of(act.now) % 7 == 0 and (copper := act.rules.upkeep * COPPER["gp"]):
        _bill(act, [(each, "", UPKEEP, copper) for each in living(act) if each.creature.is_pc])


@action
def pay_bills(act: Act, key: str, *, from_stash: bool = False) -> None:
    """Whoever cannot pay still owes."""
    prompt = still_open(act, key, Waiting.BILLS)
    party = {each.creature.key: each for each in act.all(Character)}
    act.involve(*party.values())
    unpaid = []
    for bill in prompt.data["bills"]:
        payer = stash_of(act) if from_stash else party.get(bill["payer"])
        coins = change_for(bill["copper"])
        if payer is None or worth(payer.coins) < bill["copper"]:
            unpaid.append(bill)
            continue
        spend(act, payer, coins, bill["what"])
        if payee := party.get(bill["to"]):
            receive(act, payee, coins, "wages")
    if unpaid == prompt.data["bills"]:
        raise Refusal("The stash cannot cover any of it." if from_stash else "Nobody can pay.")
    _keep(prompt, unpaid)


@on(PROMPT_SKIPPED, Waiting.BILLS)
def waive(act: Act, prompt: Prompt) -> None:
    """Anyone's later death or change of terms would have altered these bills."""
    act.involve(*act.all(Character))


def _earns(each: Character) -> bool:
    employed = each.employer and not (each.is_gone or each.employer.is_gone)
    return bool(employed and each.wage and each.is_active)


def _terms(retainer: Character) -> dict[str, Any]:
    payer = retainer.employer.creature.key if retainer.employer else ""
    return {"wage": retainer.wage, "payday": retainer.payday, "payer": payer}


def _period(timer: Timer) -> int:
    """An older timer holds no terms, and only its length tells what they were."""
    return int(timer.data["payday"] * DAY if timer.data else timer.due - timer.started)


def _stands(timer: Timer, retainer: Character) -> bool:
    return timer.data in ({}, _terms(retainer)) and _period(timer) == retainer.payday * DAY


def _served(act: Act, timer: Timer) -> int:
    return max(_period(timer) - int(timer.due - act.now), 0)


def _owe(act: Act, retainer: Character, terms: dict[str, Any], days: int) -> None:
    payer = next((c for c in act.all(Character) if c.creature.key == terms["payer"]), None)
    if payer and (copper := terms["wage"] * days // terms["payday"]):
        act.involve(payer)
        _bill(act, [(payer, retainer.creature.key, f"{retainer}'s wages", copper)])


def _keep(prompt: Prompt, bills: list[dict[str, Any]]) -> None:
    prompt.data = {"bills": bills}
    prompt.save() if bills else prompt.delete()


def _bill(act: Act, owed: list[tuple[Character, str, str, int]]) -> None:
    """Each is who owes, the key of who is paid if anyone is, for what, and how much."""
    if not owed:
        return
    prompt = next(iter(prompts_of_kind(act, Waiting.BILLS)), None)
    bills = {(b["payer"], b["to"]): dict(b) for b in (prompt.data["bills"] if prompt else ())}
    for payer, to, what, copper in owed:
        key = payer.creature.key
        new = {"payer": key, "who": str(payer), "to": to, "what": what, "copper": 0}
        bills.setdefault((key, to), new)["copper"] += copper
    if prompt:
        _keep(prompt, list(bills.values()))
    else:
        open_prompt(Waiting.BILLS, None, gm_only=True, bills=list(bills.values()))
