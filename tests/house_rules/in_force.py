"""Rules for random play and the stored scenes. Between them they wait in every way."""

from tests.house_rules.playing import add_rule

PUBLIC = """
# Old scars
When a PC with level 1 or more drops to 0 HP
Roll 1d6 + wounds
3 or less  Winded. [save vs death; pass: HP = 1, out 1d6 rounds; fail: lose 1 CON]
4-5  Cut. [wound "Gash" -1 for 2 days]
6+  Bleeding out. [dies in 1d6 turns unless treated]

# Grin and bear it
When a PC is hit, after damage is rolled, once a fight
Offer "Shrug it off?" [no damage, stunned 1d4 rounds]

# Luck
When a PC rolls a d20, once a session
Offer "Try your luck?" [re-roll]

# Cleave
When a fighter fells a foe in melee
[attack again]

# Dare
Button for a PC, twice a day
[STR check; pass: gain 1 Nerve; fail: 1d4 damage]

# Nap
Button for a PC
[condition "Drowsy" -1 attack until the fight ends, after 2 turns: heal 1]

# Chill
Each morning, for a PC
[if 1 in 6: lose 1 CHA]

# Stout
Always, for a PC with HP > 3
[+1 saves]
"""
SECRET = """
# Hush101x
When a PC is hurt
Hush102x. [counter "Hush103x" = damage]

# Hush104x
Always, for a PC
[-1 DEF, -1 checks]

# Hush105x
Button for a PC
Roll 1d4
1-2  Hush106x. [save vs poison; fail: 1 damage]
3-4  Hush107x. [heal 1]
"""


def put_in_force(table):
    for texts, secret in ((PUBLIC, False), (SECRET, True)):
        for number, text in enumerate(texts.strip().split("\n\n")):
            key = f"{'secret' if secret else 'rule'}{number}"
            add_rule(table, text, key=key, secret=secret)
