from campaign.core.codec import to_data
from campaign.fights.actions import staging
from campaign.fights.foe_attack import FoeAttack
from campaign.fights.models import Group
from campaign.tabletop.models import Prompt
from rules.bands import ORDINARY_ATTACK, Band
from rules.defense import Onslaught
from rules.monsters import Monster
from tests.access.roles import GM, OWNER, each

ROUTES = [
    *each("prepared suggest_foes fall_odds", "GET", GM),
    *each("edit_fight add_foes reaction morale harm fall", "GET POST", GM),
    *each("foe_saves spoken", "POST", GM),
    ("spoken", "POST", GM, "seatbea"),
    *each("edit_fight end_fight", "GET POST", GM, "{fight}"),
    *each("start_prepared pause_fight roll_surprise roll_initiative", "POST", GM, "{fight}"),
    *each("group edit_group assail", "GET POST", GM, "{group}"),
    ("attack", "POST", OWNER, "bran"),
    ("mark_acted", "POST", GM, "bran"),
    ("defend", "GET POST", OWNER, "{attack}"),
    ("take_blow", "POST", OWNER, "{blow}"),
    *each("rule_on_attack decide_fate take_breather mark_turned", "POST", GM, "{attack}"),
    ("rule_on_blow", "POST", GM, "{attack}", "full"),
]


def plant(table):
    ambush = table.do(staging.prepare_fight, {"name": "SECRET ambush", "notes": "SECRET plan"})
    table.do(staging.add_foes, [Band(Monster("SECRET lurker"))], ambush.key)
    seen = Band(Monster("SECRET ogre", hp=(7777,), special="SECRET rage"))
    table.do(staging.add_foes, [seen, Band(Monster("Spy"), alias="SECRET spy", hidden=True)])
    table.give("bran", "Dagger")
    group = table.one(Group, label="Creature")
    assault = to_data(FoeAttack(Onslaught(ORDINARY_ATTACK, 19), "SECRET ogre", "Foe"))
    return {"fight": group.fight.key, "group": group.key, "assault": assault}


def finish(table, rows):
    """Prompts that would have been settled already, had they been there from the start."""
    data = {"assault": rows.pop("assault")}
    for name, kind in (("attack", "attacked"), ("blow", "sunder")):
        prompt = Prompt(
            campaign=table.campaign, creature=table.creature("bran"), kind=kind, data=data
        )
        table.set(prompt)
        rows[name] = prompt.key
