import re
from collections.abc import Iterator

from campaign.characters.party import living
from campaign.characters.spell_book import spells_of
from campaign.core.commands import Command, Do, Go, Open, commands
from campaign.core.records import Records
from campaign.play.rolls import routine_prompts
from campaign.play.targets import visible_targets
from rules.notation import read_dice
from rules.refusal import Refusal
from rules.time import describe_span, read_span

HIT_POINTS = re.compile(r"(?P<who>[^\d+-].*?) ?(?P<sign>[+-]) ?(?P<amount>d?\d[\dd+!-]*)(?: ?hp)?")
SPAN = re.compile(r"(?:pass |wait )?(\d+ ?[a-z]{3}.*)")


@commands
def clock(records: Records, typed: str) -> Iterator[Command]:
    for unit in ("round", "turn"):
        span = {"span": f"1 {unit}"}
        yield Do(f"Next {unit}", "pass_time", values=span, also=[unit], icon="hourglass")
    yield Do("Next day", "rest", values={"safe": ""}, icon="sun", hint="Sleep in safety")
    yield Open("Rest for the night", "rest", also=["rest", "camp"], icon="moon")
    yield Open("Pass time", "pass_time", icon="hourglass")
    yield Open("Set the clock", "set_clock", also=["clock"], icon="hourglass")
    if said := SPAN.fullmatch(typed):
        try:
            label = f"Pass {describe_span(read_span(said[1]))}"
        except Refusal:
            return
        yield Do(label, "pass_time", values={"span": said[1]}, also=[typed], icon="hourglass")


@commands
def hit_points(records: Records, typed: str) -> Iterator[Command]:
    """For "bran -3", "bran +1d6" and "orc 2 -5"."""
    if not (said := HIT_POINTS.fullmatch(typed)):
        return
    try:
        amount = str(read_dice(said["amount"]))
    except Refusal:
        return
    way, verb, icon = ("heal", "heals", "heart-pulse")
    if said["sign"] == "-":
        way, verb, icon = ("damage", "takes", "heart-crack")
    for each in visible_targets(records, None):
        # One of several needs its number. Anyone else answers to any word of their name.
        words = [] if each.name[-1:].isdigit() else each.name.split()
        yield Do(
            f"{each.name} {verb} {amount}",
            "hit_points",
            values={"who": each.key, "way": way, "amount": said["amount"], "magical": "on"},
            also=[each.name, *words],
            said=said["who"],
            icon=icon,
            hint=f"Has {each.hp} of {each.max_hp} HP",
        )


@commands
def party(records: Records, typed: str) -> Iterator[Command]:
    yield Open("Ask for a roll", "ask_for_roll", also=["ask", "save", "check"], icon="dices")
    several, also = {"several": ""}, ["damage", "heal"]
    yield Open("Damage or heal", "hit_points", values=several, also=also, icon="heart-pulse")
    yield Open("Fall", "fall", icon="heart-crack")
    yield Go("Options", "options", icon="settings")
    if routine_prompts(records):
        yield Do("Roll and call for everyone", "answer_for_everyone", icon="dices")
    for each in living(records):
        keys = [each.creature.key]
        if each.creature.hp <= 0:
            yield Open(f"Help {each}", "helpers", keys, icon="heart-pulse")
        if records.rules.grit and each.creature.is_pc:
            for sign, way in (("+", "more"), ("-", "less")):
                label = f"{each} {sign}1 Grit"
                yield Do(label, "adjust_grit", keys, values={way: ""}, icon="diamond")
        for spell in spells_of(records, each):
            if spell.left:
                yield Open(f"{each} casts {spell.name}", "cast", [spell.key], icon="sparkles")
