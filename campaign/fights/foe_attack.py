"""A foe's attack on its way to someone, as prompts keep it."""

from dataclasses import dataclass, replace

from campaign.characters.split_party import are_together
from campaign.core.codec import from_data, stored_as
from campaign.core.records import Records
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature, Prompt
from campaign.tabletop.models.creature import FLED
from campaign.tabletop.prompts import Waiting, subject
from rules.defense import Onslaught, rolls_own_defense
from rules.rolls import Roll

BLOWS = (Waiting.ATTACKED, Waiting.SUNDER, Waiting.DAMAGE)


@stored_as("onslaught name public_name attacker natural needed")
@dataclass(frozen=True)
class FoeAttack:
    onslaught: Onslaught
    name: str
    public_name: str
    # The attacker's key. The oldest prompts have only the name.
    attacker: str = ""
    # Its d20, once it has hit. A Defense Roll of 1 stands for a 20.
    natural: int = 0
    needed: int = 0

    def thrown(self, roll: Roll | None, *, in_defense: bool) -> "FoeAttack":
        if not roll:
            return self
        face, needed = roll.die.face, roll.trial.face_needed
        if in_defense:
            face, needed = 21 - face, 22 - needed
        return replace(self, natural=face, needed=needed)


def foe_attack_in(prompt: Prompt) -> FoeAttack:
    """Of a waiting blow, or of a Defense Roll that is pending."""
    return from_data(prompt.terms["assault"], FoeAttack)


def attacker_of(records: Records, foe_attack: FoeAttack) -> Creature | None:
    if foe_attack.attacker:
        return records.get(Creature, foe_attack.attacker, even_removed=True)
    onstage = (each for each in records.all(Creature) if not (each.is_pc or each.offstage))
    return next((each for each in onstage if each.name == foe_attack.name), None)


def can_land(records: Records, prompt: Prompt) -> bool:
    """The attacker is still fighting, and the target is still there."""
    attacker, target = attacker_of(records, foe_attack_in(prompt)), subject(prompt)
    if not attacker or attacker.removed or attacker.offstage:
        return False
    is_there = are_together(target, attacker) and target.quit != FLED and not target.is_dead
    return is_there and Health(records, attacker).is_fighting


def is_next(records: Records, prompt: Prompt) -> bool:
    """A shield that is sundered must be gone before the next attack is rolled."""
    return not any(map(holds_a_hit, records.of(Prompt, creature=subject(prompt))))


def holds_a_hit(prompt: Prompt) -> bool:
    return prompt.kind == Waiting.SUNDER or bool(prompt.terms.get("holds_a_hit"))


def is_theirs_to_roll(records: Records, creature: Creature) -> bool:
    return rolls_own_defense(records.rules, is_pc=creature.is_pc)
