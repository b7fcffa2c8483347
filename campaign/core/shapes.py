"""The keys under which each of the rules' values is stored.

A key here never changes. If a field's name does, write it as "key=field". A new field needs a
default, since what is already stored lacks it.
"""

from rules.almanac import Almanac
from rules.attacks import Damage, Wounding
from rules.bands import Band
from rules.care import Regimen
from rules.classes import CharacterClass, Level, XpBonus
from rules.defense import Onslaught
from rules.delving import Chance
from rules.dice import Die
from rules.encounters import Reaction, Surprise
from rules.expressions import Rolled
from rules.gear import Gear
from rules.hit_dice import HitDice
from rules.house.facts import Occasion
from rules.monsters import Attack, Monster, SaveAs
from rules.morale import Check
from rules.options import Ruleset
from rules.random_tables import Draw
from rules.rolls import Roll, Trial
from rules.spells import Spell
from rules.statblocks.haul import Haul, ReadCharacter
from rules.statblocks.reading import Reading
from rules.sums import Modifier
from rules.talents import Turning
from rules.travel import Day, Terrain

SHAPES: dict[type, str] = {
    Almanac: "months offset",
    Attack: "name count damage save condition drain routine sure",
    Band: "monster alias name_known numbers_known hidden ally cunning large npc",
    Chance: "die at_most",
    CharacterClass: """
        key name hit_die levels attack_ranks prime xp_bonuses minimums alignment languages
        heaviest_armor shield weapons demihuman small house_mastery book_mastery spell_lists
        spell_book bonus_spells thief_skills turns_undead description
    """,
    Check: "score modifier rolled holds",
    Damage: "rolled modifiers halved total",
    Day: "miles lost strays encounter",
    Die: "sides face typed dropped exploded",
    Draw: "rolled written text",
    Gear: """
        key name kind price weight bundle defense damage ranges traits ammunition mastery like burns
    """,
    Haul: "monsters characters skipped",
    HitDice: "count bonus sides stars up_to",
    Level: """
        level xp hit_dice fixed_hp thac0 saves slots unarmored_defense movement unarmed_damage
    """,
    Modifier: "name value hidden",
    Monster: """
        name defense hit_dice hp count attacks morale thac0 saves save_as xp move alignment
        appearing treasure special text look kinds harmed_by powers game
    """,
    Occasion: "event who foe targets details tags thing dice faces",
    Onslaught: "attack thac0 to_hit damage ranged armed large at_the_head earlier",
    Reaction: "rolled modifiers total result next_modifier",
    ReadCharacter: """
        name class_key level scores hp max_hp xp coins worn overrides gear spells mastery alignment
        languages warnings
    """,
    Reading: "monster count damage warnings unscaled_ac faults where about corrected first_name",
    Regimen: "busy hungry healers",
    Roll: "trial die discarded",
    Rolled: "reading dice total",
    Ruleset: """
        base_game ability_tables armor_shown new_scores revenge_scores mastery grit save_modifiers
        initiative missile_ability critical_hits defense_rolls sunder_shield aim_for_the_head
        falling zero_hp dying_clock helm_saves_head waking wound_penalty_resets first_aid_die
        overnight_healing rest_after_combat wine wine_turns wine_penalty wine_soak wine_morale
        house_magic encumbrance base_slots slot_weight helm_cost helm_weight helm_defense skill_xp
        skill_award track_rations torch_turns lantern_turns wander_turns wander_chance march_turns
        listen_chance search_chance door_chance miles_a_day upkeep own_modifiers score_dice
        score_rolls arranging first_hp extra_first_hp later_hp upper_half_until hp_reroll
        hp_reroll_for treasure_xp monster_xp critical_damage exploding_damage first_spells
        first_spells_by_int variable_damage one_level_a_session
    """,
    SaveAs: "class_key level",
    Spell: "key name spell_list level reversible range lasts per_level heals description "
    "cures aim effects reversed_effects borrowed_from",
    Surprise: "die surprised",
    Terrain: "percent_of_pace lost encounter",
    Trial: "label target modifiers roll_under secret_target",
    Turning: "undead needs attempt modifier hit_dice destroyed",
    Wounding: "dice modifiers halved backstab critical",
    XpBonus: "percent scores",
}
