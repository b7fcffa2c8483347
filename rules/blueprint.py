"""A whole character as plain values: from a paper sheet, or made up on the spot."""

from dataclasses import dataclass, field, replace

from rules import abilities, magic, mastery
from rules.advancement import roll_hit_points
from rules.catalog import Catalog
from rules.classes import ALIGNMENTS, CharacterClass
from rules.coins import change_for
from rules.dice import Dice
from rules.expressions import Number, Operation, Pool
from rules.gear import Gear, may_use
from rules.packs import pack_for
from rules.scores import COSTS, STARTING_SCORES, points_left, roll_scores
from rules.sheet import Sheet
from rules.spells import READ_MAGIC, Spell

STARTING_GOLD = Operation(Pool(3, 6), "×", Number(10))
MOST_TRIES = 200

NAME_STARTS = (
    "Al Bar Bryn Cor Dun El Fen Gar Hal Isen Jor Kes Lor Mar Nor Os Per Ros Sel Tor Ul Wen"
)
NAME_ENDS = "a an ard eth gar ia ick in is mund o ric ryn ta wen win"


@dataclass(frozen=True)
class Paper:
    name: str
    class_key: str
    level: int
    scores: dict[str, int]
    hp: int
    max_hp: int
    xp: int = 0
    coins: dict[str, int] = field(default_factory=dict)
    worn: tuple[str, ...] = ()
    overrides: dict[str, int] = field(default_factory=dict)
    # As they would be pasted, one to a line.
    gear: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    mastery: dict[str, int] = field(default_factory=dict)
    alignment: str = ""
    languages: str = ""


def native_languages(kind: CharacterClass) -> str:
    return ", ".join(("Common", *kind.languages))


def pick(dice: Dice, options: list[str]) -> str:
    return options[dice.roll(len(options), "A choice").face - 1]


def random_name(dice: Dice) -> str:
    return pick(dice, NAME_STARTS.split()) + pick(dice, NAME_ENDS.split())


def spend_choices(sheet: Sheet, weapons: list[Gear]) -> dict[str, int]:
    """The sheet's mastery, with what is left spent on these weapons in turn."""
    spent = dict(sheet.mastery)
    for weapon in [w for w in weapons if w.mastery] * len(mastery.RANKS):
        so_far = replace(sheet, mastery=spent)
        if not mastery.why_not_train(so_far, weapon):
            spent[weapon.mastery] = spent.get(weapon.mastery, 0) + 1
    return spent


def random_character(catalog: Catalog, dice: Dice, class_key: str = "", level: int = 1) -> Paper:
    kind, scores = _class_and_scores(catalog, dice, class_key, level)
    level = kind.nearest(level)
    sheet = Sheet(catalog.rules, kind, level, scores, kind.at(level).xp)
    hp = roll_hit_points(sheet, dice)
    copper = STARTING_GOLD.roll(dice, "Starting gold").total * 100
    pack = pack_for(catalog, kind, copper, buyer=sheet)
    carried = [gear for gear, _ in pack if gear.kind == "weapon" and gear.is_worn]
    spares = [g for g in catalog.gear.values() if g.mastery == g.name and may_use(kind, g)]
    trained = replace(sheet, mastery=spend_choices(sheet, carried))
    left = change_for(copper - sum(gear.price_of(quantity) for gear, quantity in pack))
    return Paper(
        random_name(dice),
        kind.key,
        level,
        scores,
        hp,
        hp,
        sheet.xp,
        left,
        gear=tuple(f"{quantity} x {gear.name}" for gear, quantity in pack),
        spells=tuple(spell.name for spell in _spell_book(catalog, sheet, dice)),
        mastery=spend_choices(trained, spares),
        alignment=kind.alignment or pick(dice, list(ALIGNMENTS)),
        languages=native_languages(kind),
    )


def _class_and_scores(
    catalog: Catalog, dice: Dice, class_key: str, level: int
) -> tuple[CharacterClass, dict[str, int]]:
    fitting = [key for key, kind in catalog.classes.items() if kind.nearest(level) == level]
    kind = catalog.character_class(class_key or pick(dice, fitting or ["fighter"]))
    wanted = dict.fromkeys(kind.prime, 9) | dict(kind.minimums)
    if catalog.rules.new_scores == "point_buy":
        return kind, _bought(kind, dice)
    for _ in range(MOST_TRIES):
        rolls = roll_scores(dice, rules=catalog.rules)
        scores = {ability: rolled.total for ability, rolled in rolls.items()}
        if all(scores[ability] >= least for ability, least in wanted.items()):
            break
    return kind, {ability: max(scores[ability], wanted.get(ability, 0)) for ability in scores}


def _bought(kind: CharacterClass, dice: Dice) -> dict[str, int]:
    scores = {a: min(max(n, kind.minimums.get(a, 0)), 18) for a, n in STARTING_SCORES.items()}
    for _ in range(MOST_TRIES):
        ability = pick(dice, [*abilities.ABILITIES, *kind.prime * 3])
        raised = scores | {ability: scores[ability] + 1}
        if raised[ability] in COSTS and points_left(raised) >= 0:
            scores = raised
    return scores


def _spell_book(catalog: Catalog, sheet: Sheet, dice: Dice) -> list[Spell]:
    """The starting book, and enough besides to fill each slot with a different spell."""
    if not sheet.character_class.spell_book:
        return []
    first, *higher = sheet.row.slots or (0,)
    available = catalog.spells_for(sheet.character_class)
    book = [spell for spell in available if spell.key == READ_MAGIC]
    for level, count in enumerate([max(magic.starting_spells(sheet), first), *higher], 1):
        while sum(spell.level == level for spell in book) < count:
            if not (keys := [s.key for s in available if s.level == level and s not in book]):
                break
            book.append(catalog.spells[pick(dice, keys)])
    return book
