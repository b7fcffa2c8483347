"""Walking through a drawn level."""

import re

from campaign.adventures.actions.moving import enter_room
from campaign.core.actions.undo import undo
from campaign.fights.actions.staging import add_foes
from campaign.journeys.actions.splitting import rejoin, set_apart
from campaign.maps.actions import revealing
from campaign.maps.ground import Ground
from campaign.play.actions.harm import damage
from campaign.screens.catalog import Viewer, draw
from campaign.screens.scene import Scene
from rules.bands import Band
from rules.monsters import Monster
from tests.maps.mapped import box, dungeon, with_a_drawing


def squares(table, room):
    return len(Ground(table.records, room.level).known(room.level.plan))


def shown(visitor, screen="play"):
    found = re.search("<level-map.*</level-map>", visitor.send("live", screen).text)
    return found and found[0]


def test_entering_reveals_the_room_and_the_corridor_walked_and_each_undoes(table):
    rooms = with_a_drawing(table)
    table.do(enter_room, rooms["1"].key)
    assert squares(table, rooms["1"]) == 9 + 1
    table.do(enter_room, rooms["2"].key)
    assert squares(table, rooms["1"]) == 9 + 4 + 9
    table.do(revealing.reveal_ground, rooms["1"].level.key, box(0, 0, 1, 1), hides=True)
    assert squares(table, rooms["1"]) == 0
    for left in (22, 10):
        table.do(undo, table.last_deed)
        assert squares(table, rooms["1"]) == left


def test_a_secret_door_is_found_by_going_through_it_or_by_the_gms_word(table, gm):
    rooms = with_a_drawing(table)
    table.do(enter_room, rooms["1"].key)
    door = rooms["1"].level.key, "2", "6"
    assert "plain wall" in gm.open("map_door", *door).text
    gm.send("map_door", *door, find="")
    assert squares(table, rooms["1"]) == 11
    gm.send("map_door", *door, hide="")
    table.do(enter_room, rooms["3"].key)
    assert "on the players" in gm.open("map_door", *door).text


def test_players_cannot_tell_two_levels_apart_by_what_they_have_not_seen(table, alex):
    seen = []
    for vault in ((0, -6, 3, 3), (-20, -30, 25, 27)):
        table.do(enter_room, with_a_drawing(table, dungeon(vault))["1"].key)
        seen.append(shown(alex))
    assert seen[0] == seen[1] is not None


def test_a_hidden_group_keeps_its_map_until_it_is_back(table, alex, bea):
    rooms, display = with_a_drawing(table), table.visitor(table.display)
    table.do(enter_room, rooms["1"].key)
    before = shown(bea)
    table.do(set_apart, ["bran"], "Scouts", hidden=True)
    table.do(enter_room, rooms["3"].key, "Scouts")
    assert shown(bea) == shown(display, "display") == before != shown(alex)
    table.do(set_apart, ["bran"], "Spies", hidden=True)
    assert shown(bea) == before != shown(alex)
    table.do(rejoin, "Spies")
    assert shown(bea) == shown(alex) != before


def test_each_groups_map_is_centered_on_itself(table, alex, bea):
    rooms = with_a_drawing(table)
    table.do(enter_room, rooms["1"].key)
    table.do(set_apart, ["bran"], "Scouts")
    table.do(enter_room, rooms["2"].key, "Scouts")
    scouts, others = (re.search(r'data-party="([^ ]+)', shown(each))[1] for each in (alex, bea))
    assert float(scouts) > float(others)


def test_the_map_gives_way_to_a_fight_only_once_it_is_seen(table, alex):
    table.do(enter_room, with_a_drawing(table)["1"].key)
    table.do(add_foes, [Band(Monster("Lurker"), hidden=True)])
    assert shown(alex)
    table.do(add_foes, [Band(Monster("Rat"))])
    assert not shown(alex)


def test_the_gm_can_keep_entering_from_revealing(table, gm, alex):
    rooms = with_a_drawing(table)
    gm.send("mapping")
    table.do(enter_room, rooms["1"].key)
    assert shown(alex) is None
    gm.send("reveal_room", rooms["1"].key)
    assert shown(alex)


def test_a_hit_does_not_draw_the_map_again(table):
    table.do(enter_room, with_a_drawing(table)["1"].key)
    scene, kept = Scene(table.campaign), []
    for _ in range(2):
        with scene.looking(type(table.campaign).objects.get(pk=table.campaign.pk)):
            kept.append(
                [m for key, m in scene.memos.items() if key[0].__name__ in ("_seen", "_whole")]
            )
            draw(scene, Viewer(table.gm.key, "gm"))
            draw(scene, Viewer(table.alex.key, "play"))
        table.do(damage, ["bran"], "1")
    assert [len(each) for each in kept] == [0, 2]
