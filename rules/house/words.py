"""Every word of the language: each kind of phrase, its meanings, and the ways to say each.

`|` parts the ways, and `(a/b/)` is a, b or neither. Plurals and articles make no difference. The
first way is the one that the manual lists. Where two kinds fit equally, the earlier is tried first.
A phrase is never taken away or given a new meaning, since campaigns store rules as text.
"""

from rules.abilities import ABILITIES
from rules.coins import METALS

Words = dict[str, dict[str, str]]

_ZERO = "0 (hp/) (or less/or below/or fewer/or lower/)"
_SCORES = {key: f"{key}|{name} (score/)|{key} score" for key, name in ABILITIES.items()}
_COINS = {coin: f"{coin}|{metal} (piece/coin/)" for metal, coin in METALS.items()}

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
    "drops": f"drops to 0 HP|(drop/fall/go/go down/is reduced/is brought/is dropped) to {_ZERO}"
    f"|(reach/hit/at) {_ZERO}|(drop/fall/go) below (0/1) (hp/)|drop|go down|run out of hp",
    "dies": "dies|is (killed/slain)|death",
    "hits": "hits|(score/land) (hit/blow)|(deal/roll) damage|hit",
    "hits natural": "scores a critical hit|(roll/land/score/) (critical/crit) (hit/)",
    "is_hit": "is hit|(is/get) (hit/struck)|take (hit/blow)",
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
    "rolls_hp": "rolls a hit die|roll (for/) hp|roll hit dice",
    "casts": "casts a spell|cast|spell is cast",
    "uses": "uses|use (item/it)|used|drink|drunk",
    "levels": "gains a level|level up|(go up/advance/reach new) level|leveling up",
    "joins": "is created|is (made/rolled up)|join (party/)|character creation",
    "fight_starts": "a fight starts|(fight/combat/battle) (start/begin)"
    "|(start/beginning) of (each/every/) (fight/combat/battle)|before (each/every/) fight",
    "fight_ends": "a fight ends|(fight/combat/battle) (end/is over)"
    "|(after/end of) (each/every/) (fight/combat/battle)",
    "session_starts": "a session starts|session begin|(start/beginning) of (each/every/) session",
    "session_ends": "a session ends|(after/end of) (each/every/) session",
    "morning": "at dawn|overnight|after night 's (rest/sleep)|start of (each/every/) day",
    "round": "at the start of each round|(start/end) of (each/every/) round",
}
QUANTITIES = {
    "figure level": "level|character level",
    "figure hd": "HD|hit dice",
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
    "detail spell_level": "spell level|spell 's level|level of spell",
    "detail caster_level": "caster level|caster 's level|level of caster",
    "dice result": "result|roll",
    "dice hit die": "hit die|1 hit die",
    "dice weapon": "weapon damage|weapon (die/dice)|weapon 's (damage/die)|damage (die/dice)",
    "dice highest": "highest die",
    "dice lowest": "lowest die",
    **{
        f"modifier {key}": f"{key} modifier|({key}/{name}) (modifier/mod/bonus/adjustment)"
        for key, name in ABILITIES.items()
    },
    **{f"score {key}": ways for key, ways in _SCORES.items()},
    **{f"coin {coin}": ways for coin, ways in _COINS.items()},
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
    "item": "item|random item",
    "gear": "gear|equipment|possession|belonging",
    **{name: name for name in ("torch", "ration", "arrow", "oil", "bow", "crossbow", "dagger")},
    **{name: name for name in ("sword", "axe", "spear", "mace", "sling", "lantern", "rope")},
}
CONDITIONS = {
    "Knocked out": "out|knocked (out/unconscious)|(fall/) unconscious|pass out|out cold",
    "Asleep": "asleep|fall asleep|sleep",
    "Petrified": "petrified|(turn/turned) to stone",
    "Stunned": "stunned|stun",
    "Paralyzed": "paralyzed|paralysed|paralysis",
    "Helpless": "helpless|incapacitated|(cannot/can 't/unable to) act",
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
    "attack": "attack|attack (roll/bonus)|hit (roll/)",
    "damage": "damage|damage roll|dmg",
    "defense": "DEF|defense|defence|ac|(armor/armour) class",
    "saves": "saves|saving throw",
    "checks": "checks|ability check",
    "attack saves checks": "all rolls|(all/) d20 roll|everything",
    "morale": "morale",
    "reaction": "reaction|reaction roll",
    "initiative": "initiative",
    "pace": "pace|(feet/ft/) (movement/speed/move/pace)",
    "load": "load|(cn/coin/slot/) (load/load limit/carrying capacity/encumbrance)|slot|cn",
    "taken": "damage taken",
    "roll": "the roll|this roll",
}
UNITS = {unit: unit for unit in ("round", "turn", "minute", "hour", "day", "week", "month")}
HARMS = ("fire", "cold", "lightning", "acid", "poison", "falling", "magic", "disease", "fear")
HOW_OFTEN = {"1": "once", "2": "twice", "3": "thrice"}
_IF = {"if": "if|only (if/when/while)|provided|while|when|on", "unless": "unless|except (if/when/)"}
_SIGNS = {"+": "+|plus|adding", "-": "-|minus|less|subtracting"}
_TIMES = {"×": "x|×|*|times|multiplied by", "/": "/|÷|divided by"}
_FRACTIONS = {
    "1/2": "half|1 half|halve",
    "1/3": "a third|1 third",
    "1/4": "a quarter|1 quarter",
    "1/10": "a tenth|1 tenth",
    "2/1": "double|twice",
    "3/1": "triple|treble",
}

WHEN: Words = {
    "EVENT": EVENTS,
    "_EVERY": {"": "each|every"},
    "CYCLE": {
        "round": "round|combat round|round of (combat/fight)",
        "turn": "dungeon turn|turn|exploration turn",
        "morning": "morning|day|dawn|night",
        "week": "week",
        "month": "month",
        "session_starts": "session",
    },
    "WHEN": {"": "when|whenever|(each/every/any) time"},
    "_OPENER": {"": "after|if|on|upon|at"},
    "TIMING": {
        "before": "before damage is rolled|before (rolling/) damage",
        "after": "after damage is rolled|after (rolling/seeing/) damage",
    },
    "SWITCH": {"gm": "GM only|for gm only"},
    "FOR": {"": "for|for (each/every/all/any)|only for"},
    "PAUSE": {"": ",|;|.|:|and|but|only|(|)"},
    "KIND": KINDS,
    "_OR_KIND": {"": "or|and|,|, or|/"},
    "_A": {"": "a|an|the|any|by|by a|by an|against|against a|against an|another"},
    "HOW_OFTEN": HOW_OFTEN,
    "_TIMES_OVER": {"": "times"},
    "_EACH": {"": "a|per|each|every|in"},
    "PERIOD": {
        "round": "round",
        "turn": "turn",
        "fight": "fight|combat|battle|encounter",
        "day": "day|night",
        "week": "week",
        "session": "session|game session",
        "level": "level",
        "ever": "ever|lifetime|only",
    },
    "INSTEAD": {"instead": "in place of|instead of|replacing", "too": "as well as|besides"},
    "BUILT_IN": {
        "zero_hp": "the 0 HP rule|(usual/normal) 0 hp rule|table of wounds|death|dying",
        "healing": "overnight healing|(natural/normal/usual/) healing",
        "critical": "the critical hit|(usual/normal/) (critical/crit) (hit/) (rule/damage/)",
        "wandering": "the wandering check|(wandering/wandering monster/encounter) (check/roll/)",
    },
    "_NATURAL": {"": "natural|(with/on/) (natural/nat/unmodified)"},
}

CLAUSES: Words = {
    "IF": _IF,
    "ONLY_IF": _IF,
    "PROVIDED": _IF | {"if": "if|only (if/when/while)|provided|while"},
    "_OR_THING": {"": "or"},
    "_OR_TAG": {"": "or"},
    "_AND": {"": "and|but"},
    "_OR": {"": "or"},
    "_NOT": {"": "not|no|without|(do/is/are) (not/n't)|have no|with no|non"},
    "OWNER": {
        "foe": "the foe|enemy|attacker|monster",
        "targets": "the target|victim",
        "self": "you",
    },
    "STATE": {
        "town": "in town|in (city/settlement/village)|between adventures|in downtime",
        "dungeon": "in a dungeon|underground|delving",
        "wilds": "in the wilds|in wilderness|on road|traveling|travelling|outdoors",
        "fight": "in a fight|(in/during) (combat/battle/fight)",
        "dark": "in the dark|in darkness",
        "safe": "safe|somewhere safe|in (safety/safe place)",
        "fed": "fed|have eaten",
        "resting": "resting|rested",
        "conscious": "conscious|awake",
        "dead": "dead",
    },
    "TAG": {
        "melee": "in melee|(with/by/) melee (attack/weapon/)",
        "missile": "with a missile|(with/by/) (missile/ranged) (attack/weapon/)|at range",
        "thrown": "thrown|with thrown weapon",
        "backstab": "with a backstab|(on/) backstab|backstabbing|from behind",
        "attack": "to attack|to hit|(on/for/) attack (roll/)",
        "defense": "to defend|(on/for/) (defense/defence) (roll/)",
        "save": "on a save|(on/for/to/) (save/saving throw)",
        "check": "on a check|(on/for/) (ability/) check",
        "skill": "on a skill|(on/for/) (thief/) skill (check/roll/)",
        "magic": "by magic|magically",
        **{key: f"(vs/against) {key}" for key in ("poison", "death", "breath", "fear")},
        **{key: f"(vs/against) {key}" for key in ("spells", "wands")},
    },
    "OUTCOME": {
        "hit": "it hits|hit",
        "miss": "it misses|miss",
        "pass": "it succeeds",
        "fail": "it fails",
    },
    "_IS": {"": "is|of"},
    "PATTERN": {
        "top": "top face|(max/maximum) (damage/roll)|highest face|die (show/on) top face",
        "doubles": "doubles",
        "triples": "triples",
    },
    "HAVING": {
        "with": "with|have",
        "carries": "carrying|carry|own",
        "wields": "wielding|wield|wearing|wear|holding|hold|using|armed with|in",
        "has": "suffering from|(with/have) (condition/wound)|who is",
    },
    "_HAS": {"": "with|have|of|at|from"},
    "_IMMUNE": {"": "immune to|immunity to|become immune to"},
    "COMPARE": {
        ">=": "at least|>=|≥|=>|reach|(equal or exceed/no less than)",
        "<=": "at most|<=|≤|=<|no more than",
        ">": "more than|>|(greater/higher) than|above|over|exceed|beat",
        "<": "less than|<|(lower/fewer) than|below|under",
        "≠": "is not|!=|≠|<>",
        "=": "=|==|is|equal (to/)|exactly",
    },
    "BOUND": {">=": "or more|or (higher/above/greater)|+", "<=": "or less|or (fewer/lower/below)"},
    "LEAST_MOST": {
        ">=": "at least",
        "<=": "at most|up to|no more than",
        ">": "more than|over",
        "<": "less than|fewer than|under",
    },
    "_IN": {"": "in"},
    "_CHANCE": {"": "chance"},
    "_PERCENT_CHANCE": {"": "% chance|%|percent chance"},
    "ITEM": ITEMS,
    "CONDITION": CONDITIONS,
    "HARM": {harm: harm for harm in HARMS},
}

VALUES: Words = {
    "SIGN": _SIGNS,
    "BONUS_SIGN": {"+": "+|plus", "-": "-|minus"},
    "OWN_SIGN": {"+": "+", "-": "-|minus"},
    "TIMES": _TIMES,
    "CAP": {
        "min": "up to|(,/) (up to/at most/no more than/maximum/max/to maximum of)",
        "max": "at least|(,/) (at least/minimum/min/to minimum of)",
    },
    "_PER": {"": "per|for (each/every)"},
    "ROUNDING": {"up": "rounded up|(,/) (round/rounded/rounding) up", "/": "(,/) rounded down"},
    "FRACTION": _FRACTIONS,
    "_PERCENT": {"": "%|percent"},
    "EXTREME": {"min": "lower of|(lesser/smaller) of", "max": "higher of|(greater/better) of"},
    "_AND_VALUE": {"": "and|or"},
    "_D": {"": "d|1 d|die of"},
    "_SHOWING": {"": "dice showing|die showing"},
    "_OPEN": {"": "("},
    "_CLOSE": {"": ")"},
    "OWNERS": {
        "foe": "the foe's|(enemy/attacker/monster/opponent) 's|foe",
        "targets": "the target's|victim 's|target",
        "self": "your|pc 's|my",
    },
    "QUANTITY": QUANTITIES,
    "_COUNTER": {"": "counter"},
    "_LASTS": {"": "for|lasting|heal in"},
    "UNIT": UNITS,
    "ONE_UNIT": {unit: f"(next/) {unit}" for unit in UNITS},
    "UNTIL": {
        "fight": "until the fight ends|(until end of/rest of/this) (fight/combat/battle)",
        "day": "until morning|until (dawn/tomorrow)|rest of day",
        "session": "until the session ends|(until end of/rest of/until next/this) session",
        "round": "until their next turn|until next (turn/round)|this round|until end of round",
        "ever": "permanently|permanent|forever|for good|until (cured/healed/removed)",
    },
    "_STARTS": {"": "starts at|(,/) (start/starting/begin) (at/as/with)|="},
    "_COUNTER_LINE": {"": "counter|counter :"},
}

STEPS: Words = {
    "_LISTED": {"": ",|and|with|:|at"},
    "_ALSO": {"": "and|,|, and|/|&"},
    "SEPARATOR": {
        ",": ",|, then|, and|and then|then|.",
        "and": "and|&",
        ";": ";",
        "or": "or|, or|or else|; or",
    },
    "_COLON": {"": ":|,|->|→|="},
    "_THEN": {"": ":|then|,|, then|->|→"},
    "BRANCH": {
        "pass": "pass|(on/if/) (pass/passed/success/successful/succeed/made/saved)",
        "fail": "fail|(on/if/) (fail/failed/failure)|on failed (save/check)",
        "else": "else|otherwise|if not",
        "yes": "yes|if (yes/so)",
        "no": "no|if (no/declined)",
    },
    "_ON": {"": "on"},
    "_OFFER": {"": "offer|may|you may|ask"},
    "_CHOOSE": {"": "choose|choose (1/between)|either"},
    "_FOR_EACH": {"": "for"},
    "_REPEAT": {"": "repeat"},
    "_LATER": {"": "in|after|within"},
    "LATER_ON": {
        "fight": "after the fight|when fight end|at end of fight|after (combat/battle)",
        "day": "next morning|in morning|at dawn|tomorrow",
        "session": "after the session|when session end|at end of session",
        "round": "next round",
    },
    "_UP_TO": {"": "up to|at most"},
    "_HIT_DICE": {"": "HD of|hit dice of"},
    "RANDOM": {"": "random"},
    "AT_RANDOM": {"": "at random"},
    "WHOM": {
        "foe": "the foe|(foe/enemy/attacker/opponent/monster) ('s/)",
        "targets": "each target|(every/all/) (target/victim)|them|target 's",
        "self": "you|yourself|self|caster|user|pc",
        "party": "the party|(each/every/all/) (party member/pc)|everyone|whole party",
        "allies": "each ally|(every/all/) (ally/friend/companion)|someone else|another pc",
        "foes": "each foe|(each/every/all) (foe/enemy)",
        "anyone": "anyone|someone|creature",
        "dead": "a dead PC|dead character",
    },
    "_WHERE": {"": "who|that|which|where"},
    "_TO_WHOM": {"": "to|on|for"},
    "_SAY": {"": "say|show|tell|note"},
    "_TELL_GM": {"": "tell the GM|tell (referee/dm)"},
    "SECRETLY": {"": "in secret|secretly|, (in secret/secretly)"},
    "RETHROW": {
        "new": "re-roll|reroll|(re roll/reroll) (it/die/d20/roll/damage/attack/save/check)"
        "|roll (damage/die/d20/it) again",
        "best": "roll twice and keep the better|advantage|(with/roll with/gain) advantage"
        "|(roll/roll damage/roll it) (twice/again) (and/,/) (keep/keeping/take/use) "
        "(better/best/higher/highest)|(re roll/reroll) (and/,) keep (better/best/higher)",
        "worst": "roll twice and keep the worse|disadvantage|(with/roll with) disadvantage"
        "|(roll/roll damage/roll it) (twice/again) (and/,/) (keep/keeping/take/use) "
        "(worse/worst/lower/lowest)",
        "add": "roll damage twice|roll (damage/) again and add (it/)|double (damage/) dice",
        "maximum": "maximum damage|(deal/do/take/) (max/maximum/full) damage",
        "explode": "damage explodes|explode|exploding damage|(damage/) (die/dice) explode",
    },
    "_ROLL_AGAIN": {"": "roll again|roll (again/) on this table"},
    "_SAVE": {"": "save vs|(make/roll/) (save/saving throw) (vs/vs ./versus/against/v/)"},
    "THREAT": {
        "death": "death|death ray (or poison/)|death or poison|doom",
        "poison": "poison",
        "disease": "disease",
        "wands": "wands|magic wand|device",
        "stone": "paralysis|stone|petrify|petrification|paralyzation|turn to stone"
        "|paralysis or stone",
        "breath": "breath|dragon breath|breath (weapon/attack)|blast",
        "spells": "spells|magic|staff|staves|rod",
        "mind": "mind|charm|sleep|mind attack",
        "curse": "curse|insanity",
        "fear": "fear",
    },
    "_CHECK": {"": "check|test|(make/roll/) check (vs/against/)|roll under"},
    "ABILITY": _SCORES,
    "CHECKED": {key: f"{key}|(make/roll/pass/) ({key}/{name})" for key, name in ABILITIES.items()},
    "_CHECK_NOUN": {"": "check|test|save"},
    "FOR_HALF": {"": "for half|for half damage"},
    "_AT": {"": "at|with|, at|modified by|adding"},
    "_ROLL_ON": {"": "roll on|roll|roll on table"},
    "_ROLL": {"": "roll"},
    "_CALL": {"": "count|take|note"},
    "_AS": {"": "as|call it|for"},
    "_INSTEAD_OF_IT": {"": "instead"},
    "_ASK": {"": "ask|ask for (number/)"},
    "_FROM": {"": "from|, from|between"},
    "_TO": {"": "to|and"},
    "_PICK": {"": "pick|choose|select"},
    "NOTHING": {"": "nothing|nothing happens|no effect|unharmed"},
    "_STOP": {"": "stop"},
    "_NO_DAMAGE": {
        "": "no damage|(take/deal/do) no damage"
        "|(negate/ignore/block/cancel) (all/) (damage/hit/blow)"
    },
    "DEED": {
        "attack_again": "attack again|(make/gain/) (another/extra/free/1 more/second) attack",
        "drop_weapon": "drop weapon|disarmed",
        "put_out_light": "torch goes out|(torch/light/lantern) (go out/burn out/is extinguished)"
        "|(put out/extinguish/douse) (light/torch/lantern)",
        "encounter": "encounter|(roll/) (random/wandering/) encounter|wandering monster",
        "treat": "stabilize|stabilise|stable|stabilized|treated|stop dying",
        "wake": "wake|wake up|stay (up/conscious/standing)|(come/get) (to/up)|regain consciousness",
        "revive": "revive|(come back/return) to life",
        "lose_spell": "lose a spell|forget spell|spell is lost",
        "check_morale": "check morale|(make/) morale check|roll morale",
        "flee": "flee|run away",
    },
    "_MISS_TURN": {"": "lose next turn|(lose/miss/skip) (next/1/) (turn/round/action/attack)"},
    "SET_CHANGE": {
        "last": "act last|(go/strike/attack) last|lose initiative",
        "first": "act first|(go/strike/attack) first|win initiative",
        "half pace": "half pace|half (speed/movement/move)|(pace/speed/movement) halved",
        "double pace": "double pace|double (speed/movement)",
    },
    "SCALING": {
        key: f"(deal/do/take/) ({ways.replace('|', '/')})" for key, ways in _FRACTIONS.items()
    },
    "_HALF": {"": "half|take half"},
    "_HEAL_FULLY": {
        "": "heal fully|(heal/regain/recover/restore) all (hp/)|heal to full|full heal"
    },
    "_HEAL": {"": "heal|regain|recover|restore|regenerate|cure"},
    "_NOT_ABOVE": {
        "": "but not above|(,/) (but/) (not/never) (above/past/beyond)|(,/) stopping at"
    },
    "_HEALED": {"": "the target|(each/every/) target (for/by/)|them (for/by/)"},
    "_HP": {"": "HP|damage"},
    "_DROP_TO": {"": "drop to|(fall to/left at/left on/reduced to/back to/return to/at)"},
    "_TAKE": {"": "take|suffer"},
    "_DEAL": {"": "deal|inflict|do"},
    "_ADD": {"": "add|deal|do|take"},
    "_DAMAGE": {"": "damage|dmg|hp (of/) damage"},
    "_EXTRA_DAMAGE": {"": "extra damage|(more/bonus/additional) damage|to damage"},
    "_LESS_DAMAGE": {"": "less damage"},
    "_LESSEN": {"": "reduce damage by|soak|absorb"},
    "VERB": {
        "gain": "gain|get|earn|receive|add|find|regain|recover|take",
        "lose": "lose|destroy|break|drain|remove|subtract|use up",
        "pay": "pay|spend|use|give up|sacrifice|cost|mark off",
    },
    "_GAIN_XP": {"": "gain XP equal to"},
    "PORTION": {"1/1": "all", **{key: _FRACTIONS[key] for key in ("1/2", "1/3", "1/4", "1/10")}},
    "ONE_THING": {f"item {key}": ways for key, ways in ITEMS.items()} | {"figure level": "level"},
    "CHANGE_SIGN": {"+": "+|gain +|get +", "-": "-|(take/suffer/get) -"},
    "PERCENT": {"": "%|percent"},
    "MODIFIED": MODIFIED,
    "MODIFIED_FIRST": MODIFIED,
    "STOCK": STOCKS,
    "STOCK_FIRST": STOCKS,
    "_SET": {"": "set"},
    "HELD": STOCKS | {"detail damage": "damage", "detail natural": "the roll|die"},
    "_COUNTER_HELD": {"": "counter"},
    "_EQUALS": {"": "=|to|become|is now|drop to|fall to"},
    "SCALE": _TIMES,
    "_HURT": {"": "damage|take damage equal to"},
    "_BECOME": {"": "condition|become|(gain/get/add) condition|now"},
    "_CURE": {"": "no longer|cure|end|remove|stop|(lose/end/remove) condition"},
    "_WOUND": {"": "wound|(gain/take/suffer/get/) (wound/injury)"},
    "INCAPACITATED": {"": "incapacitated|(,/) (incapacitated/incapacitating/laid up)"},
    "_DIE": {"": "die|dead|death|killed|slain|kill"},
    "BODY_DESTROYED": {"": "body destroyed|(,/and/with) body (is/) destroyed"},
    "UNLESS_TREATED": {
        "": "unless treated|(,/) (unless/if not) (treated/healed/stabilized/tended)"
    },
    "RESIZE": {"-1": "shrink|step down|downgrade", "1": "grow|step up"},
    "_A_DIE": {"": "die|1 step"},
    "_LIGHT": {"": "light|(shed/give/make) light"},
    "_WAIT": {"": "wait|spend|take|rest"},
    "_PASSES": {"": "passes|go by"},
}

WORDS = WHEN | CLAUSES | STEPS | VALUES
# Within a phrase these are passed over.
ARTICLES = "a an the their its his her your"
# Between phrases these are too, where they are not needed.
FILLERS = f"{ARTICLES} is are be of to that who they it own also must point immediately instantly"
