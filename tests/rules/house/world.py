"""A small made-up game for rules to run in."""

import json
from collections import defaultdict

from rules.dice import RandomDice, TypedDice
from rules.house import happenings as h
from rules.house import questions as q
from rules.house.facts import Detail, Figure, Group, Occasion, Test
from rules.house.reading import read_rule, read_rules
from rules.house.running import applies, resume, standing, start

FIGURES = {"level": 3, "hd": 3, "hp": 10, "max_hp": 20, "hit_die": 8, "xp": 5000, "copper": 50_050}


class World:
    """Bran and Mira against two orcs and an ogre. It keeps HP and counters."""

    def __init__(self, *truths, tables="", **figures):
        self.truths = {"is pc", "is fighter", *truths}
        self.figures = defaultdict(lambda: FIGURES | figures)
        for foe, hd in {"ogre": 4, "orc": 1, "orc 2": 1}.items():
            self.figures[foe] = FIGURES | {"hd": hd, "level": hd, "hp": 4 * hd}
        self.counters = {}
        self.tables = {rule.title.casefold(): rule for rule in read_rules(tables)} if tables else {}

    def name(self, who, gm=False):
        return who.title()

    def figure(self, who, figure):
        return self.figures[who].get(figure, 0)

    def score(self, who, ability):
        return self.figures[who].get(ability, 13)

    def modifier(self, who, ability):
        return 1

    def counter(self, who, name):
        return self.counters.get((who, name.casefold()))

    def holds(self, who, test, name):
        is_own = who in ("bran", "") and f"{test} {name}" in self.truths
        is_worn = test == Test.CARRIES and who == "bran" and f"wields {name}" in self.truths
        return is_own or is_worn or f"{who} {test} {name}" in self.truths

    def group(self, who, group):
        party, foes = ["bran", "mira"], ["ogre", "orc", "orc 2"]
        allies = [each for each in party if each != who]
        groups = {Group.PARTY: party, Group.ALLIES: allies, Group.FOES: foes, Group.DEAD: []}
        return groups.get(group, party + foes)

    def table(self, name):
        return self.tables.get(name)

    def carry_out(self, happenings):
        made = []
        for each in happenings:
            made.append(each)
            match each:
                case h.SetCounter(who, name, value):
                    self.counters[who, name.casefold()] = value
                case h.Damage(who, amount):
                    self.figures[who][Figure.HP] -= amount.total
                case h.Change(who, what, by) if len(what) == 3:
                    self.figures[who][what] = self.score(who, what) + by.total
        return made

    def play(self, text, *faces, who="bran", details=None, **occasion):
        """Every face must be used."""
        rule, dice = read_rule(text), TypedDice(faces)
        details = {Detail(key): value for key, value in (details or {}).items()}
        occasion = Occasion(occasion.pop("event", rule.event), who, details=details, **occasion)
        made = []
        if applies(rule, occasion, self):
            made = self.carry_out(start(rule, occasion, self, dice))
        assert not list(dice.faces)
        return made

    def answer(self, waiting, answer, *faces):
        dice = TypedDice(faces)
        made = self.carry_out(resume(waiting.place, answer, self, dice))
        assert not list(dice.faces)
        return made


class _Lucky(World):
    """Whatever is asked may be so."""

    def __init__(self, chance):
        super().__init__()
        self.chance = chance

    def holds(self, who, test, name):
        return test not in (Test.IMMUNE, Test.RESISTS) and self.chance.random() < 0.7

    def counter(self, who, name):
        return self.counters.get((who, name.casefold()), self.chance.choice([None, 2, 8]))


def _any_answer(question, chance):
    match question:
        case q.Choose(options=options):
            return chance.randrange(len(options))
        case q.AskNumber(least=least, most=most):
            return chance.choice([least, most, min(least + 3, most)])
        case q.Pick(among=among, most=most):
            return chance.sample(among, chance.randint(1, min(most, len(among))))
        case q.Later():
            return None
    return chance.random() < 0.6


def played_out(rule, chance):
    """To its end, with any dice and answers, and stored as JSON whenever it waits."""
    world, dice = _Lucky(chance), RandomDice(chance)
    event = chance.choice(sorted(rule.hears or [rule.event]))
    details = dict.fromkeys(Detail, 3)
    who = "bran" if rule.personal else ""
    blow = {"tags": ("melee", "attack"), "dice": "1d8", "faces": (chance.choice([3, 8]),)}
    occasion = Occasion(event, who, chance.choice(["orc", ""]), details=details, **blow)
    applies(rule, occasion, world)
    standing(rule, who, world)
    made = world.carry_out(start(rule, occasion, world, dice))
    for each in made:
        if isinstance(each, h.Waiting):
            place = json.loads(json.dumps(each.place))
            assert place == each.place
            made += world.carry_out(resume(place, _any_answer(each.question, chance), world, dice))
    return made
