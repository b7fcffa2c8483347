"""Which target and which ability a saving throw uses."""

from dataclasses import dataclass

from rules.options import Ruleset

CATEGORIES = {
    "death": "Death ray or poison",
    "wands": "Wands",
    "stone": "Paralysis or stone",
    "breath": "Breath",
    "spells": "Spells",
}


@dataclass(frozen=True)
class Threat:
    name: str
    category: str
    by_effect: str | None
    body_reflex_mind: str | None
    book: str | None

    def ability(self, rules: Ruleset) -> str | None:
        ability: str | None = getattr(self, rules.save_modifiers)
        return ability


THREATS = {
    "poison": Threat("poison", "death", "con", "con", None),
    "disease": Threat("disease", "death", None, "con", None),
    "death": Threat("death ray", "death", None, None, None),
    "wands": Threat("wands", "wands", "dex", "dex", None),
    "stone": Threat("paralysis or stone", "stone", "str", "con", None),
    "breath": Threat("breath", "breath", "dex", "dex", None),
    "spells": Threat("spells", "spells", "wis", None, "wis"),
    "mind": Threat("mind attacks", "spells", "int", "wis", "wis"),
    "curse": Threat("curses", "spells", "wis", "wis", "wis"),
    "fear": Threat("fear", "spells", "cha", "wis", "wis"),
}
