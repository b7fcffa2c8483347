"""Small campaigns, each stopped at a moment that the others cannot share."""

from dataclasses import replace
from datetime import UTC, datetime

from campaign.adventures.actions import memory, showing
from campaign.adventures.actions.moving import enter_room
from campaign.adventures.actions.writing import note_on_room, set_exits
from campaign.adventures.models import Way
from campaign.characters.actions import (
    classes,
    drafts,
    extras,
    gear,
    homebrew,
    levels,
    paper,
    players,
    profile,
    retainers,
    spells,
    training,
)
from campaign.characters.models import Extra, Item, KnownSpell, Skill
from campaign.core.actions import withdrawals
from campaign.core.actions.corrections import amend, remove
from campaign.core.actions.notes import jot
from campaign.core.codec import to_data
from campaign.core.pictures import store_picture
from campaign.downtime.actions import calendar, days, treasure
from campaign.fights.actions import (
    aftermath,
    attacks,
    defense,
    effects,
    ending,
    morale,
    staging,
    wards,
)
from campaign.fights.models import Fight, Group
from campaign.hosting.sample.scripted_gm import ScriptedGm
from campaign.house_rules.actions.tables import roll_table
from campaign.house_rules.models import HouseRule
from campaign.journal.saving import save_page, show_handout
from campaign.journeys.actions import dungeon, light, road, splitting, tables
from campaign.maps.actions import preparing, revealing
from campaign.npcs.actions import monsters, named
from campaign.npcs.files import read_text
from campaign.npcs.previews import open_preview
from campaign.play.actions import (
    casting,
    clock,
    dying,
    harm,
    help,
    rest,
    rolls,
    talents,
    wound_rolls,
)
from campaign.play.rolls import Ask
from campaign.sessions.actions import next_game, writing
from campaign.tabletop.actions import wounds
from campaign.tabletop.actions.timers import add_timer
from campaign.tabletop.models import Prompt, Wound
from campaign.town.actions import orders, rumors
from rules.bands import Band
from rules.care import Regimen
from rules.gear import Gear
from rules.maps.shapes import Patch
from rules.spells import Spell
from rules.starter_bestiary import shipped_monsters
from rules.time import DAY, TURN
from rules.travel import Terrain
from tests import factories
from tests.adventures import keyed
from tests.house_rules import playing
from tests.house_rules.in_force import put_in_force
from tests.maps import mapped
from tests.support.pictures import a_picture
from tests.support.table import Table
from tests.town.setting import carousing, wind, write

SCENES = []


def scene(preset="grit_and_wounds", **options):
    def register(play):
        def stage():
            table = Table(preset, **options).in_session()
            name = play.__name__.replace("_", " ").capitalize()
            table.do(amend, table.campaign, {"name": name})
            play(table, ScriptedGm(table.gm))
            return table.campaign

        SCENES.append(stage)

    return register


def monster(key, count=1):
    return replace(shipped_monsters()[key], count=count)


def bring_in(table, band):
    table.do(staging.add_foes, [band])
    return table.all(Group)[-1]


def waiting(table, kind):
    return table.all(Prompt, kind=kind)[-1].key


def hold_the_clock(table):
    """A wound roll waits, so a move of the clock stops at its start."""
    table.do(harm.damage, ["odo"], "10")


def recruit(table, *names):
    for name in names:
        factories.CharacterFactory(campaign=table.campaign, creature__name=name)
    table.do(jot, "More hands.")


@scene("cyclopedia_house")
def at_deaths_door(table, gm):
    recruit(table, "Wen", "Yara")
    table.do(next_game.set_next_game, datetime(2099, 1, 2, 18, tzinfo=UTC), "Europe/Paris", 4, "")
    table.do(next_game.reply, table.bea.key, coming=False)
    table.do(harm.damage, ["odo"], "10")
    for _ in range(6):
        table.do(clock.pass_time, TURN)
        gm.rolling(20).do(rolls.answer_roll, table.prompt("odo"))
        for pending in table.prompts("odo"):
            table.do(rolls.keep, pending.key)
    table.do(harm.damage, ["mira", "wen", "yara"], "10")
    table.do(clock.pass_time, TURN)
    gm.rolling(3).do(rolls.answer_roll, table.prompt("mira"))
    table.do(help.tend, "wen", "bran")
    goblin = bring_in(table, Band(monster("goblin")))
    table.do(defense.assail, goblin.key, {goblin.members[0]: "yara"})


@scene(skill_xp=True)
def in_the_thick_of_it(table, gm):
    recruit(table, "Wen", "Yara", "Zed")
    table.do(dungeon.delve, inside=True)
    table.do(add_timer, "The patrol returns", 8 * TURN, secret=True)
    table.do(spells.add_spells, "zed", ["Magic missile"])
    table.do(casting.cast, table.one(KnownSpell).key)
    table.do(gear.add_gear, "bran", ["Sword"])
    table.do(gear.add_gear, "odo", ["Shield"])
    table.do(training.add_skill, "wen", {"name": "Rowing", "ability": "str"})
    goblins = bring_in(table, Band(monster("goblin", 4)))
    ghouls = bring_in(table, Band(monster("ghoul", 2), alias="Gray shape"))
    wolves = bring_in(table, Band(monster("wolf", 2), name_known=True))
    bring_in(table, Band(monster("ogre"), hidden=True))
    table.do(harm.damage, goblins.members[:2], "99")
    gm.rolling(6, 6).do(morale.check_morale, [wolves.key])
    table.do(defense.assail, goblins.key, {goblins.members[2]: "odo", goblins.members[3]: "mira"})
    table.do(defense.rule_on_attack, table.prompt("odo"), hits=True)
    gm.rolling(2).do(defense.defend, table.prompt("mira"))
    table.do(defense.assail, ghouls.key, {ghouls.members[0]: "yara"})
    gm.rolling(1).do(defense.rule_on_attack, table.prompt("yara"), hits=True)
    table.do(effects.blast, ["zed"], "1d4", "breath")
    sword = table.one(Item, base="Normal sword").key
    gm.rolling(2).do(
        attacks.attack, "bran", attacks.AttackChoice(f"{sword}-melee", ghouls.members[1])
    )
    gm.rolling(18).do(talents.use_skill, table.one(Skill).key)
    table.do(rolls.ask_for_roll, ["mira"], Ask("poison", "con", -2))


@scene("bx")
def over_the_bodies(table, gm):
    goblins = bring_in(table, Band(replace(monster("goblin", 2), treasure="R (C)")))
    table.do(harm.damage, goblins.members, "99")
    table.do(ending.end_fight, goblins.fight.key)
    table.do(treasure.find_treasure, "A niche", ["Wand of cold", "Cursed sword -1"], ["bran"])


@scene("dorms")
def after_the_fight(table, gm):
    recruit(table, "Wen")
    figures = to_data(replace(monster("ogre"), hp=(20,)))
    portrait = store_picture(table.campaign, a_picture())
    about = {"name": "Grum", "statistics": figures, "portrait": portrait, "revealed": True}
    grum = table.do(named.save_npc, about | {"known": "Owns the bridge.", "secrets": "Lonely."})
    group = bring_in(table, Band(grum.monster, npc=grum.key))
    table.do(harm.damage, [group.members[0], "bran"], "4")
    table.do(harm.damage, ["mira"], "10")
    # A Fatal Wound, with six turns to live.
    gm.rolling(3, 1, 1, 1, 6).do(wound_rolls.roll_wound, table.prompt("mira"))
    table.do(ending.end_fight, group.fight.key)
    den = table.do(staging.prepare_fight, {"name": "The bridge", "notes": "He wants a toll."})
    table.do(staging.add_foes, [Band(grum.monster, npc=grum.key)], den.key)
    bring_in(table, Band(monster("goblin", 2)))
    table.do(staging.pause_fight, table.one(Fight, stage="running").key, paused=True)
    table.do(harm.damage, ["wen"], "10")
    gm.rolling(9).do(wound_rolls.roll_wound, table.prompt("wen"))
    table.do(help.tend, "wen", "odo")


@scene()
def catching_breath(table, gm):
    goblin = bring_in(table, Band(monster("goblin")))
    table.do(harm.damage, ["bran", *goblin.members], "8")
    table.do(ending.end_fight, goblin.fight.key)
    hold_the_clock(table)
    table.do(aftermath.take_breather, waiting(table, "aftermath"))


@scene()
def the_dust_settles(table, gm):
    goblin = bring_in(table, Band(monster("goblin")))
    table.do(harm.damage, ["bran", *goblin.members], "8")
    table.do(ending.end_fight, goblin.fight.key)


@scene()
def on_the_road(table, gm):
    wilds = table.do(tables.save_table, {"name": "Wilds", "text": "1d4 goblins\n2 wolves"})
    table.do(tables.use_table, wilds.key, on_the_road=True)
    table.do(roll_table, wilds.key)
    table.do(road.change_terrains, {"road": Terrain(120, 0, 6)})
    hold_the_clock(table)
    table.do(road.travel_a_day, "road")


@scene()
def a_night_in_camp(table, gm):
    table.do(gear.add_gear, "mira", ["Lantern", "2 oil flasks"])
    table.do(light.light, table.one(Item, base="Lantern").key)
    table.do(splitting.set_apart, ["mira"], "Scouts", hidden=True)
    table.do(harm.damage, ["mira"], "3")
    hold_the_clock(table)
    table.do(rest.rest, safe=False)


@scene()
def a_night_at_the_inn(table, gm):
    campaign = table.campaign
    table.do(gear.add_item, "bran", {"name": "Salve", "quantity": 2, "charges": 3, "heals": "1d4"})
    table.do(homebrew.save_homebrew, Gear("", "Boar spear", "weapon", damage="1d8"))
    table.do(homebrew.save_homebrew, Spell("", "Sober up", "cleric", 1))
    table.do(extras.add_extra, {"name": "Luck", "start": 2})
    table.do(extras.set_extra, "bran", table.one(Extra).key, 1)
    portrait = store_picture(campaign, a_picture())
    table.do(profile.change_profile, "bran", {"portrait": portrait, "notes": "Owes Éowyn 5 gp."})
    table.do(monsters.save_monster, replace(monster("wolf"), name="Cellar wolf"))
    gone = table.do(named.save_npc, {"name": "The last landlord"})
    table.do(remove, type(gone), gone.key)
    draft = gm.as_player("Bea").do(drafts.start_draft, "rolled")
    gm.as_player("Bea").do(drafts.choose_class, draft.creature.key, "fighter")
    sign = f"![The sign](picture:{store_picture(campaign, a_picture())})"
    save_page(table.gm, "inn", {"title": "The Eel", "audience": "gm", "secret": "A trapdoor."})
    save_page(table.gm, "bill", {"title": "The bill", "audience": "public", "body": "[[The Eel]]"})
    save_page(table.gm, "inn", {"title": "The Silver Eel", "body": f"{sign} [[Bran]] sleeps here."})
    show_handout(table.gm, "inn")
    open_preview(campaign, "", read_text("Rat: AC 7, HD 1"))
    table.alex.knocks.create()
    table.do(harm.damage, ["bran"], "4")
    hold_the_clock(table)
    table.do(rest.rest)


@scene(upkeep=7)
def a_week_in_town(table, gm):
    table.do(retainers.hire, "bran", "fighter", 1, "Tam", {"wage": 100, "payday": 1})
    table.do(clock.pass_time, 7 * DAY)
    table.do(harm.damage, ["bran"], "4")
    hold_the_clock(table)
    table.do(days.take_downtime, 7, Regimen(busy=("mira",), healers={"bran": ""}))


@scene(skill_xp=True)
def old_hands(table, gm):
    """One of everything that chance seldom brings together."""
    cleric, _, mage = (
        table.do(paper.make_up, name, 4).creature.key for name in ("cleric", "thief", "magic_user")
    )
    table.do(spells.add_spells, mage, ["Read magic", "Magic missile"])
    for name in ("Read magic", "Magic missile"):
        table.do(spells.prepare, spell := table.one(KnownSpell, name__iexact=name).key, 1)
    table.do(casting.cast, spell)
    for name in ("Old scroll", "New scroll"):
        table.do(gear.add_item, mage, {"name": name, "writing": "magical", "spells": "Web\nHaste"})
    table.do(gear.identify, table.one(Item, name="Old scroll").key)
    for page in table.all(KnownSpell, name="Web"):
        table.do(spells.forget_spell, page.key)
    table.do(training.add_skill, "bran", {"name": "Rowing", "ability": "str"})
    table.do(drafts.start_draft, "point_buy")
    table.do(retainers.hire, "mira", "fighter", 1, "Nell", {})
    table.do(dying.mark_dead, "mira", "A long drop")
    table.do(players.ask_to_play, "odo", table.bea.key)
    table.do(splitting.set_apart, [cleric], "Scouts")
    table.do(wounds.add_wound, "bran", "Broken Bone", "left leg", 5 * DAY)
    gm.rolling(20).do(rolls.make_roll, "odo", Ask("poison"))
    for pending in table.prompts("odo"):
        table.do(rolls.keep, pending.key)
    table.do(rolls.ask_for_roll, ["bran"], Ask("dex"))
    session = table.game.session_key
    table.do(writing.add_note, session, "We ran.")
    for recap in ("[[Bran]] fled.", "[[Bran]] withdrew."):
        table.do(writing.write_up_session, session, {"recap": recap})
    table.do(profile.change_profile, "bran", {"name": "Bran the Bold"})
    table.do(add_timer, "The patrol returns", TURN, secret=True)
    table.do(clock.pass_time, TURN)


@scene()
def loose_ends(table, gm):
    """Blows and foes that come to nothing, and lines that are taken back."""
    table.do(calendar.save_event, {"name": "Market day", "day": 2})
    table.do(days.take_downtime, 1, Regimen())
    table.do(road.change_terrains, {"road": Terrain(100, 0, 6)})
    table.do(road.travel_a_day, "road")
    cleric = table.do(paper.make_up, "cleric", 2).creature.key
    table.do(spells.pray_for, cleric, "cleric-cure-light-wounds")
    table.do(levels.take_level, cleric)
    table.do(classes.change_class, cleric, "thief")
    table.do(withdrawals.withdraw_line, table.last_deed)
    table.do(wounds.add_wound, "bran", "Broken Bone", "left leg", 5 * DAY)
    table.do(rolls.ask_for_roll, ["bran"], Ask("dex"))
    table.do(rolls.apply_wounds, table.prompt("bran"), [table.one(Wound).key])
    grum = table.do(named.save_npc, {"name": "Grum", "statistics": to_data(monster("ogre"))})
    den = table.do(staging.prepare_fight, {"name": "The den"})
    bands = [Band(grum.monster, npc=grum.key), Band(monster("rust-monster"))]
    table.do(staging.add_foes, bands, den.key)
    table.do(named.save_npc, {"dead": True}, grum.key)
    table.do(staging.start_prepared, den.key)
    rust = table.all(Group)[-1]
    table.do(defense.assail, rust.key, {rust.members[0]: "mira"})
    table.do(defense.rule_on_attack, table.prompt("mira"), hits=True)
    table.do(defense.assail, rust.key, {rust.members[0]: "odo"})
    table.do(harm.damage, rust.members, "99")


@scene(arranging="swap", first_hp="most", extra_first_hp="1d4", exploding_damage=True)
def with_scores_swapped(table, gm):
    key = table.do(drafts.start_draft, "rolled", by=table.alex).creature.key
    table.do(drafts.choose_class, key, "fighter", by=table.alex)
    table.do(drafts.swap_scores, key, "str", "con", by=table.alex)


@scene()
def off_the_map(table, gm):
    """One level with a picture, and one that is drawn."""
    level = mapped.with_a_picture(table)["Yard"].level.key
    table.do(preparing.set_map_picture, level, mapped.a_stored_map(table), clean=True)
    table.do(preparing.paint_patch, level, Patch(mapped.FLOOR, "#ffffff"))
    table.do(revealing.reveal_ground, level, mapped.YARD)
    table.do(revealing.set_mapping, by_hand=False, on_entering=True)
    table.do(enter_room, mapped.with_a_drawing(table)["1"].key)


@scene()
def in_the_mill(table, gm):
    """Rooms that remember, with a scout in another."""
    rooms = keyed.bring_in(table)
    yard, loft = rooms["Yard"].key, rooms["Loft"].key
    table.do(enter_room, yard)
    table.do(memory.fight_in_room, yard, "2 wolves", [Band(monster("wolf", 2))])
    table.do(ending.end_fight, table.one(Fight).key, 0)
    table.do(memory.take_treasure, yard, "12 gp", "", ["12 gp"], ["bran"])
    table.do(memory.mark_searched, yard)
    table.do(note_on_room, yard, "They left the gate open.")
    table.do(set_exits, yard, [Way(loft, "up", is_secret=True, feet=30)], {})
    for _ in range(3):
        table.do(showing.show_title, yard)
    table.do(showing.read_aloud, yard, "Weeds grow.")
    table.do(splitting.set_apart, ["mira"], "Scouts")
    table.do(enter_room, loft, "Scouts")


@scene("bx")
def among_the_undead(table, gm):
    table.set(table.character("mira"), class_key="cleric", level=4)
    bring_in(table, Band(monster("skeleton", 3)))
    (wight,) = bring_in(table, Band(monster("wight"))).members
    swing = attacks.AttackChoice(f"{table.give('bran', 'Mace').key}-melee", wight)
    table.do(attacks.attack, "bran", swing, dice=[19, 1])
    table.do(wards.rule_on_blow, waiting(table, "warded"), "half")
    table.do(attacks.attack, "bran", swing, dice=[19, 1])
    table.do(talents.turn_undead, "mira", "1 HD")


@scene()
def under_house_rules(table, gm):
    """Rules that wait on each kind of thing, and each kind of line that they write."""

    def press(who, does, *dice):
        rule = playing.add_rule(table, f"# Ordeal\nButton for a PC\n{does}")
        playing.press(table, rule, who, dice=dice)

    echo = playing.add_rule(table, "# Echo\nWhen a PC is healed\n[heal 1, 1 damage, heal 1]")
    table.do(harm.heal, ["odo"], "1")
    table.do(remove, type(echo), echo.key)
    table.do(harm.heal, ["odo"], "9")
    put_in_force(table)
    press("mira", "[gain a torch, lose helm, dies in 1d6 days unless treated]", 6)
    press("mira", "[after the session: heal 1]\n[after 2 turns: heal 1]\n[save vs poison]")
    table.do(staging.add_foes, [Band(monster("goblin"))])
    table.do(harm.damage, ["mira"], "2")
    playing.answer(table, True, "mira")
    table.do(harm.damage, ["odo"], "10")
    playing.answer(table, False, "odo")
    table.do(harm.damage, ["bran"], "2")


@scene()
def with_orders_waiting(table, gm):
    """Orders that wait, a rumor going round, and things that come again."""
    spurned = carousing(table)
    table.do(orders.order_rule, "odo", spurned)
    table.do(remove, HouseRule, spurned)
    table.do(days.take_downtime, 1, Regimen())
    table.do(orders.order_rule, "bran", carousing(table), by=table.alex)
    table.do(orders.order_in_words, "bran", "I sell the ring", private=True, by=table.alex)
    table.do(orders.order_rest, "mira", by=table.bea)
    gossip = table.do(tables.save_table, {"name": "Gossip", "text": "The well is dry. (F)"})
    table.do(rumors.tell_rumor, table.do(rumors.draw_rumor, gossip.key).key, ["bran"], "Grum")
    wind(table, write(table, "The Red Hand"), filled=1, every=2 * DAY)
    table.do(add_timer, "Rent", 7 * DAY, repeats=True)
    table.do(calendar.save_event, {"name": "Full moon", "day": 4, "every": 1, "unit": "month"})
