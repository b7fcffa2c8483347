from campaign.journeys.actions import dungeon, splitting
from campaign.play.actions import harm
from tests import factories
from tests.access.roles import GM, OWNER, each

ROUTES = [
    *each("delve rest_a_turn rejoin travel take_the_road come_to_town", "POST", GM),
    *each("secret_roll set_apart terrains", "GET POST", GM),
    *each("lights", "GET", GM),
    *each("light put_out", "POST", OWNER, "{torch}"),
    ("move_up", "POST", GM, "bran"),
    ("fight_encounter", "POST", GM, "{asked}"),
]


def plant(table):
    table.do(dungeon.try_in_secret, ["bran"], "listen")
    factories.CharacterFactory(
        campaign=table.campaign, creature__name="Scout", creature__max_hp=8899
    )
    table.do(splitting.set_apart, ["scout"], "SECRET errand", hidden=True)
    table.do(harm.damage, ["scout"], "11")
    return {"torch": table.give("bran", "Torch").key}
