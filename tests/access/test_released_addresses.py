"""Whatever a GM could bookmark at 62e72ca still leads to its page."""

from pathlib import Path

from django.urls import resolve

# An address inside a campaign, and the page that it led to. A name in braces is a planted row.
RELEASED = Path(__file__).with_name("released_addresses.txt").read_text().splitlines()
# At this table, Bran is no cleric and the item is no scroll, and these pages say so.
REFUSED = ("identify_undead", "read_scroll")


def test_every_released_address_leads_to_its_page(table, rows):
    gm, home = table.visitor(table.gm), table.url("campaign").removesuffix("/")
    astray = {}
    for address, page in map(str.split, RELEASED):
        path = home + address.format(**rows)
        found = resolve(path).url_name, gm.get(path, follow=True).status_code
        if found != (page, 409 if page in REFUSED else 200):
            astray[address] = found
    assert not astray
