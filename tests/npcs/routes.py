from campaign.core.codec import to_data
from campaign.core.pictures import store_picture
from campaign.npcs.actions import monsters, named
from campaign.npcs.files import read_text
from campaign.npcs.previews import open_preview
from rules.monsters import Monster
from tests.access.roles import GM, PLAYING, SEATED, each
from tests.support.pictures import a_picture

ROUTES = [
    ("bestiary", "GET", GM),
    ("monster", "GET", GM, "goblin"),
    ("monster", "GET", GM, "{monster}"),
    *each("edit_monster read_monsters edit_npc", "GET POST", GM),
    ("edit_monster", "GET POST", GM, "{monster}"),
    *each("preview fight_preview", "GET POST", GM, "{preview}"),
    ("choose_scale", "POST", GM, "{preview}"),
    ("correct_reading", "GET POST", GM, "{preview}", "0"),
    ("open_game_license", "GET", SEATED),
    ("npcs", "GET", PLAYING),
    *each("npc npc_portrait", "GET", PLAYING, "{npc}"),
    *each("edit_npc npc_statistics", "GET POST", GM, "{npc}"),
    ("reveal_npc", "GET POST", GM, "{npc}"),
    ("passer_by", "POST", GM),
]


def plant(table):
    table.do(named.save_npc, {"name": "SECRET agent"})
    hermit = {
        "name": "Hermit",
        "secrets": "SECRET past",
        "revealed": True,
        "statistics": to_data(Monster("Hermit", special="SECRET power")),
        "portrait": store_picture(table.campaign, a_picture()),
    }
    return {
        "npc": table.do(named.save_npc, hermit).key,
        "monster": table.do(monsters.save_monster, Monster("SECRET beast")).key,
        "preview": open_preview(table.campaign, "", read_text("SECRET: AC 6, HD 1")).key,
    }
