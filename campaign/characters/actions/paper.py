"""Whole characters at once: typed in from paper, or made up on the spot."""

from dataclasses import replace

from campaign.characters.inventory import acquire_as_written
from campaign.characters.models import Character
from campaign.characters.sheets import catalog_of, sheet_of
from campaign.characters.spell_book import as_spells, learn
from campaign.core.act import Act
from campaign.core.registry import action
from campaign.tabletop.models import Creature
from rules.blueprint import Paper, native_languages, random_character
from rules.harm import state_on_arrival


@action
def type_in(act: Act, paper: Paper, player: str = "") -> Character:
    character = write_up(act, paper)
    character.player = (act.seat(player) if player else None) if act.by_gm else act.by
    character.save()
    introduce(act, character)
    return character


@action
def make_up(act: Act, class_key: str = "", level: int = 1, player: str = "") -> Character:
    return type_in(act, invent(act, class_key, level), player)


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
