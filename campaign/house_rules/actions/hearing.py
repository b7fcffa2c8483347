"""What happens to someone, as the events that rules hear."""

from campaign.characters.actions.levels import HIT_DIE_ROLLED, LEVEL_CHANGED
from campaign.characters.actions.paper import JOINED
from campaign.characters.models import Character, Item
from campaign.core.act import Act
from campaign.core.events import LOGGING, on
from campaign.core.models import Entry, Record
from campaign.fights.stakes import DEFENSE
from campaign.house_rules.book import Listed, rules_for
from campaign.house_rules.occasions import attack_in, of_blow, of_hit, of_roll, weapon_in
from campaign.house_rules.run import find, running_in
from campaign.house_rules.runner import hear, play
from campaign.play.actions.casting import SPELL_CAST, Casting
from campaign.play.actions.scrolls import ITEM_USED
from campaign.play.blows import BLOW_LANDED, DIED, DROPPED, HEALED, Blow
from campaign.play.rolls import ROLL_CALLED, Outcome
from campaign.tabletop.invoking import INVOKED, Invocation
from campaign.tabletop.models import Creature
from rules.dice import Die
from rules.house.facts import Detail, Event, Occasion
from rules.house.reading import read_rule
from rules.spells import Spell


@on(BLOW_LANDED)
def hurt(act: Act, blow: Blow) -> None:
    if blow.damage and any(rules_for(act, Event.IS_HURT, blow.target)):
        hear(act, of_blow(act, Event.IS_HURT, blow))


@on(DROPPED)
def felled(act: Act, creature: Creature, blow: Blow | None) -> None:
    if blow and blow.by and any(rules_for(act, Event.FELLS, blow.by)):
        hear(act, of_blow(act, Event.FELLS, blow), weapon_in(act, blow.hit))


@on(HEALED)
def healed(act: Act, creature: Creature, amount: int, magical: bool) -> None:
    details, tags = {Detail.DAMAGE: amount}, ("magic",) * magical
    hear(act, Occasion(Event.IS_HEALED, creature.key, details=details, tags=tags))


@on(DIED)
def died(act: Act, creature: Creature) -> None:
    hear(act, Occasion(Event.DIES, creature.key))


@on(ROLL_CALLED)
def rolled(act: Act, outcome: Outcome) -> None:
    hit = attack_in(act, outcome)
    if any(rules_for(act, Event.ROLLED, outcome.creature)):
        hear(act, of_roll(act, Event.ROLLED, outcome), weapon_in(act, hit))
    if hit and hit.by and any(rules_for(act, Event.ATTACKS, find(act, hit.by))):
        lands = outcome.succeeded != (outcome.stakes.kind == DEFENSE)
        hear(act, of_hit(act, Event.ATTACKS, hit, "hit" if lands else "miss"), weapon_in(act, hit))


@on(SPELL_CAST)
def cast(act: Act, caster: Character, spell: Spell, how: Casting) -> None:
    targets, details = how.targets, {Detail.SPELL_LEVEL: spell.level}
    hear(act, Occasion(Event.CASTS, caster.creature.key, "", targets, details, thing=spell.name))


@on(ITEM_USED)
def used(act: Act, item: Item, user: Character, targets: tuple[str, ...]) -> None:
    hear(act, Occasion(Event.USES, user.creature.key, targets=targets, thing=item.name), item)


@on(HIT_DIE_ROLLED)
def rolled_hit_points(act: Act, character: Character, die: Die) -> None:
    who, details = character.creature.key, {Detail.NATURAL: die.face}
    dice, faces = f"1d{die.sides}", (die.face,)
    hear(act, Occasion(Event.ROLLS_HP, who, details=details, dice=dice, faces=faces))


@on(LEVEL_CHANGED)
def leveled(act: Act, character: Character, before: int) -> None:
    if character.level > before:
        hear(act, Occasion(Event.LEVELS, character.creature.key))


@on(JOINED)
def joined(act: Act, character: Character) -> None:
    hear(act, Occasion(Event.JOINS, character.creature.key))


@on(INVOKED)
def invoked(act: Act, what: Invocation) -> None:
    rule = read_rule(what.text, what.title)
    occasion = Occasion(rule.event, what.who, what.foe, what.targets, what.details, (), what.title)
    play(act, Listed(rule, secret=what.secret), occasion)


@on(LOGGING)
def link_to_the_rule(act: Act, entry: Entry, about: tuple[Record, ...]) -> None:
    if (run := running_in(act)) and run.key:
        (entry.gm_data if run.secret else entry.data)["house_rule"] = run.key
