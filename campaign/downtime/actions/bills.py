"""Wages and upkeep. They gather in one prompt, which never holds up the clock."""

from campaign.characters.actions.coins import receive, spend
from campaign.characters.holders import stash_of
from campaign.characters.models import Character
from campaign.characters.party import find_character, living
from campaign.core.act import Act
from campaign.core.registry import Phase, action, step
from campaign.play.actions.clock import each_morning
from campaign.tabletop.models import Timer
from campaign.tabletop.prompts import Waiting, open_prompt, prompts_of_kind, still_open
from campaign.tabletop.timers import Due, on_due, start_timer, timers_of_kind
from rules.coins import COPPER, change_for, worth
from rules.refusal import Refusal
from rules.time import DAY, day_of

UPKEEP = "upkeep"


@step(Phase.CONSEQUENCES)
def keep_paydays(act: Act) -> None:
    waiting = {timer.creature_id: timer for timer in timers_of_kind(act, Due.WAGE)}
    for each in act.all(Character):
        earns = each.employer_id and each.wage and each.is_active and not each.creature.is_dead
        timer = waiting.get(each.creature_id)
        if earns and not timer:
            start_timer(act, Due.WAGE, "Wages", each.payday * DAY, creature=each.creature)
        elif timer and not earns:
            timer.delete()


@on_due(Due.WAGE)
def fall_due(act: Act, timer: Timer) -> None:
    retainer = find_character(act, timer.creature.key)
    if retainer.employer:
        _bill(
            act, [(retainer.employer, retainer.creature.key, f"{retainer}'s wages", retainer.wage)]
        )


@each_morning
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
    prompt.data = {"bills": unpaid}
    prompt.save() if unpaid else prompt.delete()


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
        prompt.data = {"bills": list(bills.values())}
        prompt.save()
    else:
        open_prompt(Waiting.BILLS, None, gm_only=True, bills=list(bills.values()))
