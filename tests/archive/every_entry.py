"""One campaign in which everything has happened."""

from django.db import transaction

from campaign.characters.actions import coins, gear, levels, retainers, roster, training
from campaign.characters.models import Character, Item, KnownSpell, Skill
from campaign.core.actions import undo
from campaign.core.actions.corrections import amend, correct
from campaign.core.models import Entry
from campaign.core.pictures import store_picture
from campaign.core.undo import standing
from campaign.fights.actions.defense import assail
from campaign.fights.actions.staging import start_prepared
from campaign.fights.models import Fight, Group
from campaign.hosting import sample
from campaign.hosting.sample.scripted_gm import ScriptedGm
from campaign.house_rules.actions.tables import roll_table
from campaign.journal.saving import save_page
from campaign.play.actions import (
    casting,
    clock,
    falls,
    harm,
    help,
    options,
    rest,
    scrolls,
    shields,
    talents,
    wound_rolls,
)
from campaign.tabletop.actions.prompts import dismiss
from campaign.tabletop.models import Creature, Prompt
from rules.time import TURN
from tests.properties.world import World
from tests.support.pictures import a_picture
from tests.support.server import ROOT

# Only earlier releases wrote these, and their fixtures hold them.
RETIRED = {"play.wound_roll", "journeys.drawn"}
MOST_RUNS = 30


def kinds_of_entry():
    return {f"{path.parts[-3]}.{path.stem}" for path in ROOT.glob("templates/*/entries/*.html")}


def _what_chance_seldom_does(gm):
    def key_of(model, name):
        return model.objects.filter(campaign=gm.gm.campaign, name__iexact=name).latest("pk").key

    bran, mira, odo, hob, vex, tam = map(gm.key, ("Bran", "Mira", "Odo", "Hob", "Vex", "Tam"))
    gm.do(options.change_options, {"skill_xp": True, "waking": "rounds", "wander_chance": 0})
    gm.do(casting.cast, key_of(KnownSpell, "Magic missile"))
    gm.do(casting.fire_missile, vex)
    gm.do(talents.turn_undead, odo, "Skeleton")
    gm.do(shields.sunder, hob)
    gm.do(training.add_skill, bran, {"name": "Rowing", "ability": "str"})
    gm.rolling(2).do(talents.use_skill, key_of(Skill, "Rowing"))
    gm.do(correct, Character, Character.objects.get(creature__key=mira).key, {"level": 10})
    for reader in (mira, vex):
        gm.do(gear.add_item, reader, {"name": "Scroll", "writing": "magical", "spells": "Haste"})
        gm.do(gear.identify, scroll := key_of(Item, "Scroll"))
        gm.rolling(1).do(
            scrolls.read_scroll if reader == mira else scrolls.copy_spell, scroll, "Haste"
        )
    gm.rolling(6, 6, 6).do(falls.fall, [tam], 30)
    gm.do(harm.damage, [hob], "99")
    gm.rolling(3).do(wound_rolls.roll_wound, gm.prompt("Hob"))
    gm.do(help.stabilize, hob)
    gm.do(help.tend, hob, mira)
    gm.do(help.stop_tending, mira)
    gm.do(clock.pass_time, 6 * TURN)
    _go_on(gm)
    gm.do(rest.rest)
    _go_on(gm)
    gm.do(coins.deal, bran, {"gp": 5}, "", paying=False)
    gm.do(coins.give_coins, bran, odo, {"gp": 5})
    gm.do(levels.add_xp, odo, 9000)
    gm.do(levels.gain_level, odo)
    gm.do(retainers.promote, nell := gm.key("Nell"))
    gm.do(correct, Creature, nell, {"state": "dead", "hp": 0})
    gm.do(roster.raise_dead, nell)
    gm.do(roll_table, "level-1")


def _go_on(gm):
    while stop := Prompt.objects.filter(campaign=gm.gm.campaign, kind="time_up").first():
        gm.do(dismiss, stop.key)


def campaign_with_every_entry():
    """The sample, with an entry of each kind that no campaign has copied in from random play."""
    campaign = sample.load()
    gm = ScriptedGm(campaign.seats.get(role="gm"))
    gm.do(undo.undo, standing(campaign).latest("version").entry.key)
    gm.do(undo.redo, campaign.entries.latest("pk").key)
    picture = store_picture(campaign, a_picture())
    save_page(
        gm.gm, "map", {"title": "Map", "audience": "public", "body": f"![](picture:{picture})"}
    )
    _what_chance_seldom_does(gm)
    gm.do(start_prepared, Fight.objects.get(campaign=campaign).key)
    ogre = Group.objects.filter(campaign=campaign).latest("pk")
    gm.do(amend, campaign.seats.get(name="Eli"), {"spoken": True})
    for name in ("Hob", "Bran"):
        gm.do(assail, ogre.key, {ogre.members[0]: gm.key(name)})
    for seed in range(MOST_RUNS):
        missing = kinds_of_entry() - RETIRED - set(Entry.objects.values_list("kind", flat=True))
        print(f"{len(missing)} kinds to go, such as", *sorted(missing)[:5], flush=True)
        if not missing:
            return campaign
        with transaction.atomic():
            world = World(seed)
            for _ in range(400):
                world.step()
            found = {row["kind"]: row for row in world.table.campaign.entries.values()}
            transaction.set_rollback(True)
        own = {"id": None, "campaign_id": campaign.pk, "session_key": "", "veil": ""}
        Entry.objects.bulk_create(Entry(**found[kind] | own) for kind in missing & set(found))
    raise AssertionError(f"Random play never logged {sorted(missing)}. Script them above.")
