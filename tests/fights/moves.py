from dataclasses import replace

from campaign.characters.models import Item
from campaign.fights.actions import (
    aftermath,
    attacks,
    defense,
    effects,
    ending,
    morale,
    rounds,
    staging,
    turning,
    wards,
)
from campaign.fights.models import Fight, Group
from campaign.npcs.models import Npc
from campaign.play.actions import falls, fates, harm, shields
from campaign.tabletop.models import Creature, Prompt
from rules.bands import Band
from rules.starter_bestiary import shipped_monsters
from rules.wards import SHARES
from tests.properties.call import call, prompt


def band(w):
    monster = replace(
        shipped_monsters()[w.pick("goblin", "ghoul", "wight", "white-dragon", "rust-monster")],
        count=w.pick(1, 3),
    )
    npc = w.pick("", "", *(each.key for each in w.table.all(Npc)))
    monster = replace(monster, morale=w.pick(2, 7, 7, 7))
    return Band(
        monster,
        npc=npc,
        ally=w.pick(False, False, False, True),
        hidden=w.pick(False, False, True),
        cunning=w.maybe,
    )


def foe(w):
    return w.row(Creature, is_pc=False, removed=False)


def swing(w):
    sword = w.pick(*w.table.all(Item, base="Normal sword", character__isnull=False))
    return call(sword.character.creature.key, attacks.AttackChoice(f"{sword.key}-melee", foe(w)))


def assault(w):
    group = w.pick(*w.table.all(Group))
    return call(group.key, dict.fromkeys(group.members, w.who), w.pick(0, 0, 1))


MOVES = {
    harm.critical_damage: lambda w: call(w.some, w.pick("2", "1d4"), 6),
    shields.sunder: lambda w: call(w.who),
    fates.set_fate: lambda w: call([foe(w)], w.pick(*fates.FATES)),
    falls.fall: lambda w: call([w.who], w.pick(5, 20, 60)),
    staging.prepare_fight: lambda w: call({"name": "Ambush"}),
    staging.add_foes: lambda w: call([band(w)], w.pick("", *(f.key for f in w.table.all(Fight)))),
    staging.start_prepared: lambda w: call(w.row(Fight)),
    staging.change_group: lambda w: call(
        w.row(Group), {w.pick("hidden", "name_known", "numbers_known"): w.maybe}
    ),
    staging.pause_fight: lambda w: call(w.row(Fight), paused=w.maybe),
    rounds.roll_surprise: lambda w: call(w.row(Fight)),
    rounds.roll_reaction: lambda w: call(),
    rounds.roll_initiative: lambda w: call(w.row(Fight)),
    rounds.mark_acted: lambda w: call(w.some, acted=w.maybe),
    attacks.attack: swing,
    defense.assail: assault,
    defense.defend: prompt("attacked"),
    defense.rule_on_attack: lambda w: call(w.row(Prompt, kind="attacked"), hits=w.maybe),
    defense.take_blow: prompt("sunder", "damage"),
    effects.roll_saves: lambda w: call([foe(w)], "spells"),
    effects.blast: lambda w: call(
        w.some, "1d6", w.pick("", "breath"), condition=w.pick("", "Poisoned"), span=w.pick(None, 90)
    ),
    morale.check_morale: lambda w: call([w.row(Group)]),
    morale.decide_fate: lambda w: call(w.row(Prompt, kind="broken"), w.pick("fled", "fighting")),
    wards.rule_on_blow: lambda w: call(w.row(Prompt, kind="warded"), w.pick(*SHARES)),
    turning.mark_turned: prompt("turned"),
    ending.end_fight: lambda w: call(w.row(Fight)),
    aftermath.take_breather: prompt("aftermath"),
}
COMMON = [staging.add_foes, attacks.attack, defense.assail, defense.defend] * 4
