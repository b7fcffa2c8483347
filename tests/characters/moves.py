from campaign.characters.actions import (
    classes,
    coins,
    drafts,
    extras,
    gear,
    homebrew,
    levels,
    paper,
    profile,
    retainers,
    roster,
    shop,
    spells,
    training,
)
from campaign.characters.models import Extra, Homebrew, Item, KnownSpell, Skill
from campaign.play.actions import casting, scrolls, talents
from campaign.tabletop.models import Creature
from rules.gear import Gear
from tests.properties.call import call


def holder(w):
    return w.pick(w.who, w.who, "stash")


def draft(w):
    return w.row(Creature, character__status="draft")


def item(w):
    return w.row(Item)


def scroll(w):
    return w.row(Item, spells__contains="Web")


def magic_item(w):
    return w.pick(
        {"name": "Ring", "identified": False, "defense": 1, "equipped": True},
        {"name": "Potion", "heals": "1d6"},
        {"name": "Salve", "charges": 3, "quantity": 2},
        {"name": "Scroll", "writing": "magical", "spells": "Web\nLight"},
    )


MOVES = {
    paper.make_up: lambda w: call(w.pick("", "cleric", "elf", "thief"), w.pick(1, 3)),
    coins.deal: lambda w: call(holder(w), {"gp": 30}, "luck", paying=w.pick(True, False, False)),
    coins.give_coins: lambda w: call(holder(w), holder(w), {"sp": 5}),
    classes.change_class: lambda w: call(w.who, w.pick("cleric", "thief", "magic_user")),
    levels.add_xp: lambda w: call(w.who, w.pick(-100, 2500)),
    levels.gain_level: lambda w: call(w.who),
    levels.take_level: lambda w: call(w.who),
    drafts.start_draft: lambda w: call(w.pick("rolled", "point_buy")),
    drafts.swap_scores: lambda w: call(draft(w), "str", w.pick("con", "int")),
    drafts.buy_scores: lambda w: call(draft(w), {"str": 14}),
    drafts.choose_class: lambda w: call(draft(w), w.pick("elf", "thief")),
    drafts.ask_leave: lambda w: call(draft(w)),
    drafts.answer_leave: lambda w: call(draft(w), allow=w.maybe),
    drafts.finish_draft: lambda w: call(draft(w), "Wen"),
    drafts.abandon_draft: lambda w: call(draft(w)),
    extras.add_extra: lambda w: call({"name": "Luck", "resets": "day"}, w.pick("", w.who)),
    extras.set_extra: lambda w: call(w.who, w.row(Extra), 3),
    extras.step_extra: lambda w: call(w.who, w.row(Extra), 1),
    gear.add_gear: lambda w: call(holder(w), ["Sword", "Shield", "3 torches", "2 rations"]),
    gear.add_item: lambda w: call(holder(w), magic_item(w)),
    gear.change_item: lambda w: call(item(w), {"quantity": 4}),
    gear.identify: lambda w: call(item(w)),
    gear.equip: lambda w: call(item(w), on=w.maybe),
    gear.move_item: lambda w: call(item(w), holder(w), w.pick("carried", "mule"), 1),
    gear.drop_item: lambda w: call(item(w), 1),
    gear.hand_on: lambda w: call(w.who, holder(w)),
    homebrew.save_homebrew: lambda w: call(Gear("", "Shield", "shield", defense=2)),
    homebrew.withdraw_homebrew: lambda w: call(w.row(Homebrew), withdrawn=w.maybe),
    profile.change_profile: lambda w: call(w.who, {"notes": "Owes Odo."}),
    retainers.hire: lambda w: call(w.who, "fighter", 1, "Tam", {"wage": 100, "payday": 1}),
    retainers.employ: lambda w: call(w.who, w.who),
    retainers.change_terms: lambda w: call(
        w.who, w.pick({"share": 25}, {"wage": 3000, "payday": 30})
    ),
    retainers.take_on: lambda w: call(w.row(Creature, character__employer__isnull=False), w.who),
    retainers.promote: lambda w: call(w.who),
    roster.set_status: lambda w: call(w.who, w.pick("active", "benched")),
    roster.raise_dead: lambda w: call(w.who),
    shop.buy: lambda w: call(holder(w), "Dagger", price=0),
    shop.buy_pack: lambda w: call(w.who),
    shop.sell: lambda w: call(item(w), 1),
    spells.add_spells: lambda w: call(
        w.who, ["Magic missile", "Cure light wounds", "Light", "Sleep"]
    ),
    spells.forget_spell: lambda w: call(w.row(KnownSpell)),
    spells.set_spell_level: lambda w: call(w.row(KnownSpell), 2),
    spells.prepare: lambda w: call(w.row(KnownSpell), 1),
    spells.pray_for: lambda w: call(w.who, "cleric-cure-light-wounds"),
    spells.regain_spells: lambda w: call(w.who),
    training.train: lambda w: call(w.who, "Dagger"),
    training.add_skill: lambda w: call(w.who, {"name": "Juggling"}),
    training.change_skill: lambda w: call(w.row(Skill), {"xp": 5}),
    training.drop_skill: lambda w: call(w.row(Skill)),
    casting.cast: lambda w: call(w.row(KnownSpell), casting.Casting((w.who,), drain=w.pick(0, 2))),
    casting.fire_missile: lambda w: call(w.who, w.who),
    scrolls.use_item: lambda w: call(item(w)),
    scrolls.decipher: lambda w: call(scroll(w)),
    scrolls.read_scroll: lambda w: call(scroll(w), "Web"),
    scrolls.copy_spell: lambda w: call(scroll(w), "Web"),
    talents.use_thief_skill: lambda w: call(w.who, "open_locks"),
    talents.turn_undead: lambda w: call(w.who, "Zombie"),
    talents.identify_undead: lambda w: call(w.who),
    talents.use_skill: lambda w: call(w.row(Skill)),
}
