from campaign.maps.actions import preparing, revealing
from campaign.maps.cutting import Cutout
from campaign.maps.ground import Ground
from tests.access.roles import GM, SEATED, each
from tests.maps.mapped import YARD, a_stored_map, with_a_drawing

ROUTES = [
    ("maps", "GET", SEATED),
    ("live", "POST", SEATED, "maps"),
    ("live", "POST", GM, "level_map"),
    ("mapping", "GET POST", GM),
    *each("level_map players_map", "GET", GM, "{drawn}"),
    *each("upload_map upload_clean_copy", "GET POST", GM, "{pictured}"),
    *each("reveal_ground paint_patch", "POST", GM, "{pictured}"),
    *each("remove_map_picture remove_clean_copy", "POST", GM, "{pictured}"),
    ("remove_patch", "POST", GM, "{pictured}", "none"),
    ("map_picture", "GET", GM, "{pictured}", "{map_picture}"),
    ("seen_map", "GET", SEATED, "{pictured}", "{seal}"),
    ("map_door", "GET POST", GM, "{drawn}", "2", "6"),
    *each("pin_room outline_room unpin_room reveal_room", "POST", GM, "{chamber}"),
]


def plant(table):
    chamber, level = with_a_drawing(table)["1"], with_a_drawing(table)["1"].level
    table.do(revealing.reveal_room, chamber.key)
    picture = a_stored_map(table)
    table.do(preparing.set_map_picture, level.key, picture)
    table.do(revealing.reveal_ground, level.key, YARD)
    return {
        "drawn": chamber.level.key,
        "chamber": chamber.key,
        "pictured": level.key,
        "map_picture": picture.key,
        "seal": Cutout.for_players(Ground(table.records, level)).seal,
    }
