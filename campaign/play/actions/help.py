"""What friends can do for the fallen: tend, give first aid, treat, or spend Grit."""

from campaign.characters.party import find_character, has_left, own_character, own_creature
from campaign.characters.split_party import are_together
from campaign.core.access import GM, PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.events import on
from campaign.core.registry import Phase, action, step
from campaign.play.actions.harm import restore
from campaign.play.grit import change_grit, usable_grit
from campaign.play.nursing import interrupt, take_action
from campaign.tabletop.actions.conditions import wake_if_due
from campaign.tabletop.actions.wounds import stop_bleeding
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import TIMER_DUE, Due, start_timer, timers_of_kind
from rules import harm, recovery
from rules.refusal import Refusal
from rules.time import TURN


@action
def tend(act: Act, patient_key: str, helper_key: str) -> None:
    """A turn of tending for the dying, or of first aid for the wounded."""
    patient, helper = _pair(act, patient_key, helper_key)
    if care := Health(act, patient).care:
        raise Refusal(f"{care.helper} is already with {patient}.")
    if not patient.is_dying and not Health(act, patient).is_owed_first_aid:
        raise Refusal(f"{patient} is not dying, and has no first aid coming.")
    if not Health(act, helper).can_act:
        raise Refusal(f"{helper} cannot act right now.")
    take_action(act, helper)
    kind, label = (Due.TENDING, "Tended") if patient.is_dying else (Due.FIRST_AID, "First aid")
    start_timer(act, kind, label, TURN, creature=patient, helper=helper)
    treated = stop_bleeding(act, patient)
    _log(act, kind, patient, helper, treated=treated)
    if treated:
        wake_if_due(act, patient)


@button(PLAYING)
def stop_tending(act: Act, helper_key: str) -> None:
    interrupt(act, Health(act, own_creature(act, act.by, helper_key)).nursing)


@action
def treat(act: Act, patient_key: str, helper_key: str) -> None:
    """A tourniquet or cautery, for a Fatal Wound."""
    patient, helper = _pair(act, patient_key, helper_key)
    if not Health(act, patient).is_bleeding:
        raise Refusal(f"{patient} has no Fatal Wound counting down.")
    take_action(act, helper)
    _log(act, "treat", patient, helper)
    save_from_death(act, patient)


@action
def spend_grit_to_stabilize(act: Act, patient_key: str, helper_key: str) -> None:
    patient, helper = _pair(act, patient_key, helper_key)
    if not Health(act, patient).is_in_danger:
        raise Refusal(f"{patient} is no longer in danger, so no Grit was spent.")
    if not Health(act, helper).is_conscious:
        raise Refusal(f"{helper} must be conscious to spend Grit.")
    if not usable_grit(act, helper):
        raise Refusal(f"{helper} has no Grit to spend.")
    change_grit(act, helper, -1)
    _log(act, "grit", patient, helper)
    save_from_death(act, patient)


@button(GM)
def stabilize(act: Act, patient_key: str) -> None:
    """By the GM's word, with no helper named."""
    patient = find_character(act, patient_key).creature
    if not Health(act, patient).is_in_danger:
        raise Refusal(f"{patient} is no longer in danger.")
    act.log("play.stable", patient, who=patient.name, treated=not patient.is_dying)
    save_from_death(act, patient)


@on(TIMER_DUE, Due.TENDING)
def finish_tending(act: Act, timer: Timer) -> None:
    act.log("play.stable", timer.creature, who=timer.creature.name, treated=False)
    save_from_death(act, timer.creature)


@on(TIMER_DUE, Due.FIRST_AID)
def finish_first_aid(act: Act, timer: Timer) -> None:
    patient = timer.creature
    rolled = recovery.first_aid(act.dice, act.rules)
    patient.first_aids = max(patient.first_aids - 1, 0)
    cure = restore(act, patient, rolled.total)
    act.log("play.healing", patient, source="First aid", rolled=rolled, cures=[cure])


@step(Phase.CONSEQUENCES)
def end_pointless_care(act: Act) -> None:
    for care in timers_of_kind(act, Due.TENDING, Due.FIRST_AID):
        if care.creature.is_dead or (care.kind == Due.TENDING and not care.creature.is_dying):
            care.delete()
        elif (
            not _is_at_hand(act, care.creature, care.helper) or not Health(act, care.helper).can_act
        ):
            interrupt(act, care)


def _pair(act: Act, patient_key: str, helper_key: str) -> tuple[Creature, Creature]:
    patient = find_character(act, patient_key).creature
    helper = own_character(act, act.by, helper_key).creature
    if patient == helper:
        raise Refusal(f"{patient} needs someone else for that.")
    if not _is_at_hand(act, patient, helper):
        raise Refusal(f"{helper} is not with {patient}.")
    return patient, helper


def _is_at_hand(act: Act, patient: Creature, helper: Creature) -> bool:
    return are_together(patient, helper) and not (has_left(act, patient) or has_left(act, helper))


def save_from_death(act: Act, patient: Creature) -> None:
    if patient.is_dying:
        patient.vitals = harm.stabilize(patient.vitals)
        patient.save()
    if stop_bleeding(act, patient):
        wake_if_due(act, patient)


def _log(act: Act, how: str, patient: Creature, helper: Creature, *, treated: bool = False) -> None:
    act.log(
        "play.help",
        patient,
        helper,
        how=how,
        who=helper.name,
        patient=patient.name,
        treated=treated,
    )
