"""Which kinds of help one creature can give another right now."""

from campaign.characters.split_party import are_together
from campaign.play.grit import usable_grit
from campaign.tabletop.health import Health


def needs_help(patient: Health) -> bool:
    creature = patient.creature
    unaided = patient.is_owed_first_aid and creature.hp <= 0 and not patient.care
    return not creature.is_dead and (patient.is_in_danger or unaided)


def offers(helper: Health, patient: Health) -> dict[str, str]:
    """Labels for buttons, by the way of helping."""
    creature, found = patient.creature, {}
    if (
        helper.creature == creature
        or creature.is_dead
        or not are_together(helper.creature, creature)
    ):
        return {}
    if helper.can_act and patient.is_bleeding:
        found["treat"] = "Treat"
    if helper.can_act and not patient.care and (creature.is_dying or patient.is_owed_first_aid):
        found["tend"] = "Tend, 1 turn" if creature.is_dying else "First aid, 1 turn"
    has_grit = helper.is_conscious and usable_grit(helper.records, helper.creature)
    if has_grit and patient.is_in_danger:
        found["grit"] = "1 Grit, within 5 ft"
    return found
