"""A campaign's choices among the house rules, and the presets."""

from collections.abc import Callable
from dataclasses import Field, dataclass, field, replace
from typing import Any

from rules.games import NAMES
from rules.modifier_table import read_modifiers
from rules.notation import read_dice
from rules.refusal import Refusal
from rules.tables import DEFAULT_GAME


def choice(group: str, label: str, default: str, /, **choices: str) -> Any:
    return field(default=default, metadata={"group": group, "label": label, "choices": choices})


def switch(group: str, label: str, hint: str, *, default: bool = True) -> Any:
    return field(default=default, metadata={"group": group, "label": label, "hint": hint})


def number(group: str, label: str, default: int, least: int, most: int) -> Any:
    return field(default=default, metadata={"group": group, "label": label, "range": (least, most)})


def written(
    group: str, label: str, default: str, example: str, check: Callable[[str], object]
) -> Any:
    """Text, which `check` refuses if it cannot be used."""
    about = {"group": group, "label": label, "example": example, "check": check}
    return field(default=default, metadata=about)


def dice_within(least: int, most: int) -> Callable[[str], None]:
    def check(text: str) -> None:
        low, high = read_dice(text).bounds
        if low < least or high > most:
            raise Refusal(
                f"That rolls from {low} to {high}, and must stay within {least} to {most}."
            )

    return check


BASICS, SCORES, LEVELS, ROLLS, BLOWS, ZERO, HEALING, GEAR, ABROAD = GROUPS = (
    "Characters",
    "Ability scores",
    "Hit points and XP",
    "Rolls and fights",
    "Damage",
    "At 0 HP",
    "Recovery",
    "Magic, gear and skills",
    "The dungeon, the road and the town",
)


@dataclass(frozen=True)
class Ruleset:
    """Stored campaigns may lack an option, so a new one's default is the behavior before it."""

    base_game: str = field(
        default=DEFAULT_GAME, metadata={"group": BASICS, "label": "Base game", "choices": NAMES}
    )
    ability_tables: str = choice(
        SCORES, "Ability tables", "three",
        three="±3", four="±4", one="±1: below 9 and above 12", fifteen="Only 15 or more: +1",
        twenty="±5: from 1 to 20", halves="Half of (score − 10)", own="Your own",
    )  # fmt: skip
    armor_shown: str = choice(
        BASICS, "Armor shown as", "defense",
        defense="DEF", ascending="Ascending AC", descending="Descending AC",
    )  # fmt: skip
    new_scores: str = choice(
        SCORES, "New ability scores", "rolled", rolled="Rolled", point_buy="Point buy"
    )
    revenge_scores: bool = switch(SCORES, "Revenge Scores", "4d6, dropping one, after a death")
    mastery: str = choice(
        BASICS, "Starting weapon mastery", "house", house="House", book="Book", none="None"
    )

    grit: bool = switch(ROLLS, "Grit", "Spent to re-roll, or to stabilize a friend")
    save_modifiers: str = choice(
        ROLLS, "Save modifiers", "by_effect",
        by_effect="By effect", body_reflex_mind="Body, Reflex and Mind", book="Book",
    )  # fmt: skip
    initiative: str = choice(ROLLS, "Initiative", "side", side="By side", individual="Individual")
    missile_ability: str = choice(ROLLS, "Missile attacks use", "wis", wis="WIS", dex="DEX")
    critical_hits: bool = switch(BLOWS, "Critical hits", "On a PC's natural 20")
    defense_rolls: bool = switch(ROLLS, "Player Defense Rolls", "Players roll to avoid blows")
    sunder_shield: bool = switch(ROLLS, "Sunder shield", "Lose the shield instead of the HP")
    aim_for_the_head: bool = switch(ROLLS, "Aim for the head", "Cunning foes strike bare heads")
    falling: str = choice(BLOWS, "Falling", "sixes", sixes="Sixes", plain="Plain")

    zero_hp: str = choice(
        ZERO, "A PC at 0 HP", "wounds",
        wounds="Rolls on the Table of Wounds", dying="Is dying", dead="Is dead",
        nothing="Is unconscious, and the GM decides",
    )  # fmt: skip
    dying_clock: str = choice(
        ZERO, "While dying", "deadline",
        deadline="Save each turn; death at turn 7", grace="Six turns of grace, then save each turn",
    )  # fmt: skip
    helm_saves_head: bool = switch(ZERO, "Helms save lives", "A head wound in a helm is not fatal")
    waking: str = choice(
        ZERO, "After a wound, a PC wakes", "healed",
        healed="When healed above 0 and the rounds end", rounds="When the rounds end, even at 0",
    )  # fmt: skip
    wound_penalty_resets: str = choice(
        ZERO, "The running −1 resets", "rest",
        rest="After 8 hours of safe rest", fight="At the end of each fight", never="Never",
    )  # fmt: skip
    first_aid_die: int = number(ZERO, "First aid: sides on the die", 4, 1, 100)

    overnight_healing: str = choice(
        HEALING, "Overnight healing", "full",
        full="Full, after 8 safe hours", natural="Natural: 1 HP each morning",
        rest="Only 1d3 for a whole day's rest",
    )  # fmt: skip
    rest_after_combat: bool = switch(HEALING, "Rest after combat", "A turn's rest for 1d4 HP")
    wine: bool = switch(HEALING, "Wine", "A flagon a day for 1d6 HP")
    wine_turns: int = number(HEALING, "Wine: turns intoxicated", 6, 0, 144)
    wine_penalty: int = number(HEALING, "Wine: penalty on d20 rolls", 1, 0, 20)
    wine_soak: int = number(HEALING, "Wine: less damage from each hit", 1, 0, 20)
    wine_morale: int = number(HEALING, "Wine: morale bonus", 1, 0, 10)

    house_magic: bool = switch(GEAR, "House magic", "Larger spell books, lasting magic missiles")
    encumbrance: str = choice(
        GEAR, "Encumbrance", "coins", coins="Coins", slots="Slots", armor="By armor"
    )
    base_slots: int = number(GEAR, "Slots before STR", 10, 0, 100)
    slot_weight: int = number(GEAR, "Coins of weight in a slot", 100, 1, 10_000)
    helm_cost: int = number(GEAR, "A helm's price in gp", 10, 0, 10_000)
    helm_weight: int = number(GEAR, "A helm's weight in cn", 50, 0, 10_000)
    helm_defense: int = number(GEAR, "A helm's DEF", 0, 0, 10)
    skill_xp: bool = switch(GEAR, "Skill XP", "Skills earn XP when they succeed", default=False)
    skill_award: int = number(GEAR, "Skill XP for a success", 5, 0, 10_000)

    track_rations: bool = switch(ABROAD, "Track rations", "Off, everyone has eaten", default=False)
    torch_turns: int = number(ABROAD, "Turns that a torch burns", 6, 1, 1000)
    lantern_turns: int = number(ABROAD, "Turns that a flask of oil burns", 24, 1, 1000)
    wander_turns: int = number(ABROAD, "Turns between wandering checks", 2, 1, 144)
    wander_chance: int = number(ABROAD, "Wandering monster: chance in 6", 1, 0, 6)
    march_turns: int = number(ABROAD, "Turns of delving between rests (ours)", 5, 1, 144)
    listen_chance: int = number(ABROAD, "Hearing a noise: chance in 6 (ours)", 1, 0, 6)
    search_chance: int = number(ABROAD, "Searching: chance in 6 (ours)", 1, 0, 6)
    door_chance: int = number(ABROAD, "Forcing a door: chance in 6 (ours)", 2, 0, 6)
    miles_a_day: int = number(ABROAD, "Miles a day at 120 feet a turn (ours)", 24, 1, 1000)
    upkeep: int = number(ABROAD, "A PC's weekly upkeep in gp (ours)", 7, 0, 100_000)

    # New options go at the end, since those above were released as positional arguments.
    own_modifiers: str = written(
        SCORES,
        "Your own ability table",
        "3-6: -1, 15+: +1",
        "Unlisted scores give 0",
        read_modifiers,
    )
    score_dice: str = written(
        SCORES, "Dice for each score", "3d6", "Such as 4d6kh3 or 2d6+6", dice_within(1, 20)
    )
    score_rolls: int = number(SCORES, "Scores rolled, keeping the best six", 6, 6, 12)
    arranging: str = choice(
        SCORES, "Rolled scores go", "in_order",
        in_order="In order", swap="In order, with one swap", freely="Wherever the player likes",
    )  # fmt: skip
    first_hp: str = choice(
        LEVELS, "HP at level 1", "rolled",
        rolled="Rolled", most="The die's maximum",
        at_least_half="Rolled, but at least half the die",
        upper_half="Rolled in the die's upper half",
    )  # fmt: skip
    extra_first_hp: str = written(
        LEVELS, "Extra HP at level 1", "0", "A number, or dice such as 1d4", dice_within(0, 100)
    )
    later_hp: str = choice(
        LEVELS, "HP at later levels", "rolled",
        rolled="Rolled", choice="Rolled, or take half the die", average="The average, rounded up",
        most="The die's maximum", afresh="All dice afresh, gaining at least 1",
    )  # fmt: skip
    upper_half_until: int = number(LEVELS, "Later hit dice roll high up to level", 1, 1, 36)
    hp_reroll: int = number(LEVELS, "Re-roll hit dice of this or less", 0, 0, 3)
    hp_reroll_for: str = choice(
        LEVELS, "Who re-rolls them", "everyone",
        everyone="Everyone", fighters="Fighters, dwarves and others with a d8",
    )  # fmt: skip
    treasure_xp: int = number(LEVELS, "XP for 100 gp of treasure", 100, 0, 10_000)
    monster_xp: int = number(LEVELS, "Monster XP, as % of the book's", 100, 0, 10_000)
    critical_damage: str = choice(
        BLOWS, "A critical hit", "add_most",
        add_most="Adds the dice's maximum", most="Does maximum damage",
        twice="Rolls the dice twice", double="Does double damage",
    )  # fmt: skip
    exploding_damage: bool = switch(
        BLOWS, "Exploding damage", "A top face is rolled again and added", default=False
    )
    first_spells: int = number(GEAR, "Spells in a first spell book", 2, 1, 12)
    first_spells_by_int: bool = switch(
        GEAR, "First spells by INT", "Every spell book adds the INT modifier", default=False
    )
    variable_damage: bool = switch(BLOWS, "Variable weapon damage", "Off, every weapon does 1d6")
    one_level_a_session: bool = switch(
        LEVELS, "One level a session", "XP stops just short of a second", default=False
    )


@dataclass(frozen=True)
class Preset:
    name: str
    summary: str
    rules: Ruleset


_BOOK = Ruleset(
    armor_shown="descending",
    revenge_scores=False,
    grit=False,
    missile_ability="dex",
    critical_hits=False,
    mastery="book",
    defense_rolls=False,
    sunder_shield=False,
    aim_for_the_head=False,
    save_modifiers="book",
    zero_hp="dead",
    overnight_healing="natural",
    rest_after_combat=False,
    wine=False,
    falling="plain",
    house_magic=False,
)

PRESETS = {
    "grit_and_wounds": Preset(
        "Grit and Wounds",
        "Our blend: Grit and Defense Rolls, with the Table of Wounds at 0 HP.",
        Ruleset(),
    ),
    "cyclopedia_house": Preset(
        "Cyclopedia house rules",
        "Grit and Defense Rolls, death saves at 0 HP, and slow natural healing.",
        Ruleset(
            aim_for_the_head=False,
            zero_hp="dying",
            overnight_healing="natural",
            rest_after_combat=False,
            wine=False,
        ),
    ),
    "dorms": Preset(
        "Dorms and Dragons",
        "Labyrinth Lord with point buy, hit points as exhaustion and the Table of Wounds.",
        replace(
            _BOOK,
            base_game="labyrinth_lord",
            ability_tables="four",
            armor_shown="ascending",
            initiative="individual",
            new_scores="point_buy",
            mastery="none",
            aim_for_the_head=True,
            save_modifiers="body_reflex_mind",
            zero_hp="wounds",
            overnight_healing="full",
            rest_after_combat=True,
            wine=True,
            encumbrance="slots",
            skill_xp=True,
        ),
    ),
    "book": Preset("By the book", "The Rules Cyclopedia as printed. Dead at 0 HP.", _BOOK),
    "bx": Preset(
        "B/X",
        "The 1981 Basic and Expert rules, which most old-school adventures are written for.",
        replace(
            _BOOK,
            base_game="bx",
            mastery="none",
            overnight_healing="rest",
            variable_damage=False,
            one_level_a_session=True,
        ),
    ),
}
DEFAULT_PRESET = "grit_and_wounds"


def describe_option(option: Field[Any], rules: Ruleset) -> str:
    value = getattr(rules, option.name)
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(option.metadata.get("choices", {}).get(value, value))
