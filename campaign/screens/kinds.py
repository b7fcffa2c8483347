"""How each kind of entry is set in the log. A kind that is listed nowhere gets a plain line."""

from functools import cache

# A name may be the start of several kinds. The longest that fits wins.
_ICONS = {
    "dices": "core.dice play.roll play.pending play.asked play.overruled play.wounds_applied",
    "feather": "core.note core.correction core.removal sessions.",
    "scale": "core.ruling play.options house_rules.",
    "undo-2": "core.undo",
    "redo-2": "core.redo",
    "eye-off": "core.withdrawal journeys.secret",
    "user": "characters. core.seat npcs.",
    "users": "journeys.apart journeys.rejoined journeys.order",
    "backpack": (
        "characters.gear characters.bought characters.sold characters.dropped characters.moved "
        "characters.equipped characters.item characters.identified play.used"
    ),
    "coins": "characters.coins downtime.treasure downtime.shared",
    "chevrons-up": "characters.xp characters.level play.skill_xp",
    "sparkles": (
        "play.cast play.copied play.missile play.backfire play.turning characters.spell "
        "characters.prepared characters.unprepared characters.regained"
    ),
    "swords": "fights.",
    "shield": "fights.defense play.sundered",
    "flag": "fights.morale play.fate town.clock town.tick",
    "ear": "town.rumor town.heard town.shared",
    "scroll-text": "town.order town.answer",
    "heart-crack": "play.damage play.impact play.wound tabletop.wound_added tabletop.condition",
    "heart-pulse": (
        "play.healing play.help play.stable play.alive play.interrupted tabletop.wakes "
        "tabletop.wound_healed tabletop.condition_ended downtime.report downtime.cure "
        "downtime.mended"
    ),
    "skull": "play.death play.slain",
    "diamond": "play.grit",
    "hourglass": "play.time play.clock play.last_moment tabletop.timer downtime.",
    "moon": "play.rest fights.breather journeys.camp journeys.weary",
    "book-open": "play.session",
    "calendar": "sessions.next_game sessions.called_off sessions.reply",
    "flame": "journeys.lit journeys.dark journeys.guttering",
    "footprints": "journeys.",
    "door-open": "journeys.delving adventures.",
    "utensils": "journeys.meals",
    "table-2": "journeys.drawn journeys.table",
    "megaphone": "house_rules.told adventures.read",
    "map": "maps.",
    "dot": "",
}

# Where an entry's data has the die or the roll that is shown in place of its icon.
DICE = {
    "adventures.chance": "die",
    "core.dice": "rolled",
    "fights.attack": "roll.die",
    "fights.defense": "roll.die",
    "fights.foe_attack": "gm.roll.die",
    "fights.foe_save": "gm.roll.die",
    "fights.morale": "check.rolled",
    "fights.reaction": "reaction.rolled",
    "house_rules.fate": "rolled",
    "house_rules.said": "rolled",
    "journeys.drawn": "drawn.rolled",
    "journeys.met": "rolled",
    "journeys.wandering": "chance.die",
    "play.backfire": "die",
    "play.pending": "roll.die",
    "play.roll": "roll.die",
    "play.thief_skill": "die",
    "play.turning": "turning.attempt",
    "play.wound_roll": "roll.die",
}

# Many of these in one deed fold into a line that says how many.
FOLDS = {
    "characters.coins": "payments",
    "characters.regained": "times, spells are regained",
    "characters.xp": "awards of XP",
    "downtime.report": "characters after their time off",
    "downtime.today": "events on the calendar",
    "fights.assault": "attacks",
    "fights.lapsed": "attacks lapse",
    "house_rules.changed": "changes by house rules",
    "house_rules.edited": "house rules",
    "journeys.camp": "camps",
    "journeys.meals": "mornings",
    "play.damage": "blows",
    "play.healing": "healings",
    "play.skill_xp": "awards of skill XP",
    "play.slain": "foes are slain",
    "tabletop.condition": "conditions",
    "tabletop.condition_ended": "conditions end",
    "tabletop.timer_due": "times, time is up",
    "tabletop.wakes": "sleepers wake",
    "town.tick": "ticks of factions' clocks",
}
# These fold too, and so does a run of deeds that they head.
REPEATS = {
    "adventures.entered": "moves from room to room",
    "characters.bought": "purchases",
    "characters.here": "comings and goings",
    "characters.prepared": "changes of prepared spells",
    "core.undo": "things undone",
    "fights.acted": "turns taken",
    "journeys.order": "changes of marching order",
    "journeys.setting_out": "days of travel",
    "journeys.wandering": "wandering checks",
    "maps.revealed": "changes to the map",
    "play.grit": "changes of Grit",
    "play.rest": "rests",
    "play.time": "steps of the clock",
}
# Like rolls fold into a line that says who made them and who did not.
TALLIED = ("play.roll", "play.pending", "play.overruled", "fights.foe_save")

# Left out of the table's log. Search and the log's filters find them, and Undo takes them back.
PREPARATION = (
    "adventures.exits",
    "adventures.written",
    "characters.extra",
    "characters.homebrew",
    "downtime.calendar",
    "downtime.event",
    "fights.prepared",
    "journeys.table",
    "journeys.terrains",
    "maps.marked",
    "npcs.monster",
    "npcs.noted",
    "npcs.taken_in",
    "town.clock",
    "town.rumor",
)
# These are preparation while the players are not told.
DRAFTS = ("sessions.written",)
# These are preparation when all that they changed was.
AMENDMENTS = ("core.correction", "core.removal", "core.undo", "core.redo", "fights.changed")


@cache
def icon_for(kind: str) -> str:
    starts = {start: icon for icon, names in _ICONS.items() for start in names.split() or [""]}
    return starts[max(filter(kind.startswith, starts), key=len)]
