"""What rules count: their own uses, and counters. A character's counters are on the sheet."""

from campaign.characters.extras import count_of, extras_of, value_of
from campaign.characters.models import Character, Extra, ExtraValue
from campaign.characters.models.extra import MOST_COUNT
from campaign.characters.party import character_of
from campaign.core.act import Act
from campaign.core.folding import fold
from campaign.core.records import Records
from campaign.house_rules.models import Tally
from campaign.tabletop.models import Creature
from rules.house.periods import Period
from rules.time import DAY, TURN, next_morning

COUNTER = "counter"


def times_used(records: Records, creature: Creature | None, rule: str, per: Period) -> int:
    tally = _tally(records, creature, rule, per)
    return tally.count if tally and _stands(records, tally, per) else 0


def count_a_use(act: Act, creature: Creature | None, rule: str, per: Period) -> None:
    tally = _tally(act, creature, rule, per) or Tally(creature=creature, name=rule, per=per.value)
    if not times_used(act, creature, rule, per):
        tally.count, tally.since = 0, _period(act, creature, per)
    tally.count = min(tally.count + 1, MOST_COUNT)
    tally.save()


def begin_a_fight(act: Act, creature: Creature | None) -> None:
    """A fight's uses stand until the next, so that one made just after it counts too."""
    for tally in act.all(Tally):
        if tally.per == Period.FIGHT and tally.creature == creature:
            tally.delete()


def count_on(records: Records, creature: Creature | None, name: str) -> int | None:
    character = character_of(records, creature) if creature else None
    if character and (extra := _extra(records, character, name)):
        return count_of(records, character, extra)
    tally = _tally(records, creature, fold(name), COUNTER)
    return tally.count if tally else None


def set_count(act: Act, creature: Creature | None, name: str, count: int, *, secret: bool) -> None:
    """A secret rule puts no new counter on a sheet, where the player would see it."""
    count = min(max(count, -MOST_COUNT), MOST_COUNT)
    character = character_of(act, creature) if creature else None
    extra = _extra(act, character, name) if character else None
    tally = _tally(act, creature, fold(name), COUNTER)
    if not character or (not extra and (secret or tally)):
        tally = tally or Tally(creature=creature, name=fold(name)[:80], per=COUNTER)
        tally.count = count
        tally.save()
        return
    if not extra:
        extra = Extra(character=character, name=name[:40])
        extra.save()
    value = value_of(act, character, extra) or ExtraValue(character=character, extra=extra)
    value.count, value.period = count, extra.period(act.game)
    value.save()


def _extra(records: Records, character: Character, name: str) -> Extra | None:
    counters = (each for each in extras_of(records, character) if each.is_counter)
    found = next((each for each in counters if fold(each.name) == fold(name[:40])), None)
    if found and isinstance(records, Act):
        records.involve(found)
    return found


def _tally(records: Records, creature: Creature | None, name: str, per: str) -> Tally | None:
    wanted = (creature, name[:80], per)
    for tally in records.all(Tally):
        if (tally.creature, tally.name, tally.per) == wanted:
            if isinstance(records, Act):
                records.involve(tally)
            return tally
    return None


def _stands(records: Records, tally: Tally, per: Period) -> bool:
    """A week runs for seven mornings from its first use."""
    passed: int = _period(records, tally.creature, per) - tally.since
    return 0 <= passed < (7 if per == Period.WEEK else 1)


def _period(records: Records, creature: Creature | None, per: Period) -> int:
    game = records.game
    character = character_of(records, creature) if creature and per == Period.LEVEL else None
    periods: dict[Period, int] = {
        Period.ROUND: game.now,
        Period.TURN: game.now // TURN,
        Period.DAY: next_morning(game.now) // DAY,
        Period.WEEK: next_morning(game.now) // DAY,
        Period.SESSION: game.session_number - (not game.session_key),
        Period.LEVEL: character.level if character else 0,
    }
    return periods.get(per, 0)
