from campaign.core.act import Act
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Timer
from campaign.tabletop.timers import Due
from rules.refusal import Refusal


def interrupt(act: Act, care: Timer | None) -> None:
    """End tending or first aid early. A dying patient's deadline has waited meanwhile."""
    if care is None:
        return
    patient = care.creature
    if care.kind == Due.TENDING:
        patient.rounds_tended += act.now - care.started
        patient.save()
    care.delete()
    with act.beforehand():
        act.log(
            "play.interrupted", patient, care.helper, who=care.helper.name, patient=patient.name
        )


def take_action(act: Act, creature: Creature) -> None:
    """Only the able may act, unless the GM says so, and acting ends any tending."""
    health = Health(act, creature)
    if not health.can_act and not act.by_gm:
        raise Refusal(f"{creature} cannot act right now.")
    interrupt(act, health.nursing)
    if creature.lost_in_fight is not None:
        creature.acted_at = act.now
        creature.save()
