"""What must hold after any action. Each check yields what it finds wrong."""

from campaign.characters.models import Character, Item, KnownSpell, Stash
from campaign.characters.sheets import sheet_of
from campaign.fights.foe_attack import can_land
from campaign.fights.models import Group
from campaign.tabletop.models import Creature, Prompt, Timer
from rules import mastery
from rules.coins import worth


def hit_points(records):
    for creature in records.all(Creature):
        if creature.hp > creature.max_hp:
            yield f"{creature} has {creature.hp} of {creature.max_hp} HP"


def slots_and_choices(records):
    for character in records.all(Character):
        sheet, known = sheet_of(records, character), records.of(KnownSpell, character=character)
        for level in {spell.level for spell in known}:
            if sum(s.prepared for s in known if s.level == level) > sheet.slots(level):
                yield f"{character} has too many spells of level {level}"
        if any(spell.cast > spell.prepared for spell in known):
            yield f"{character} has cast more than was prepared"
        if mastery.choices_left(sheet) < 0:
            yield f"{character} has spent too many weapon choices"


def prompts_and_timers(records):
    living = {each.key for each in records.all(Creature) if not each.is_dead}
    groups = {each.key for each in records.all(Group)}
    flames = [(item.flame, item.character) for item in records.all(Item) if item.flame]
    for timer in records.all(Timer):
        if any(who and who.key not in living for who in (timer.creature, timer.helper)):
            yield f"{timer} is about someone who is gone"
        bearers = [bearer and bearer.creature for flame, bearer in flames if flame == timer.key]
        if timer.data.get("in_item") and bearers != [timer.creature]:
            yield f"{timer} burns in nothing that its bearer holds"
    for prompt in records.all(Prompt):
        if prompt.creature and prompt.creature.key not in living:
            yield f"{prompt} is about someone who is gone"
        named = prompt.data.get("subjects") or prompt.data.get("creatures")
        if named and not set(named) & (living | groups):
            yield f"{prompt} is about nobody who is left"
        if "assault" in prompt.data and not can_land(records, prompt):
            yield f"{prompt} has no attacker"


def broken(records):
    checks = (hit_points, slots_and_choices, prompts_and_timers)
    return [fault for check in checks for fault in check(records)]


def wealth(table):
    """All the coins, charges and written spells that there are, even on the removed."""
    items = table.all(Item)
    return {
        "copper": sum(worth(each.coins) for each in (*table.all(Character), *table.all(Stash))),
        "charges": sum(item.quantity * (item.charges or 0) for item in items),
        "spells": sum(item.quantity * len(item.spell_names) for item in items),
    }
