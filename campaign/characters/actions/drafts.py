"""Making a character, step by step."""

from collections.abc import Mapping

from campaign.characters import drafts
from campaign.characters.actions.classes import class_on_offer, take_class
from campaign.characters.actions.paper import ask_the_gm, introduce, player_for
from campaign.characters.drafts import advance, own_draft, progress_of
from campaign.characters.holders import tell
from campaign.characters.models import Character, Status
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.characters.spell_book import as_spells, learn, spells_of
from campaign.core.access import PLAYING
from campaign.core.act import Act
from campaign.core.buttons import button
from campaign.core.models import Seat
from campaign.core.registry import action
from campaign.tabletop.models import Creature
from rules import advancement, blueprint, hit_points
from rules.classes import CharacterClass
from rules.refusal import Refusal
from rules.scores import STARTING_SCORES, points_left, roll_scores
from rules.spells import READ_MAGIC


@action
def start_draft(
    act: Act, method: str, typed: Mapping[str, int] | None = None, seat: str = ""
) -> Character:
    if player := player_for(act, seat):
        _spend_the_right(act, player, method)
    rolls = method in (drafts.ROLLED, drafts.REVENGE) and not typed
    revenge = method == drafts.REVENGE
    rolled = roll_scores(act.dice, revenge=revenge, rules=act.rules) if rolls else {}
    creature = Creature(name=drafts.stand_in_name(player), hp=1, max_hp=1)
    creature.save()
    character = Character(
        creature=creature,
        player=player,
        status=Status.DRAFT.value,
        class_key="fighter",
        alignment="Neutral",
    )
    character.scores = {a: r.total for a, r in rolled.items()} or dict(typed or STARTING_SCORES)
    advance(character, method=method)
    scores = [(a, score, rolled.get(a)) for a, score in character.scores.items()]
    act.log("characters.scores", creature, public=bool(player), method=method, scores=scores)
    return character


@action
def buy_scores(act: Act, key: str, scores: Mapping[str, int]) -> None:
    character = own_draft(act, act.by, key)
    if progress_of(character).method != drafts.BOUGHT:
        raise Refusal("These scores were rolled, so they stand.")
    character.scores = dict(scores)
    left = points_left(character.scores)
    character.save()
    _work_out_hit_points(act, character)
    tell(act, character, "characters.scores_bought", scores=list(scores.items()), left=left)


@action
def swap_scores(act: Act, key: str, one: str, other: str) -> None:
    """Where only one swap is allowed, another takes its place."""
    character = own_draft(act, act.by, key)
    if not drafts.may_swap(act, character):
        raise Refusal("These scores stay where they are.")
    as_rolled = progress_of(character).as_rolled or character.scores
    scores = as_rolled if act.rules.arranging == "swap" else character.scores
    character.scores = scores | {one: scores[other], other: scores[one]}
    advance(character, as_rolled=as_rolled)
    _work_out_hit_points(act, character)
    tell(act, character, "characters.scores_swapped", scores=list(character.scores.items()))


@action
def choose_class(act: Act, key: str, class_key: str) -> None:
    character, catalog = own_draft(act, act.by, key), catalog_of(act)
    progress, kind = progress_of(character), class_on_offer(catalog, class_key)
    if progress.method == drafts.WHOLE:
        raise Refusal(f"{character} came complete, with a class.")
    if progress.has_class and kind.key == character.class_key:
        return
    picks = progress.set_aside.get(kind.key, drafts.Picks([], {}))
    _set_aside(act, character)
    take_class(catalog, character, kind)
    character.level, character.xp = kind.first_level, kind.levels[0].xp
    character.alignment, character.mastery = kind.alignment or character.alignment, picks.mastery
    first = [catalog.spells[READ_MAGIC]] if kind.spell_book else []
    for spell in (*first, *as_spells(act, character, picks.spells)):
        learn(act, character, spell)
    _roll_for(act, character, kind)
    _work_out_hit_points(act, character)


@button(PLAYING)
def ask_leave(act: Act, key: str) -> None:
    ask_the_gm(act, own_draft(act, act.by, key))


@action
def answer_leave(act: Act, key: str, *, allow: bool) -> None:
    character = own_draft(act, act.by, key)
    faults = drafts.unallowed(act, character)
    allowed = progress_of(character).allowed + (faults if allow else [])
    advance(character, asking=False, allowed=allowed)
    tell(act, character, "characters.leave", faults=faults, answer=allow)


@action
def finish_draft(act: Act, key: str, name: str = "") -> None:
    """Weapon choices left unmade go to what the character carries."""
    character = own_draft(act, act.by, key)
    progress = progress_of(character)
    if not progress.has_class:
        raise Refusal("Choose a class first.")
    if progress.method == drafts.BOUGHT and (left := points_left(character.scores)) < 0:
        raise Refusal(f"Those scores cost {-left} more than you have to spend.")
    if not act.by_gm and (faults := drafts.unallowed(act, character)):
        raise Refusal(f"{faults[0]} Change that, or ask the GM to allow it.")
    character.status, character.progress, character.awaits_mastery = Status.ACTIVE.value, {}, True
    character.save()
    character.creature.name = (
        name or drafts.typed_name(character) or blueprint.random_name(act.random_dice)
    )
    character.creature.save()
    introduce(act, character)


@action
def abandon_draft(act: Act, key: str) -> None:
    """Openly, since it is how scores would be rolled again."""
    character = own_draft(act, act.by, key)
    act.log("characters.abandoned", character.creature, public=bool(character.player_id))
    character.discard(act)


def _spend_the_right(act: Act, player: Seat, method: str) -> None:
    drafts.refuse_a_second(act, player)
    if method not in drafts.methods_for(act, player):
        raise Refusal("That way of making scores is not open to you.")
    for fallen in drafts.avenged_by(act, player) if method == drafts.REVENGE else ():
        fallen.revenge_for = None
        fallen.save()


def _set_aside(act: Act, character: Character) -> None:
    pages = spells_of(act, character)
    picks = drafts.Picks([page.name for page in pages], character.mastery)
    advance(character, set_aside=progress_of(character).set_aside | {character.class_key: picks})
    for page in pages:
        page.delete()


def _roll_for(act: Act, character: Character, kind: CharacterClass) -> None:
    progress, sides = progress_of(character), str(kind.hit_die)
    faces = progress.hit_dice.get(sides, [])
    thrown = hit_points.first_dice(kind, kind.levels[0].hit_dice - len(faces), act.rules, act.dice)
    extra = None if progress.gold else hit_points.starting_bonus(act.rules, act.dice)
    gold = None if progress.gold else blueprint.STARTING_GOLD.roll(act.dice, "Starting gold")
    character.gp += gold.total if gold else 0
    hit_dice = progress.hit_dice | {sides: faces + hit_points.counted(thrown)}
    once = {"gold": gold.total, "extra_hp": extra.total} if gold and extra else {}
    advance(character, hit_dice=hit_dice, **once)
    thrown += extra.dice if extra else ()
    tell(act, character, "characters.class_chosen", name=kind.name, dice=thrown, gold=gold)


def _work_out_hit_points(act: Act, character: Character) -> None:
    sheet, creature = sheet_of(act, character), character.creature
    progress = progress_of(character)
    if faces := progress.hit_dice.get(str(sheet.character_class.hit_die)):
        creature.hp = creature.max_hp = advancement.hit_points(sheet, faces) + progress.extra_hp
        creature.save()
