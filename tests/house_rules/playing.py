"""Short ways to put a rule in force, and to play it."""

from textwrap import dedent

from campaign.house_rules.actions import answers, pressing
from campaign.house_rules.models import HouseRule
from campaign.house_rules.questions import query_in
from campaign.house_rules.tallies import count_on
from campaign.play.actions.rolls import answer_roll
from campaign.tabletop.models import Creature, Prompt
from rules.house.reading import read_rule


def add_rule(table, text, **fields):
    text = dedent(text).strip()
    read_rule(text)
    rule = HouseRule(campaign=table.campaign, text=text, **fields)
    table.set(rule)
    return rule


def press(table, rule, who="", **how):
    table.do(pressing.press, rule.key, who, **how)


def question(table, who=None):
    return table.all(Prompt, kind="rule", **({"creature__key": who} if who else {}))[0]


def answer(table, value, who=None, **how):
    table.do(answers.answer, question(table, who).key, value, **how)


def say_yes_to_everything(table):
    while table.all(Prompt, kind="rule"):
        query = query_in(question(table))
        answer(table, {"offer": True, "choice": 0, "pick": list(query.options[:1])}[query.form])


def roll_save(table, who, *dice, **how):
    asked = table.all(Prompt, kind="asked", creature__key=who)[0]
    table.do(answer_roll, asked.key, dice=dice, **how)


def counter(table, who, name):
    records = table.records
    return count_on(records, records.get(Creature, who) if who else None, name)
