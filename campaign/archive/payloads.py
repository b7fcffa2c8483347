"""What each kind of prompt, timer and roll keeps in its data."""

from typing import Any, Literal, NotRequired, TypedDict, get_type_hints

from campaign.fights.foe_attack import FoeAttack
from campaign.house_rules.actions.dropping import Fate
from campaign.house_rules.questions import Bookmark, Query
from campaign.play.rolls import Ask, Stakes
from campaign.tabletop.prompts import Waiting
from campaign.tabletop.timers import Due
from rules.attacks import Wounding
from rules.care import Regimen
from rules.monsters import Attack, Monster
from rules.rolls import Roll


def _keys(**types: Any) -> Any:
    return TypedDict("Payload", types)  # type: ignore[operator]


_NOTHING = _keys()
_BLOW = _keys(assault=FoeAttack)
_BILL = _keys(payer=str, who=str, to=str, what=str, copper=int)
_MARCH = _keys(miles=int, terrain=str, safe=bool)
_STANDING = _keys(hp=int, ailments=dict[str, int | None])
_NAMES = list[str]
_MAYBE: Any = NotRequired

# Each kind's data, and the references that it cannot do without.
PROMPTS: dict[str, tuple[Any, str]] = {
    Waiting.ASKED: (_keys(ask=Ask, wounds=_MAYBE[list[str]]), "creature"),
    Waiting.PENDING: (_keys(roll=Roll, stakes=Stakes), "creature"),
    Waiting.WOUND_ROLL: (_keys(modifier=int, fate=_MAYBE[Fate]), "creature"),
    Waiting.LAST_MOMENT: (_keys(cause=str), "creature"),
    Waiting.ATTACKED: (_BLOW, "creature"),
    Waiting.SUNDER: (_BLOW, "creature"),
    Waiting.DAMAGE: (_BLOW, "creature"),
    Waiting.AFTERMATH: (_keys(lost=dict[str, int], party=list[str], ended=int), ""),
    Waiting.MORALE: (_keys(subjects=list[str], name=str, why=str), ""),
    Waiting.BROKEN: (_keys(name=str, creatures=list[str], why=_MAYBE[str]), ""),
    Waiting.ENCOUNTER: (_keys(source=str, text=str, monster=Monster | None), ""),
    Waiting.BILLS: (_keys(bills=list[_BILL]), ""),  # type: ignore[valid-type]
    Waiting.LOOT: (_keys(what=str, there=list[str], carried=list[str], lair=list[str]), ""),
    Waiting.WARDED: (_keys(needs=str, by=str, weapon=str, amount=int, share=str), "creature"),
    Waiting.TURNED: (
        _keys(cleric=str, creatures=_NAMES, destroyed=_NAMES, turns=_NAMES, destroys=_NAMES),
        "",
    ),
    Waiting.RULE: (_keys(query=Query, **get_type_hints(Bookmark)), ""),
    Waiting.TIME_UP: (_keys(label=str), ""),
}

TIMERS: dict[str, tuple[Any, str]] = {
    Due.CUSTOM: (_keys(every=_MAYBE[int]), ""),
    Due.FACTION: (_keys(clock=str), ""),
    Due.CONDITION: (_NOTHING, "creature condition"),
    Due.RECOVERY: (_NOTHING, "creature wound"),
    Due.BLEEDING: (_NOTHING, "creature wound"),
    Due.DEATH_SAVE: (_NOTHING, "creature"),
    Due.DEADLINE: (_NOTHING, "creature"),
    Due.TENDING: (_NOTHING, "creature helper"),
    Due.FIRST_AID: (_NOTHING, "creature helper"),
    Due.REST: (_NOTHING, "creature"),
    Due.CAMP: (_NOTHING, "creature"),
    Due.BREATHER: (_keys(lost=int), "creature"),
    Due.MISSILES: (_NOTHING, "creature"),
    Due.LIGHT: (_keys(in_item=_MAYBE[bool], warned=_MAYBE[bool]), "creature"),
    Due.WANDERING: (_NOTHING, ""),
    Due.WEARY: (_NOTHING, ""),
    Due.MEETING: (_MARCH, ""),
    Due.DUSK: (_MARCH, ""),
    Due.DOWNTIME: (_keys(regimen=Regimen, before=dict[str, _STANDING]), ""),  # type: ignore[valid-type]
    Due.RULE: (Bookmark, ""),
    Due.WAGE: (
        _keys(wage=_MAYBE[int], payday=_MAYBE[Literal[1, 7, 30]], payer=_MAYBE[str]),
        "creature",
    ),
}

# By the kind of a roll's stakes.
TERMS: dict[str, Any] = {
    "": _NOTHING,
    "death_save": _keys(drop=_MAYBE[int]),
    "skill": _keys(skill=str),
    "attack": _keys(
        target=str, weapon=str, thac0=int, wounding=Wounding, way=_MAYBE[str], item=_MAYBE[str]
    ),
    "defense": _BLOW,
    "rule": Bookmark,
    "rider": _keys(attack=Attack),
    "blast": _keys(full=int, saved=int, condition=_MAYBE[str], span=_MAYBE[int | None]),
}

DEFERRAL = _keys(ends=_MAYBE[str], **{k: _MAYBE[v] for k, v in get_type_hints(Bookmark).items()})

SUSPENDED_TIMER = _keys(
    kind=Literal["custom", "missiles", "recovery", "condition"],
    label=str,
    started=int,
    due=int,
    secret=bool,
    ailment=str,
)
