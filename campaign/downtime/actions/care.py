"""Long-term care."""

from collections.abc import Callable

from django.template.defaultfilters import pluralize

from campaign.characters.actions.coins import spend
from campaign.characters.holders import find_holder
from campaign.characters.party import living
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.characters.spell_book import spell_of, spells_of
from campaign.core.act import Act
from campaign.core.records import Records
from campaign.core.registry import action
from campaign.tabletop.actions.conditions import end_condition
from campaign.tabletop.actions.wounds import inflict
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition, Creature, Wound
from campaign.tabletop.telling import tell_of
from campaign.tabletop.timers import Due, timers_on
from rules import care
from rules.refusal import Refusal
from rules.time import DAY, LONGEST_SPAN


@action
def start_cure(act: Act, key: str, hit_dice: int, payer: str = "") -> None:
    """With no payer, the medicine is a gift."""
    condition = act.get(Condition, key)
    if days := condition.bed_rest:
        raise Refusal(f"That cure is under way, with {days} day{pluralize(days)} in bed to go.")
    rolled = care.days_to_cure(act.dice)
    condition.bed_rest = rolled.total
    condition.save()
    tell_of(act, "downtime.cure", condition.creature, name=condition.name, rolled=rolled)
    if payer:
        spend(act, find_holder(act, payer), care.medicine(hit_dice), "medicine")


@action
def mend_limb(act: Act, key: str) -> Wound | None:
    """Returns the lasting wound, if the limb sets wrong."""
    wound = act.get(Wound, key)
    creature = wound.creature
    if wound.incapacitates:
        raise Refusal("Strong magic mends limbs and bones. A Fatal Wound takes its weeks.")
    chance = care.sets_wrong(act.dice)
    tell_of(act, "downtime.mended", creature, name=wound.name, chance=chance, wrong=chance.comes_up)
    wound.discard(act)
    if not chance.comes_up:
        return None
    return inflict(act, creature, f"{wound.name[:68]}, set wrong", None)


def healers(records: Records) -> list[Creature]:
    """Those of the party who can cast a healing spell."""
    catalog = catalog_of(records)
    return [
        each.creature
        for each in living(records)
        if care.can_heal(
            sheet_of(records, each),
            catalog,
            (spell_of(catalog, known) for known in spells_of(records, each)),
        )
    ]


def days_until_mended(records: Records, regimen: care.Regimen) -> int:
    """How long a downtime must be for every wound in the party to heal, if one can be."""
    party = [each.creature for each in living(records)]
    able = {"", *(each.key for each in party if Health(records, each).can_act)}
    days = (
        care.days_to_mend(
            records.game.now,
            (timer.due for timer in timers_on(records, each, Due.RECOVERY)),
            nursed=regimen.healers.get(each.key) in able,
        )
        for each in party
    )
    return min(max(days, default=0), LONGEST_SPAN // DAY)


def give_care(act: Act, regimen: care.Regimen, is_in_bed: Callable[[Creature], bool]) -> None:
    """One day's. A healer works on the wound that has the longest to go."""
    nursing = [
        each.creature for each in living(act) if each.creature.key in regimen.healers.values()
    ]
    able = {each.key for each in nursing if Health(act, each).can_act}
    for patient in act.all(Creature):
        healer = regimen.healers.get(patient.key)
        if healer is None or (healer and healer not in able) or not is_in_bed(patient):
            continue
        if mending := timers_on(act, patient, Due.RECOVERY):
            worst = max(mending, key=lambda timer: timer.due)
            worst.due = max(worst.due - care.SPELL_SAVES, act.now)
            worst.save()
    for condition in act.all(Condition):
        if condition.bed_rest and is_in_bed(condition.creature):
            condition.bed_rest -= 1
            condition.save()
            if not condition.bed_rest:
                end_condition(act, condition.key)
