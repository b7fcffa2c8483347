"""Each way of using each weapon: its bonus to hit, and its damage."""

import re
from dataclasses import dataclass, replace

from rules import mastery
from rules.effects import Effect, modifiers_to
from rules.gear import Gear
from rules.monsters import Monster
from rules.notation import read_dice
from rules.sheet import Carried, Sheet
from rules.sums import Modifier, Sum
from rules.typed import plain, signed

MELEE, THROWN, MISSILE = WAYS = ("melee", "thrown", "missile")
UNARMED = "unarmed"
OWN_BONUS = re.compile(r"([0-9]*d[0-9]+!?) ?([+-][0-9]+)")


@dataclass(frozen=True)
class Strike:
    item: str
    way: str
    label: str
    to_hit: Sum
    dice: str
    damage: Sum
    rank: int
    equipped: bool
    ranges: str = ""
    ammunition: str = ""
    # The foes that its mastery favors, if that makes a difference: a toggle on the roll.
    favors: str = ""

    @property
    def key(self) -> str:
        return f"{self.item}-{self.way}"

    @property
    def halved(self) -> bool:
        return self.rank == mastery.UNSKILLED

    @property
    def damage_text(self) -> str:
        dice, bonus = self.dice, self.damage.total
        if own := OWN_BONUS.fullmatch(dice):
            dice, bonus = own[1], bonus + int(own[2])
        text = dice + (signed(bonus) if bonus else "")
        return f"½ ({text})" if self.halved else text


def strikes(sheet: Sheet, *, favored: bool = False) -> tuple[Strike, ...]:
    weapons = [item for item in sheet.carried if item.gear.kind == "weapon" and item.quantity]
    if dice := sheet.row.unarmed_damage:
        hands = Gear(UNARMED, "Unarmed", "weapon", damage=dice, traits=(MELEE,))
        weapons.append(Carried(UNARMED, hands.name, hands, Effect(hands.name), equipped=True))
    return tuple(
        _strike(sheet, item, way, favored) for item in weapons for way in WAYS if item.gear.has(way)
    )


def shot_from(sheet: Sheet, ammunition: str) -> Carried | None:
    """Equipped ammunition is shot first."""
    nocked = (i for i in sheet.equipped if i.gear.kind == "ammunition")
    return next((i for i in nocked if i.gear.serves_as(ammunition)), None)


def against(strike: Strike, sheet: Sheet, foe: Monster) -> Strike:
    """With what a magic weapon adds against this kind of monster."""
    item = next((i for i in sheet.carried if i.key == strike.item), None)
    kinds = (*foe.kinds, *plain(foe.name).replace(",", " ").split())
    if not (item and item.magic and (extra := item.magic.extra_against(kinds))):
        return strike
    more = [Modifier(f"{item.name}, against this foe", extra, item.effect.hidden)]
    return replace(strike, to_hit=strike.to_hit.plus(more), damage=strike.damage.plus(more))


def _strike(sheet: Sheet, item: Carried, way: str, favored: bool) -> Strike:
    weapon = item.gear
    rank = mastery.rank_with(sheet, weapon)
    technique = mastery.technique(weapon.mastery, rank, sheet.rules.base_game)
    always = technique is None or technique.favored == "A"
    favored = favored or always
    label = f"Throw {item.name[:1].lower()}{item.name[1:]}" if way == THROWN else item.name

    aim = {MELEE: "str", THROWN: "dex", MISSILE: sheet.rules.missile_ability}[way]
    ranged = way != MELEE
    small_and_sure = sheet.character_class.small and way == MISSILE
    shot = shot_from(sheet, weapon.ammunition) if way == MISSILE else None
    magic = [item.effect, *([shot.effect] if shot else ())]
    to_hit = sheet.figure(
        f"attack_{item.key}-{way}",
        f"{label}: to hit",
        *sheet.modifiers(aim),
        Modifier(mastery.RANKS[rank], mastery.ATTACK_BONUS[rank][0 if favored else 1]),
        Modifier("unskilled", -1 if rank == mastery.UNSKILLED and ranged else 0),
        Modifier(sheet.character_class.name, int(small_and_sure)),
        *modifiers_to("attack", magic),
        *_borrowed_skill(sheet),
        modified="attack",
    )
    muscle = way == MELEE or (way == THROWN and weapon.has(MELEE))
    damage = sheet.figure(
        f"damage_{item.key}-{way}",
        f"{label}: added to damage",
        *(sheet.modifiers("str") if muscle else ()),
        *modifiers_to("damage", magic),
        modified="damage",
    )
    dice = weapon.damage
    if technique:
        # An invented weapon may already do more than its rank would give.
        dice = max(technique.damage_favored if favored else technique.damage, dice, key=_average)
        if "!" in weapon.damage:
            dice = str(read_dice(dice).exploding())
    return Strike(
        item.key,
        way,
        label,
        to_hit,
        dice or "0",
        damage,
        rank,
        item.equipped,
        weapon.ranges if ranged else "",
        weapon.ammunition if way == MISSILE else "",
        mastery.FOES[technique.favored] if technique and not always else "",
    )


def _borrowed_skill(sheet: Sheet) -> list[Modifier]:
    """A better THAC0 comes as a bonus, which can be hidden while its item is unidentified."""
    gifts = [
        Modifier(item.name, max(sheet.thac0.total - item.magic.thac0, 0), item.effect.hidden)
        for item in sheet.equipped
        if item.magic and item.magic.thac0
    ]
    return sorted(gifts, key=lambda gift: gift.value)[-1:]


def _average(dice: str) -> float:
    return sum(read_dice(dice or "0").exploding(on=False).bounds) / 2
