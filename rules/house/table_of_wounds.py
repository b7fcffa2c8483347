"""The Table of Wounds, written as any house rule is."""

from rules.options import Ruleset

TEXT = """\
# Table of Wounds
When a PC drops to 0 HP
Roll 1d10 - wound rolls
0 or less  Grisly Death [die "A Grisly Death", body destroyed]
1-2  Dead [die "Killed outright"]
3-4  Fatal Wound [wound "Fatal Wound", incapacitated for 3d6 weeks, {bleeds}]
5-6  Mangled Limb [roll Location] [if {fatal}: roll Head wound; else: out 3d6 rounds, \
wound "Mangled {{Location}}" -2 for 3d4 weeks]
7-8  Broken Bone [roll Location] [if {fatal}: roll Head wound; else: out 2d6 rounds, roll Break]
9  Knocked Out [out 2d6 rounds]
10+  Stunned [if helm: stunned 1d4 rounds; else: out 2d6 rounds]
## Location
1  head
2  chest
3  left arm
4  right arm
5  left leg
6  right leg
## Head wound
[wound "Fatal Wound to the head", incapacitated for 3d6 weeks, {bleeds}]
## Break
[if head or chest: wound "Broken bone in the {{Location}}" -1 for 3d4 weeks; \
else: wound "Broken {{Location}}" -1 for 3d4 weeks]"""


def table_of_wounds(rules: Ruleset) -> str:
    fatal = "head and no helm" if rules.helm_saves_head else "head"
    return TEXT.format(fatal=fatal, bleeds="dies in 1d6 turns unless treated")
