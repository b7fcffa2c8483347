import re
from base64 import b64decode

from campaign.adventures.actions.moving import enter_room
from campaign.characters.actions.spells import add_spells
from campaign.core.pictures import store_picture
from campaign.journal.saving import save_page
from campaign.sessions.actions.writing import write_up_session
from campaign.town.models import Hearing, Rumor
from tests.maps.mapped import GREEN, a_map, colors_in, with_a_drawing, with_a_picture
from tests.support.pictures import a_picture


def test_a_saved_copy_holds_what_its_player_knows_and_needs_nothing_else(table, alex):
    session, campaign = table.in_session().game.session_key, table.campaign
    table.set(table.character("bran"), portrait=store_picture(campaign, a_picture()))
    table.set(table.character("mira"), notes="SECRET of Bea's")
    table.give("bran", "Lucky <coin>", notes="It hums. %%SECRET%%")
    table.give("bran", "Dull ring", identified=False, true_name="SECRET", notes="SECRET")
    table.do(add_spells, "bran", ["Sleep"])
    save_page(table.gm, "lair", {"title": "SECRET lair", "audience": "gm"})
    recap = "We met [[Mira]] in [[SECRET lair|a cave]]. %%SECRET%% <script>alert(1)</script>"
    table.do(write_up_session, session, {"recap": recap, "prep": "SECRET", "published": True})
    for who, text in (("bran", "The well is deep. %%SECRET%%"), ("mira", "SECRET whisper")):
        table.set(rumor := Rumor(campaign=campaign, text=text, secrets="SECRET", truth="false"))
        table.set(Hearing(campaign=campaign, rumor=rumor, creature=table.creature(who), moment=0))
    response = alex.open("save_a_copy", zone="Asia/Tokyo")
    html = response.text
    assert response["Content-Disposition"].startswith("attachment")
    assert re.search(r"Saved for Alex on \w+ \d+ \w+ \d{4}, \d\d:\d\d JST", html)
    for words in ("THAC0", "Lucky &lt;coin&gt;", "It hums", "Dull ring", "Sleep", "a cave", "deep"):
        assert words in html
    assert not re.findall(r"SECRET|<script|<button|<form|hx-", html)
    assert alex.table.alex.token not in html
    addresses = re.findall(r'(?:href=|src=|url\()"?([^")]{1,10})', html)
    assert "data:image" in addresses
    assert [each for each in addresses if not each.startswith(("#", "data:"))] == []


def test_a_withdrawn_recap_is_not_saved_and_the_gm_saves_a_copy_only_as_a_player(table, gm):
    session = table.in_session().game.session_key
    table.do(write_up_session, session, {"recap": "SECRET", "published": True})
    table.do(write_up_session, session, {"published": False})
    assert gm.open("save_a_copy").status_code == 409
    html = gm.open("save_a_copy", **{"as": table.bea.key}).text
    assert ("Saved for Bea" in html, "SECRET" in html) == (True, False)


def test_the_maps_are_as_the_player_knows_them(table, alex):
    pictured, drawn = with_a_picture(table, a_map()), with_a_drawing(table)
    assert 'class="ground' not in alex.open("save_a_copy").text
    table.do(enter_room, pictured["Yard"].key)
    table.do(enter_room, drawn["1"].key)
    html = alex.open("save_a_copy").text
    (jpeg,) = re.findall(r'"data:image/jpeg;base64,([^"]+)', html)
    assert colors_in(b64decode(jpeg)) == {GREEN}
    (floor,) = re.findall(r'class="floor" d="[^"]+"', html)
    assert floor in alex.open("play").text
    assert "SECRET" not in html
