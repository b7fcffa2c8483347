"""The lists that several kinds of phrase share."""

from rules.abilities import ABILITIES
from rules.coins import METALS

Words = dict[str, dict[str, str]]

ZERO = "0 (hp/) (or less/or below/or fewer/or lower/)"
SCORES = {key: f"{key}|{name} (score/)|{key} score" for key, name in ABILITIES.items()}
COINS = {coin: f"{coin}|{metal} (piece/coin/)" for metal, coin in METALS.items()}

KINDS = {
    "pc": "PC|player (character/)|character|adventurer|hero|you|party member",
    "retainer": "retainer|hireling|henchman|henchmen|follower",
    "foe": "foe|monster|enemy|opponent|npc",
    "anyone": "anyone|creature|someone|anybody|somebody|everyone|it|they|target|combatant",
    "gm": "GM|referee|dm",
    "party": "the party",
    "caster": "caster|spellcaster|spell caster",
    "fighter": "fighter",
    "cleric": "cleric",
    "magic-user": "magic-user|mu",
    "thief": "thief|thieves",
    "dwarf": "dwarf|dwarves",
    "elf": "elf|elves",
    "halfling": "halfling",
    "undead": "undead",
}
EVENTS = {
    "button": "button|on demand|at will",
    "always": "always|at all times|passive",
    "drops": f"drops to 0 HP|(drop/fall/go/go down/is reduced/is brought/is dropped) to {ZERO}"
    f"|(reach/hit/at) {ZERO}|(drop/fall/go) below (0/1) (hp/)|drop|go down|run out of hp"
    "|is felled",
    "dies": "dies|is (killed/slain)|death",
    "hits": "hits|(score/land) (hit/blow)|(deal/roll) damage|hit",
    "hits natural": "scores a critical hit|(roll/land/score/) (critical/crit) (hit/)",
    "hits top": "rolls maximum damage|(roll/deal) (max/maximum) damage",
    "is_hit": "is hit|(is/get) (hit/struck)|take (hit/blow)",
    "is_hit natural": "suffers a critical hit|(is hit by/take/suffer) (critical/crit) (hit/)",
    "will_be_hit": "is about to be hit|would be hit",
    "attacks": "attacks|make attack",
    "attacks miss": "misses|miss attack",
    "attacks missile": "shoots|fire",
    "is_hurt": "takes damage|is (hurt/damaged/wounded/injured)|suffer damage|lose hp",
    "is_healed": "is healed|receive healing|regain hp",
    "fells": "fells|kill|slay|defeat|down",
    "fells foe": "drops a foe|drop (enemy/monster/opponent)",
    "rolls": "rolls|roll (any/) (d20/1d20/die)|make (d20/) roll|make",
    "rolled fail": "fails",
    "rolled pass": "passes|succeed (on/at/)",
    "rolled natural": "fumbles|roll fumble",
    "rolls_hp": "rolls a hit die|(roll/) (for/on) (hp/hit die)|roll (hp/hit dice)",
    "casts": "casts a spell|cast|spell is cast",
    "uses": "uses|use (item/it)|used|drink|drunk",
    "levels": "gains a level|level up|(go up/advance/reach new) level|leveling up",
    "joins": "is created|is (made/rolled up)|join (party/)|character creation",
    "fight_starts": "a fight starts|(fight/combat/battle) (start/begin)"
    "|(start/beginning) of (each/every/) (fight/combat/battle)|before (each/every/) fight",
    "fight_ends": "a fight ends|(fight/combat/battle) (end/is over)"
    "|(after/end of) (each/every/) (fight/combat/battle)",
    "room_entered": "enters a room|(enter/entering) (each/every/any/) (room/area/hex)"
    "|room (is/) entered",
    "room_entered new": "enters a new room|(enter/entering) (each/every/any/) new (room/area/hex)"
    "|new room (is/) entered|(enter/entering) room for first time",
    "session_starts": "a session starts|session begin|(start/beginning) of (each/every/) session",
    "session_ends": "a session ends|(after/end of) (each/every/) session",
    "morning": "at dawn|overnight|after night 's (rest/sleep)|start of (each/every/) day",
    "morning resting": "rests|sleep|make camp",
    "round": "at the start of each round|(start/end) of (each/every/) round",
}
QUANTITIES = {
    "figure level": "level|character level",
    "figure hd": "HD|hit dice",
    "figure hd_bonus": "HD bonus",
    "figure hp": "HP|current hp",
    "figure max_hp": "maximum HP|max hp|hp (max/maximum)|full hp|hp permanently|permanent hp",
    "figure hit_die": "hit die size",
    "figure xp": "XP|experience (point/)|exp",
    "figure grit": "Grit",
    "figure defense": "DEF|defense|defence",
    "figure morale": "morale",
    "figure wounds": "wounds|injury|(current/earlier/existing/previous) (wound/injury)",
    "figure wound_rolls": "wound rolls|(earlier/previous) (wound roll/roll/drop)",
    "figure lost_in_fight": "HP lost in this fight|hp lost (in fight/this fight/)",
    "figure round": "round number|fight 's round|round of fight",
    "detail damage": "damage|(this/) blow 's damage|(this/that) damage|dmg|healing"
    "|damage (taken/dealt/done/rolled)",
    "detail past_zero": "damage past 0|(damage/point/hp) (past/below/beyond/under/over) 0 (hp/)"
    "|(excess/overflow/leftover) damage|overflow|overkill",
    "detail natural": "natural roll|d20 roll",
    "detail total": "total",
    "detail needed": "roll needed|number needed",
    "detail die_size": "weapon die size|(weapon 's/damage) die size",
    "detail spell_level": "spell level|spell 's level|level of spell",
    "detail caster_level": "caster level|caster 's level|level of caster",
    "detail span": "spell duration",
    "detail targets": "number of targets",
    "dice result": "result|roll|that (much/many)",
    "dice hit die": "hit die|1 hit die",
    "dice weapon": "weapon damage|weapon (die/dice)|weapon 's (damage/die)|damage (die/dice)",
    "dice highest": "highest die",
    "dice lowest": "lowest die",
    **{
        f"modifier {key}": f"{key} modifier|({key}/{name}) (modifier/mod/bonus/adjustment)"
        for key, name in ABILITIES.items()
    },
    **{f"score {key}": ways for key, ways in SCORES.items()},
    **{f"coin {coin}": ways for coin, ways in COINS.items()},
}
QUANTITIES["coin gp"] += "|money|coin|cash"
STOCKS = {
    key: ways
    for key, ways in QUANTITIES.items()
    if key.split()[0] in ("score", "coin")
    or key.split()[1] in ("level", "hp", "max_hp", "xp", "grit")
}
ITEMS = {
    "weapon": "weapon",
    "shield": "shield",
    "helm": "helm|helmet",
    "armor": "armor|armour",
    "two-handed": "two-handed weapon|two hander|two handed|2 handed weapon",
    "magic": "magic item|magic weapon",
    "silver": "silver weapon|silvered weapon",
    "item": "item|random item",
    "gear": "gear|equipment|possession|belonging",
    **{name: name for name in ("torch", "ration", "arrow", "oil", "bow", "crossbow", "dagger")},
    **{name: name for name in ("sword", "axe", "spear", "mace", "sling", "lantern", "rope")},
    "two-handed sword": "two-handed sword",
}
WEAPONS = {"weapon", "two-handed", "silver", "bow", "crossbow", "sling"}
WEAPONS |= {"dagger", "sword", "axe", "spear", "mace", "two-handed sword"}
CONDITIONS = {
    "Knocked out": "out|knocked (out/unconscious)|(fall/) unconscious|pass out|out cold",
    "Asleep": "asleep|fall asleep|sleep|sleeping",
    "Petrified": "petrified|(turn/turned) to stone",
    "Stunned": "stunned|stun",
    "Paralyzed": "paralyzed|paralysed|paralysis",
    "Helpless": "helpless|incapacitated|(cannot/can't/unable to) act",
    "Held": "held",
    "Prone": "prone|(knocked/fall) (prone/down)",
    "Poisoned": "poisoned|poison",
    "Blinded": "blinded|blind|blindness",
    "Deafened": "deafened|deaf",
    "Diseased": "diseased|disease",
    "Frightened": "frightened|afraid|fear",
    "Fatigued": "fatigued|tired",
    "Invisible": "invisible",
    **{name: name.lower() for name in ("Charmed", "Confused", "Cursed", "Exhausted", "Dazed")},
    **{name: name.lower() for name in ("Bleeding", "Burning", "Drunk", "Sick", "Slowed")},
}
MODIFIED = {
    "attack": "attack|attack (roll/bonus)|hit (roll/)|all attack",
    "damage": "damage|damage roll|dmg",
    "defense": "DEF|defense|defence|ac|(armor/armour) class",
    "saves": "saves|(all/) (save/saving throw)",
    "checks": "checks|(all/) (ability/) check",
    "attack saves checks": "all rolls|(all/) d20 roll|everything",
    "morale": "morale",
    "reaction": "reaction|reaction roll",
    "initiative": "initiative",
    "pace": "pace|(feet/ft/) (movement/speed/move/pace)",
    "load": "load|(cn/coin/slot/) (load/load limit/carrying capacity/encumbrance)|slot|cn",
    "taken": "damage taken",
    "roll": "the roll|this roll",
}
UNITS = {unit: unit for unit in ("round", "turn", "minute", "hour", "day", "week", "month", "year")}
HARMS = ("fire", "cold", "lightning", "acid", "poison", "falling", "magic", "disease", "fear")
HOW_OFTEN = {"1": "once", "2": "twice", "3": "thrice"}
IFS = {"if": "if|only (if/when/while)|provided|while|when|on", "unless": "unless|except (if/when/)"}
SIGNS = {"+": "+|plus|adding", "-": "-|minus|less|subtracting"}
TIMES = {"×": "x|×|*|times|multiplied by", "/": "/|÷|divided by"}
FRACTIONS = {
    "1/2": "half|1 half|halve",
    "1/3": "a third|1 third",
    "1/4": "a quarter|1 quarter",
    "1/10": "a tenth|1 tenth",
    "2/1": "double|twice",
    "3/1": "triple|treble",
}
