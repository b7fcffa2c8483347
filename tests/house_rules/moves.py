from campaign.house_rules.actions import answers, pressing, rehearsing
from campaign.house_rules.models import HouseRule
from campaign.tabletop.models import Prompt
from rules.house.reading import read_rule
from tests.properties.call import call

BUTTONS = {"text__contains": "Button"}
MOVES = {
    pressing.press: lambda w: call(w.row(HouseRule, **BUTTONS), w.who),
    answers.answer: lambda w: call(w.row(Prompt, kind="rule"), w.pick(True, True, False)),
    rehearsing.rehearse: lambda w: call(read_rule("# Nap\nButton for a PC\n[heal 1]"), w.who),
}
COMMON = [pressing.press, answers.answer] * 4
