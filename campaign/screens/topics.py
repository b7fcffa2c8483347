"""What each kind of log entry is about: its filter in the log, and its place on the rules page."""

TOPICS = {
    "Rolls": (
        "core.dice play.roll play.pending play.asked play.overruled play.grit play.thief_skill "
        "play.turning journeys.secret journeys.drawn"
    ),
    "Harm and healing": (
        "play.damage play.healing play.wound play.death play.slain play.stable play.help "
        "play.impact tabletop.wound tabletop.condition downtime.report downtime.cure "
        "downtime.mended house_rules.fate house_rules.countdown"
    ),
    "Fights": "fights. play.sundered play.fate",
    "Magic": (
        "play.cast play.copied play.missile play.backfire characters.spell characters.prepared "
        "characters.regained"
    ),
    "Treasure and XP": (
        "characters.coins characters.bought characters.sold characters.xp characters.level "
        "downtime.treasure downtime.shared"
    ),
    "Sheets": "characters.",
    "Time and travel": (
        "play.time play.rest play.clock play.session tabletop.timer journeys. downtime.begun "
        "downtime.today adventures."
    ),
    "Orders, rumors and factions": "town.",
    "House rules": "house_rules.",
    "Notes and rulings": "core.note core.ruling npcs.met",
    "Corrections": "core.correction core.removal core.undo core.redo core.withdrawal",
}

_SECTIONS = {
    "scores": "characters.scores characters.scores_bought characters.scores_swapped",
    "time": "play.last_moment",
    "rolls": "play.pending play.grit",
    "attacks": "fights.attack fights.initiative fights.surprise fights.reaction characters.trained",
    "defense": "fights.defense fights.foe_attack fights.aloud play.sundered",
    "saves": "play.roll fights.foe_save fights.blast",
    "zero": (
        "play.wound_roll play.death play.stable play.help play.interrupted tabletop.wakes "
        "house_rules.fate house_rules.countdown"
    ),
    "care": "downtime.cure downtime.mended downtime.report",
    "healing": "play.healing play.rest fights.breather",
    "falling": "play.impact",
    "morale": "fights.morale",
    "magic": "play.cast play.copied play.missile play.backfire play.turning",
    "gear": "play.skill_xp",
    "dungeon": "journeys.secret journeys.wandering journeys.lit journeys.weary",
    "road": "journeys.setting_out journeys.camp journeys.meals",
    "town": "downtime.shared downtime.treasure characters.xp",
    "own": "core.ruling",
}
RULE_FOR = {kind: section for section, kinds in _SECTIONS.items() for kind in kinds.split()}
