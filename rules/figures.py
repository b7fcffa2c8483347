"""A sheet's derived numbers by name, for showing their sums and overriding them."""

from rules import abilities, encumbrance
from rules.options import Ruleset
from rules.protection import armor_sum, defense_from
from rules.refusal import Refusal
from rules.saves import CATEGORIES
from rules.sheet import Sheet
from rules.strikes import strikes
from rules.sums import Modifier, Sum
from rules.talents import thief_skills

# Figures that are kept as numbers, and shown and chosen by name.
WORDS = {"literacy": {0: "None", 1: "Simple words", 2: "Reads and writes"}}
# The everyday figures that an effect can change, and its name for each.
MODIFIED = {"initiative": "initiative", "reaction": "reaction", "xp_bonus": "xp_percent"}


def defenses(sheet: Sheet) -> dict[str, Sum]:
    return {
        "defense": armor_sum(sheet.defense, sheet.rules),
        "thac0": sheet.thac0,
        **{f"save_{category}": sheet.save_target(category) for category in CATEGORIES},
    }


def everyday(sheet: Sheet) -> dict[str, Sum]:
    rules, scores = sheet.rules, sheet.scores
    dex, cha, wits = scores["dex"], scores["cha"], scores["int"]
    prime = sheet.character_class.xp_percent(sheet.natural_scores)
    listed = {
        "initiative": ("Initiative", f"DEX {dex}", abilities.initiative_modifier(dex, rules)),
        "reaction": ("Reaction", f"CHA {cha}", abilities.reaction_modifier(cha, rules)),
        "retainers": ("Most retainers", f"CHA {cha}", abilities.most_retainers(cha)),
        "retainer_morale": ("Retainer morale", f"CHA {cha}", abilities.retainer_morale(cha)),
        "languages": ("Languages to learn", f"INT {wits}", abilities.bonus_languages(wits, rules)),
        "literacy": ("Literacy", f"INT {wits}", abilities.literacy(wits, rules)),
        "xp_bonus": ("XP bonus in %", "prime requisite", prime),
    }
    return {"movement": encumbrance.movement(sheet)} | {
        name: sheet.figure(name, label, Modifier(source, value), modified=MODIFIED.get(name, ""))
        for name, (label, source, value) in listed.items()
    }


def figures(sheet: Sheet) -> dict[str, Sum]:
    found = defenses(sheet) | everyday(sheet)
    found |= {"load": encumbrance.load(sheet).carried, "slots": encumbrance.capacity(sheet)}
    found |= {f"thief_{skill.key}": skill.chance for skill in thief_skills(sheet)}
    for strike in strikes(sheet):
        found |= {f"attack_{strike.key}": strike.to_hit, f"damage_{strike.key}": strike.damage}
    return found


def figure(sheet: Sheet, name: str) -> Sum:
    if name not in (known := figures(sheet)):
        raise Refusal("This sheet has no such number.")
    return known[name]


def in_words(name: str, value: int) -> str:
    return WORDS.get(name, {}).get(value, str(value))


def to_stored(name: str, value: int, rules: Ruleset) -> int:
    """Armor is typed on the campaign's scale, and kept as DEF in case the scale changes."""
    return defense_from(value, rules) if name == "defense" else value
