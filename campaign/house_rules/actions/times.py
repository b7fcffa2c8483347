"""Rules that come round: each round, turn and morning, and as fights and sessions start and end."""

from collections.abc import Sequence

from campaign.adventures.actions.moving import ROOM_ENTERED
from campaign.adventures.models import Room, Whereabouts
from campaign.characters.actions.levels import LEVEL_CHANGED
from campaign.characters.models import Character
from campaign.characters.party import living, present
from campaign.characters.split_party import together
from campaign.core.act import Act
from campaign.core.events import on
from campaign.fights.actions.ending import FIGHT_ENDED
from campaign.fights.actions.rounds import ROUND_BEGUN
from campaign.fights.actions.staging import FIGHT_JOINED, FOES_SEEN
from campaign.fights.models import Fight, Group
from campaign.fights.sides import groups_of, members_of, party_in
from campaign.house_rules.actions.answers import let_offers_lapse, resume, settle_earlier
from campaign.house_rules.book import Listed, book_of, rules_for
from campaign.house_rules.models import Deferral
from campaign.house_rules.questions import bookmark_in
from campaign.house_rules.run import chain_of
from campaign.house_rules.runner import applies, play
from campaign.house_rules.tallies import begin_a_fight
from campaign.journeys.actions.dungeon import DUNGEON_TURN, WANDERS_OTHERWISE, might_be_found
from campaign.play.actions.clock import MORNING
from campaign.play.actions.rest import HEALS_OTHERWISE
from campaign.sessions.actions.start_and_end import SESSION_ENDING, SESSION_STARTED
from campaign.tabletop.actions.conditions import end_condition
from campaign.tabletop.actions.wounds import heal_wound
from campaign.tabletop.health import Health
from campaign.tabletop.models import Condition, Creature, Wound
from rules.house.facts import Event, Occasion
from rules.house.periods import Period
from rules.house.rule import BuiltIn
from rules.time import TURN, day_of


@on(MORNING)
def each_morning(act: Act) -> None:
    _come_round(act, Event.MORNING, [each.creature for each in living(act)], day_of(act.now))


@on(DUNGEON_TURN)
def each_turn(act: Act) -> None:
    _come_round(act, Event.TURN, [each.creature for each in present(act)], act.now // TURN)


@on(ROUND_BEGUN)
def each_round(act: Act, fight: Fight) -> None:
    foes = [foe for group in groups_of(act, fight) for foe in members_of(act, group)]
    party = [each.creature for each in party_in(act, fight)]
    _come_round(act, Event.ROUND, [c for c in (*party, *foes) if not c.quit], fight.round)


@on(ROOM_ENTERED)
def as_a_room_is_entered(act: Act, here: Whereabouts, left: Room | None, first: bool) -> None:
    group = [each.creature for each in together(act, here.apart)]
    _come_round(act, Event.ROOM_ENTERED, group, tags=("new",) * first)


@on(SESSION_STARTED)
def as_a_session_starts(act: Act) -> None:
    _come_round(act, Event.SESSION_STARTS, [each.creature for each in present(act)])


@on(SESSION_ENDING)
def as_a_session_ends(act: Act) -> None:
    _come_round(act, Event.SESSION_ENDS, [each.creature for each in present(act)])
    _end_of(act, Period.SESSION, [None, *act.all(Creature)])


@on(FIGHT_JOINED)
def as_someone_joins_a_fight(act: Act, fight: Fight, creature: Creature) -> None:
    if _groups_seen(act, fight):
        _enter(act, creature)


@on(FOES_SEEN)
def as_foes_are_seen(act: Act, fight: Fight, groups: list[Group]) -> None:
    """A rule that ran any sooner would give an ambush away."""
    if len(groups) == len(_groups_seen(act, fight)):
        begin_a_fight(act, None)
        _come_round(act, Event.FIGHT_STARTS, [])
        for character in party_in(act, fight):
            _enter(act, character.creature)
    for group in groups:
        for creature in members_of(act, group):
            _enter(act, creature)


@on(FIGHT_ENDED)
def as_a_fight_ends(act: Act, fight: Fight, party: list[Creature]) -> None:
    foes = [foe for group in groups_of(act, fight) for foe in members_of(act, group)]
    let_offers_lapse(act, [*party, *foes])
    _end_of(act, Period.FIGHT, [None, *party, *foes])
    if _groups_seen(act, fight):
        _come_round(act, Event.FIGHT_ENDS, party)


@on(LEVEL_CHANGED)
def as_a_level_ends(act: Act, character: Character, before: int) -> None:
    if character.level > before:
        _end_of(act, Period.LEVEL, [character.creature])


@on(HEALS_OTHERWISE)
def heals_by_a_rule(act: Act, creature: Creature) -> bool:
    return _is_replaced(act, BuiltIn.HEALING, creature)


@on(WANDERS_OTHERWISE)
def wanders_by_a_rule(act: Act) -> bool:
    return _is_replaced(act, BuiltIn.WANDERING, None)


def _groups_seen(act: Act, fight: Fight) -> list[Group]:
    act.involve(*(groups := groups_of(act, fight)))
    return [group for group in groups if group.label]


def _enter(act: Act, creature: Creature) -> None:
    begin_a_fight(act, creature)
    for each in rules_for(act, Event.FIGHT_STARTS, creature):
        if each.is_personal:
            _play_for(act, each, creature)


def _come_round(
    act: Act,
    event: Event,
    creatures: Sequence[Creature],
    count: int = 0,
    tags: tuple[str, ...] = (),
) -> None:
    """Each rule is played for everyone before the next. Monsters' and items' powers come last."""
    own = {creature: list(rules_for(act, event, creature)) for creature in creatures}
    for listed in book_of(act).get(event, ()):
        if count % listed.rule.every:
            continue
        if not listed.is_personal:
            _play_for(act, listed, None, tags)
            continue
        for creature, rules in own.items():
            for each in rules:
                if each.key == listed.key:
                    _play_for(act, each, creature, tags)
    for creature, rules in own.items():
        for each in rules:
            if not each.key and count % each.rule.every == 0:
                _play_for(act, each, creature, tags)


def _play_for(
    act: Act, listed: Listed, creature: Creature | None, tags: tuple[str, ...] = ()
) -> None:
    """What takes a built-in step's place is left out when that step would be."""
    occasion = Occasion(listed.rule.event, creature.key if creature else "", tags=tags)
    if chain_of(act).is_stopped or (creature and creature.is_dead):
        return
    if listed.rule.replaces == BuiltIn.WANDERING and not might_be_found(act):
        return
    if listed.rule.replaces == BuiltIn.HEALING and creature and Health(act, creature).is_in_danger:
        return
    if applies(act, listed, occasion):
        settle_earlier(act, listed, creature)
        if not (creature and creature.is_dead):
            play(act, listed, occasion)


def _is_replaced(act: Act, built_in: BuiltIn, creature: Creature | None) -> bool:
    events = (e for e, rules in book_of(act).items() if any(r.rule.replaces for r in rules))
    return any(
        applies(act, each, Occasion(event, creature.key if creature and each.is_personal else ""))
        for event in events
        for each in rules_for(act, event, creature)
        if each.rule.replaces == built_in
    )


def _end_of(act: Act, period: Period, creatures: Sequence[Creature | None]) -> None:
    for deferral in act.all(Deferral):
        if deferral.until != period or deferral.creature not in creatures:
            continue
        deferral.delete()
        if "ends" not in deferral.data:
            resume(act, bookmark_in(deferral.data), None)
        elif any(each.key == deferral.data["ends"] for each in act.all(Condition)):
            end_condition(act, deferral.data["ends"])
        elif any(each.key == deferral.data["ends"] for each in act.all(Wound)):
            heal_wound(act, deferral.data["ends"])
