"""Whole characters at once: typed in from paper, or made up on the spot."""

from dataclasses import replace

from campaign.characters import drafts
from campaign.characters.holders import tell
from campaign.characters.inventory import acquire_as_written
from campaign.characters.models import Character, Status
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.characters.spell_book import as_spells, learn
from campaign.core.act import Act
from campaign.core.events import Event
from campaign.core.models import Seat
from campaign.core.registry import action
from campaign.tabletop.models import Creature
from rules.blueprint import Paper, native_languages, random_character
from rules.harm import state_on_arrival

# A new character has joined the party.
JOINED = Event[[Character]]()


@action
def type_in(act: Act, paper: Paper, player: str = "") -> Character:
    """Until the first session, players bring a campaign over from paper without asking."""
    under_way = bool(act.game.session_key) or act.game.session_number > 1
    starts_high = catalog_of(act).character_class(paper.class_key).first_level > 1
    return _arrive(act, paper, player_for(act, player), trusted=not (under_way or starts_high))


@action
def make_up(act: Act, class_key: str = "", level: int = 1, player: str = "") -> Character:
    return _arrive(act, invent(act, class_key, level), player_for(act, player), trusted=False)


def player_for(act: Act, seat: str) -> Seat | None:
    """A player makes their own characters, and the GM anyone's or nobody's."""
    return (act.seat(seat) if seat else None) if act.by_gm else act.by


def invent(act: Act, class_key: str, level: int, name: str = "") -> Paper:
    """Nobody wants to read out the fifty dice that this takes."""
    paper = random_character(catalog_of(act), act.random_dice, class_key, level)
    return replace(paper, name=name or paper.name)


def write_up(act: Act, paper: Paper) -> Character:
    state = state_on_arrival(paper.hp, act.rules)
    creature = Creature(name=paper.name, hp=paper.hp, max_hp=paper.max_hp, state=state.value)
    creature.save()
    kind = catalog_of(act).character_class(paper.class_key)
    character = Character(
        creature=creature,
        class_key=paper.class_key,
        level=paper.level,
        xp=paper.xp,
        overrides=paper.overrides,
        mastery=paper.mastery,
        awaits_mastery=not paper.mastery,
        alignment=paper.alignment,
        languages=paper.languages or native_languages(kind),
    )
    character.scores, character.coins = paper.scores, paper.coins
    character.save()
    acquire_as_written(act, character, [*paper.worn, *paper.gear])
    for spell in as_spells(act, character, paper.spells):
        learn(act, character, spell)
    return character


def introduce(act: Act, character: Character) -> None:
    title = sheet_of(act, character).title
    act.log("characters.joined", character.creature, who=str(character), title=title)
    JOINED.announce(act, character)


def ask_the_gm(act: Act, draft: Character) -> None:
    drafts.advance(draft, asking=True)
    tell(act, draft, "characters.leave", faults=drafts.unallowed(act, draft), answer=None)


def _arrive(act: Act, paper: Paper, player: Seat | None, *, trusted: bool) -> Character:
    """A player's own character above the first level waits, as a draft, for the GM's leave."""
    character = write_up(act, paper)
    character.player = player
    if player and paper.level > 1 and not (trusted or act.by_gm):
        drafts.refuse_a_second(act, player)
        character.status = Status.DRAFT.value
        drafts.advance(character, method=drafts.WHOLE)
        ask_the_gm(act, character)
    else:
        character.save()
        introduce(act, character)
    return character
