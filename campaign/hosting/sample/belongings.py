"""What the sample's characters own and know, and who follows them."""

from dataclasses import replace
from typing import Any

from campaign.characters.actions import extras, gear, homebrew, paper, profile, retainers, spells
from campaign.characters.actions.players import mark_here
from campaign.characters.models import KnownSpell
from campaign.hosting.sample.scripted_gm import ScriptedGm
from campaign.play.actions import dying
from rules.classes import shipped_classes

KIT = ("Backpack", "Waterskin", "7 iron rations")
GEAR = {
    "Bran": ("Sword", "Hand axe", "5 torches", "Tinder box"),
    "Mira": ("Short sword", "Short bow", "18 arrows", "Thieves' tools", "Rope"),
    "Odo": ("Mace", "Sling", "20 sling stones", "Holy symbol"),
    "Ysolde": ("Sword", "Long bow", "20 arrows"),
    "Hob": ("Short sword", "Sling", "20 sling stones"),
    "Vex": ("Dagger", "Lantern", "2 oil flasks", "Pole"),
}
BOOKS = {"Ysolde": ("Sleep", "Shield"), "Vex": ("Magic missile", "Light", "Web")}
ITEMS: tuple[tuple[str, dict[str, Any]], ...] = (
    ("Bran", {"name": "Potion of healing", "heals": "1d6+1", "weight": 10}),
    ("Vex", {"name": "Barrow scroll", "writing": "magical", "spells": "Knock"}),
    (
        "Mira",
        {"name": "Jet ring", "true_name": "Ring of protection", "identified": False, "saves": 1},
    ),
)


def equip(gm: ScriptedGm) -> None:
    for name, lines in GEAR.items():
        gm.do(gear.add_gear, gm.key(name), (*lines, *KIT))
    for name, values in ITEMS:
        gm.do(gear.add_item, gm.key(name), values)
    for name, book in BOOKS.items():
        gm.do(spells.add_spells, gm.key(name), ("Read magic", *book))
        for spell in book:
            page = KnownSpell.objects.get(campaign=gm.gm.campaign, name__iexact=spell)
            gm.do(spells.prepare, page.key, 1)
    gm.do(spells.pray_for, gm.key("Odo"), "cleric-cure-light-wounds")
    about = "A ferryman's son, who has yet to meet a door that he would not kick."
    gm.do(profile.change_profile, gm.key("Bran"), {"description": about, "alignment": "Lawful"})
    gm.do(extras.add_extra, {"name": "Luck", "start": 2, "resets": "session"}, gm.key("Hob"))
    for employer, name in (("Bran", "Tam"), ("Odo", "Nell")):
        gm.do(retainers.hire, gm.key(employer), "fighter", 1, name, {"wage": 500, "payday": 7})


def invent_the_bender(gm: ScriptedGm) -> None:
    bender = replace(
        shipped_classes("cyclopedia")["mystic"],
        name="Bender (an example)",
        minimums={"wis": 11, "dex": 11},
        description="An elemental martial artist, invented to show the class editor.",
    )
    gm.do(homebrew.save_homebrew, bender)


def bury(gm: ScriptedGm) -> None:
    key = gm.do(paper.make_up, "dwarf", 2).creature.key
    gm.do(profile.change_profile, key, {"name": "Durgan", "epitaph": "He said it looked shallow."})
    gm.do(dying.mark_dead, key, "Drowned in the flooded crypt")
    gm.do(mark_here, key, here=False)
