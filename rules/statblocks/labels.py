"""The names that books and spreadsheets give each figure."""

import re

# A space stands for any gap, or none. A full stop may follow any word.
LABELS = {
    "name": "name|monster|monster name|creature|creature name|npc",
    "count": "count|qty|quantity|number|no",
    "ac": "ac|armor class|armour class|armor|armour|ac/aac",
    "aac": "aac|ascending ac|ac ascending|ac asc|asc ac|ascending armor class",
    "dac": "dac|descending ac|ac descending|ac desc|desc ac|descending armor class",
    "hd": "hd|hit dice|hit die|hitdice",
    "hp": "hp|hps|hit points|hitpoints|average hp|avg hp|hits",
    "attacks": "#at|#att|#atk|#attacks|# at|# att|# attacks|# of attacks|at|att|atk|atks|attk"
    "|attack|attacks|no of attacks|number of attacks|no attacks|no att",
    "damage": "d|dg|dam|dmg|damage|damage/attack|damage/attacks|damage per attack",
    "thac0": "thac0|thaco|to hit ac 0",
    "bonus": "ab|bab|attack bonus|to hit",
    "move": "mv|mov|move|movement|movement rate|speed",
    "saves": "sv|save|saves|save as|saves as|saving throw|saving throws",
    "morale": "ml|mor|moral|morale",
    "alignment": "al|align|alignment",
    "xp": "xp|xp value|exp|experience|experience points|cl/xp|challenge level/xp|hde/xp",
    "appearing": "na|#app|# app|#enc|# appearing|appearing|no appearing|number appearing|no enc"
    "|no encountered|number encountered",
    "treasure": "tt|treasure|treasure type|hoard class|hc",
    "special": "sa|sd|special|special attacks|special defenses|special abilities|abilities|notes"
    "|description",
    "other": "int|intelligence|size|sz|frequency|% in lair|magic resistance|psionic ability"
    "|monster type|terrain|cr|challenge level",
}
# No text is a stat block without one of these.
DEFINING = {"ac", "aac", "dac", "hd"}


def label_key(written: str) -> str:
    return re.sub(r"[\s._-]", "", written.casefold())


FIELD_OF = {label_key(name): field for field, names in LABELS.items() for name in names.split("|")}
