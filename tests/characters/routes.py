from campaign.characters.actions import extras, gear, homebrew, spells, training
from campaign.characters.models import Extra, Item, KnownSpell, Skill
from campaign.core.pictures import store_picture
from rules.gear import Gear
from tests.access.roles import GM, OWNER, PLAYING, SEATED, each
from tests.support.pictures import a_picture

ROUTES = [
    *each("new_character typed_scores make_up", "GET POST", PLAYING),
    *each("swap_scores", "POST", OWNER, "bran"),
    *each("buy_scores choose_class ask_leave finish_draft abandon_draft", "POST", OWNER, "bran"),
    *each("gain_level set_status promote regain_spells purse buy_pack", "POST", OWNER, "bran"),
    *each("edit_profile add_xp epitaph mastery add_skill hire terms", "GET POST", OWNER, "bran"),
    *each("shop add_spells add_gear add_item hand_on give_coins", "GET POST", OWNER, "bran"),
    *each("fire_missile thief_skill turn_undead identify_undead", "GET POST", OWNER, "bran"),
    *each("answer_leave take_level raise_dead set_fate", "POST", GM, "bran"),
    *each("add_extra employ change_class", "GET POST", GM, "bran"),
    *each("sheet gear print draft new_level", "GET", OWNER, "bran"),
    *each("sheet gear roster", "GET", PLAYING),
    *(("live", "POST", PLAYING, screen) for screen in ("sheet", "gear", "draft", "roster")),
    ("live", "POST", SEATED, "aside"),
    ("take_on", "POST", OWNER, "bran", "bran"),
    *each("name_draft step_up", "POST", OWNER, "bran"),
    ("sunder", "POST", OWNER, "bran"),
    ("portrait", "GET", SEATED, "bran"),
    ("extra", "GET POST", OWNER, "bran", "{extra}"),
    ("item", "GET", OWNER, "{item}"),
    *each("edit_item use_item read_scroll", "GET POST", OWNER, "{item}"),
    *each("equip move_item drop_item sell decipher copy_spell", "POST", OWNER, "{item}"),
    ("identify", "POST", GM, "{item}"),
    *each("skill use_skill", "GET POST", OWNER, "{skill}"),
    ("drop_skill", "POST", OWNER, "{skill}"),
    *each("spell cast", "GET POST", OWNER, "{spell}"),
    *each("prepare forget_spell", "POST", OWNER, "{spell}"),
    ("homebrew", "GET", GM),
    *(("copy_entry", "GET POST", GM, kind) for kind in ("class", "gear", "spell")),
    ("edit_entry", "GET POST", GM, "{homebrew}"),
    ("withdraw_entry", "POST", GM, "{homebrew}"),
]


def plant(table):
    secrets = {"true_name": "SECRET ring", "notes": "SECRET curse", "spells": "SECRET word"}
    table.do(gear.add_item, "bran", {"name": "Ring", "identified": False, **secrets})
    table.do(extras.add_extra, {"name": "Luck"})
    table.do(training.add_skill, "bran", {"name": "Juggling"})
    table.do(spells.add_spells, "bran", ["Light"])
    table.set(table.character("bran"), portrait=store_picture(table.campaign, a_picture()))
    table.set(table.character("mira"), notes="SECRET diary")
    return {
        "item": table.one(Item, name="Ring").key,
        "extra": table.one(Extra).key,
        "skill": table.one(Skill).key,
        "spell": table.one(KnownSpell).key,
        "homebrew": table.do(homebrew.save_homebrew, Gear("", "Spyglass")).key,
    }
