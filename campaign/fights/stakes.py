"""The two rolls of a fight: their stored kinds, and what each is called."""

from campaign.play.rolls import NARRATED

ATTACK, DEFENSE = "attack", "defense"
NARRATED.update((ATTACK, DEFENSE))


def attack_on(name: str) -> str:
    return f"attack on {name}"


def defense_against(name: str) -> str:
    return f"Defense Roll against {name}"
