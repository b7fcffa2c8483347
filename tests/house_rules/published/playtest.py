from dataclasses import replace
from textwrap import dedent

from campaign.characters.models import Item
from campaign.characters.sheets import sheet_of
from campaign.fights.actions import attacks, defense, ending, staging
from campaign.fights.actions.attacks import AttackChoice
from campaign.fights.models import Fight, Group
from campaign.house_rules.models import HouseRule
from campaign.play.actions.clock import pass_time
from campaign.play.actions.harm import damage
from campaign.play.actions.rolls import make_roll
from campaign.play.actions.wound_rolls import roll_wound
from campaign.play.rolls import Ask
from campaign.sessions.actions.start_and_end import end_session
from campaign.tabletop.models import Condition, Timer, Wound
from rules.bands import Band
from rules.figures import figures
from rules.hit_dice import HitDice
from rules.house.readback import read_back
from rules.house.reading import read_rules
from rules.monsters import Attack, Monster
from tests.house_rules import playing
from tests.support.table import Table

BRUTE = Monster("Brute", 0, HitDice(1), (30,), attacks=(Attack("club", damage="1d6"),), morale=12)
BUILT_IN = ("grit", "critical_hits", "sunder_shield", "aim_for_the_head", "rest_after_combat")
PLAIN = dict.fromkeys(BUILT_IN, False)


class Playtest(Table):
    """Bran does everything, unless another is named. A die that is not scripted is an error."""

    def __init__(self, **options):
        super().__init__(**PLAIN | {"mastery": "none", "defense_rolls": False} | options)

    def do(self, action, *args, dice=(), **kwargs):
        return super().do(action, *args, dice=dice, **kwargs)

    def write(self, text):
        rules = read_rules(dedent(text))
        for position, rule in enumerate(rules):
            assert read_back(rule, rules).warnings == ()
            playing.add_rule(self, rule.text, position=position)

    def make(self, who="bran", **values):
        creature = {name: values.pop(name) for name in ("hp", "max_hp") if name in values}
        self.set(self.creature(who), **creature)
        self.set(self.character(who), **values)

    def press(self, *dice, who="bran", rule=0):
        playing.press(self, self.all(HouseRule)[rule], who, dice=dice)

    def answer(self, value, *dice, who=None):
        playing.answer(self, value, who, dice=dice)

    def save(self, *dice, who="bran"):
        """Or any other roll that has been asked for."""
        playing.roll_save(self, who, *dice)

    def roll(self, what, *dice, who="bran"):
        self.do(make_roll, who, Ask(what), dice=dice)

    def hurt(self, amount, *dice, who="bran"):
        self.do(damage, [who], str(amount), dice=dice)

    def roll_fate(self, *dice, who="bran"):
        self.do(roll_wound, self.prompt(who), dice=dice)

    def wait(self, span, *dice):
        self.do(pass_time, span, dice=dice)

    def next_round(self, face=1):
        """Every die shows the same, initiative's too."""
        self.wait(1, *[face] * 9)

    def next_session(self, *dice):
        if self.game.session_key:
            self.do(end_session, dice=dice)
        self.in_session()

    def fight(self, count=1, **figures):
        self.do(staging.add_foes, [Band(replace(BRUTE, count=count, **figures))], dice=None)
        return self.all(Group)[-1].members

    def end_fight(self, *dice):
        self.do(ending.end_fight, self.all(Fight)[-1].key, dice=dice)

    def swing(self, foe, *dice, weapon="Normal sword", way="melee", who="bran", **how):
        held = self.all(Item, name=weapon, character__creature__key=who) or [self.give(who, weapon)]
        self.do(attacks.attack, who, AttackChoice(f"{held[0].key}-{way}", foe, **how), dice=dice)

    def club(self, *dice):
        """The latest foes attack Bran."""
        group = self.all(Group)[-1]
        self.do(defense.assail, group.key, dict.fromkeys(group.members, "bran"), dice=dice)

    def hp(self, who="bran"):
        return self.creature(who).hp

    def is_dead(self, who="bran"):
        return self.creature(who).is_dead

    def counter(self, name, who="bran"):
        return playing.counter(self, who, name)

    def purse(self, who="bran"):
        return self.character(who).gp, self.character(who).xp

    def gear(self, who="bran"):
        return {i.name: i.quantity for i in self.all(Item, character__creature__key=who)}

    def figure(self, name, who="bran"):
        records = self.records
        character = records.get(type(self.character(who)), self.character(who).key)
        return figures(sheet_of(records, character))[name].total

    def ailments(self, who="bran"):
        """Each condition and wound, with the rounds that it has left."""
        left = {}
        for model in (Condition, Wound):
            for each in self.all(model, creature__key=who):
                timers = self.all(Timer, secret=False, **{model.__name__.lower(): each})
                left[each.name] = timers[0].due - self.game.now if timers else None
        return left

    def rolls(self):
        """Whether each save and check has passed."""
        called = self.campaign.entries.filter(kind="play.roll").order_by("pk")
        return [entry.data["succeeded"] for entry in called]

    def said(self, words):
        return any(words in line for line in self.log)
