from collections.abc import Iterator

from campaign.core.commands import Command, Do, commands
from campaign.core.records import Records
from campaign.house_rules.actions.pressing import buttons_for
from campaign.tabletop.models import Creature


@commands
def buttons(records: Records, typed: str) -> Iterator[Command]:
    for each in buttons_for(records, None, gm=True):
        yield Do(each.rule.title, "press_rule", [each.name], icon="scale", hint="House rule")
    for creature in records.all(Creature):
        for each in buttons_for(records, creature, gm=True):
            if each.is_personal:
                title, keys = each.rule.title, [each.name, creature.key]
                also = [f"{creature} {title}", f"{title} {creature}"]
                yield Do(f"{title}, for {creature}", "press_rule", keys, also=also, icon="scale")
