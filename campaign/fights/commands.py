import re
from collections.abc import Iterator

from campaign.core.commands import Command, Do, Go, Open, commands
from campaign.core.records import Records
from campaign.fights.models import Fight, Stage
from campaign.fights.sides import fight_of, fights_under_way, groups_of, members_of, prepared_fights
from campaign.npcs.likely import monsters_like

COUNTED = re.compile(r"(?:add )?(?P<count>\d*d\d+(?:[+-]\d+)?|\d+) ?(?:[x×] )?(?P<name>[^\W\d].*)")


@commands
def foes(records: Records, typed: str) -> Iterator[Command]:
    """For "4 orcs" and "2d4 wolves"."""
    if not (said := COUNTED.fullmatch(typed)):
        return
    hint = "Into the fight" if fight_of(records, "") else "Starts a fight"
    for name in dict.fromkeys(each.name for _, each in monsters_like(records, said["name"])):
        yield Do(
            f"Add {said['count']} × {name}",
            "add_foes",
            values={"name": name, "count": said["count"]},
            also=[name],
            said=said["name"],
            icon="swords",
            hint=hint,
        )


@commands
def fights(records: Records, typed: str) -> Iterator[Command]:
    label = "Add foes" if fight_of(records, "") else "Start a fight"
    yield Open(label, "add_foes", also=["fight", "add foes", "foes"], icon="swords")
    yield Open("Harm", "harm", also=["trap", "area effect", "blast"], icon="heart-crack")
    yield Open("Reaction", "reaction", icon="message-circle")
    yield Go("Prepared fights", "prepared", icon="swords")
    yield Open("Prepare a fight", "edit_fight", icon="swords")
    for fight, groups in prepared_fights(records):
        yield Go(str(fight), "prepared", icon="swords", hint="Prepared fight")
        if groups:
            also = [f"start {fight}"]
            yield Do(f"Begin {fight}", "start_prepared", [fight.key], also=also, icon="swords")
    for fight in fights_under_way(records):
        yield from _in_a_fight(records, fight)


def _in_a_fight(records: Records, fight: Fight) -> Iterator[Command]:
    keys, hint = [fight.key], fight.apart
    yield Open("End the fight", "end_fight", keys, icon="swords", hint=hint)
    yield Open("The fight's name and notes", "edit_fight", keys, icon="pencil", hint=hint)
    way = "resume" if fight.stage == Stage.PAUSED else "pause"
    label = f"{way.capitalize()} the fight"
    yield Do(label, "pause_fight", keys, values={way: ""}, also=[way], icon="swords", hint=hint)
    if fight.stage == Stage.PAUSED:
        return
    yield Do("Initiative", "roll_initiative", keys, icon="dices", hint=hint)
    yield Do("Surprise", "roll_surprise", keys, icon="dices", hint=hint)
    for group in groups_of(records, fight):
        name, keys = group.band.monster.name, [group.key]
        yield Open(f"Attack with {name}", "assail", keys, also=[f"{name} attacks"], icon="swords")
        yield Open(f"{name}, in the fight", "group", keys, also=[name], icon="swords")
        yield Open(f"Morale of {name}", "morale", values={"of": group.key}, icon="flag")
        acted = {"acted": ""}
        yield Do(f"Mark {name} as having acted", "mark_acted", keys, values=acted, icon="check")
        if group.band.hidden:
            yield Do(f"Reveal {name}", "group", keys, values={"flip": "hidden"}, icon="eye")
        elif not group.band.name_known:
            label, also = f"Tell them the name {name}", [f"name {name}"]
            yield Do(label, "group", keys, values={"flip": "name_known"}, also=also, icon="eye")
        for each in members_of(records, group):
            label, who = f"{each.name}'s HP", {"who": each.key}
            yield Open(label, "hit_points", values=who, icon="heart-pulse")
