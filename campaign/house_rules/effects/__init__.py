"""Carrying out what a rule does, always through the actions that do it anywhere else."""

from campaign.house_rules.effects import belongings, body, deeds, held
from campaign.house_rules.effects.dispatch import carry_out

__all__ = ["belongings", "body", "carry_out", "deeds", "held"]
