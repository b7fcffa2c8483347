from collections.abc import Iterator

from campaign.characters.party import present
from campaign.characters.split_party import groups_not_back
from campaign.core.commands import Command, Do, Open, commands
from campaign.core.records import Records
from campaign.journeys.march import lights_of
from campaign.journeys.models import ROAD, TOWN, Expedition

IN_SECRET = (
    ("Listen", "listen", "ear"),
    ("Search", "search", "search"),
    ("Force a door", "door", "hammer"),
)


@commands
def dungeon(records: Records, typed: str) -> Iterator[Command]:
    if records.only(Expedition).delving:
        yield Do("Leave the dungeon", "delve", values={"leave": ""}, icon="door-open")
    else:
        yield Do("Enter a dungeon", "delve", also=["delve"], icon="door-open")
    yield Open("Light", "lights", also=["torch", "lantern", "light a torch"], icon="flame")
    yield Do("Take a turn's rest", "rest_a_turn", also=["rest a turn"], icon="moon")
    yield Open("Thief skill", "secret_roll", icon="key-round")
    yield Open("Split up", "set_apart", also=["split the party"], icon="users")
    for name in groups_not_back(records):
        yield Do(f"Rejoin {name}", "rejoin", values={"name": name}, also=["rejoin"], icon="users")
    for label, deed, icon in IN_SECRET:
        hint = "In secret, for everyone"
        yield Do(label, "secret_roll", values={"deed": deed}, icon=icon, hint=hint)
        for each in present(records):
            one = {"deed": deed, "who": each.creature.key}
            yield Do(f"{label}: {each}", "secret_roll", values=one, icon=icon, hint="In secret")


@commands
def marchers(records: Records, typed: str) -> Iterator[Command]:
    for each in present(records):
        yield Do(f"Move {each} up", "move_up", [each.creature.key], icon="users", harmless=True)
        for item in lights_of(records, each):
            verb, route = ("Put out", "put_out") if item.flame else ("Light", "light")
            yield Do(f"{verb} {each}'s {item.name.lower()}", route, [item.key], icon="flame")


@commands
def road(records: Records, typed: str) -> Iterator[Command]:
    march = records.only(Expedition)
    camp = {"camps_safely": "on"} if march.camps_safely else {}
    hint = march.terrain.capitalize()
    yield Do("Travel a day", "travel", values=camp, also=["travel"], icon="footprints", hint=hint)
    yield Open("Terrain figures", "terrains", icon="mountain")
    if march.place != ROAD:
        yield Do("Take to the road", "take_the_road", also=["road"], icon="mountain")
    if march.place != TOWN:
        yield Do("Come to town", "come_to_town", also=["town"], icon="house")
