"""The campaign as it stands, answered only as far as a rule asks."""

from collections.abc import Sequence

from campaign.characters.models import Character, Item, Stash
from campaign.characters.party import present
from campaign.characters.sheets import own_sheet
from campaign.core.act import Act
from campaign.core.models import Record
from campaign.core.records import Records
from campaign.fights.sides import defense_of, fight_of
from campaign.house_rules.book import book_of, rules_for
from campaign.house_rules.matching import Profile, stem
from campaign.house_rules.tallies import count_on
from campaign.journeys.models import DUNGEON, ROAD, TOWN, Expedition, RandomTable
from campaign.play.targets import visible_foes
from campaign.tabletop.health import Health
from campaign.tabletop.models import Creature
from campaign.tabletop.timers import NIGHTS, Due, timers_of_kind
from rules import morale
from rules.coins import worth
from rules.house.facts import Event, Figure, Group, Test
from rules.house.rule import Rule
from rules.house.running import standing
from rules.sheet import Sheet

PLACES = {"town": TOWN, "dungeon": DUNGEON, "wilds": ROAD}


class GameFacts:
    def __init__(self, records: Records, about: Creature | None = None, dropped: str = "") -> None:
        self.records = records
        # Whose latest wound roll is the one under way, and so is not an earlier one.
        self.dropped = dropped
        # A screen that looked it up by key would be drawn again whenever anyone changed.
        self._profiles = {about.key: Profile(records, about)} if about else {}

    def profile(self, who: str) -> Profile:
        if who not in self._profiles:
            creature = self.records.get(Creature, who, even_removed=True)
            self._profiles[who] = Profile(self.records, creature)
        self._rest_on(self._profiles[who].creature)
        return self._profiles[who]

    def name(self, who: str, *, gm: bool = False) -> str:
        return self.profile(who).creature.name_for(gm=gm) if who else "The party"

    def figure(self, who: str, figure: Figure) -> int:
        creature = self.profile(who).creature if who else None
        if figure == Figure.ROUND:
            fight = fight_of(self.records, creature.apart if creature else "")
            self._rest_on(fight)
            return fight.round if fight else 0
        if creature is None:
            self._rest_on(stash := self.records.only(Stash))
            return worth(stash.coins) if figure == Figure.COPPER else 0
        match figure:
            case Figure.HP | Figure.MAX_HP | Figure.LOST_IN_FIGHT:
                return getattr(creature, figure) or 0
            case Figure.WOUND_ROLLS:
                return max(creature.wound_rolls - (who == self.dropped), 0)
            case Figure.WOUNDS:
                return len(Health(self.records, creature).wounds)
            case Figure.DEFENSE:
                return self._defense(creature)
        return _figures(self.profile(who)).get(figure, 0)

    def score(self, who: str, ability: str) -> int:
        sheet = self._sheet(who)
        return sheet.scores[ability] if sheet else 0

    def modifier(self, who: str, ability: str) -> int:
        sheet = self._sheet(who)
        return sheet.modifier(ability).value if sheet else 0

    def counter(self, who: str, name: str) -> int | None:
        return count_on(self.records, self.profile(who).creature if who else None, name)

    def holds(self, who: str, test: Test, name: str) -> bool:
        if test == Test.STATE:
            return self._is_so(self.profile(who).creature if who else None, name)
        if not who:
            # Of nobody in particular, it asks whether it is so of anyone in the party.
            party = self.group("", Group.PARTY) if test != Test.IS else ()
            return any(self.holds(each, test, name) for each in party)
        profile = self.profile(who)
        match test:
            case Test.IS:
                return profile.is_a(name)
            case Test.CARRIES:
                return bool(profile.items(name))
            case Test.WIELDS:
                return any(self._wields(profile, item) for item in profile.items(name))
            case Test.HAS:
                return bool(ailments_called(Health(self.records, profile.creature), name))
            case Test.RESISTS:
                return self._resists(profile.creature, f"{name} resistance")
        return self._is_immune(profile.creature, name)

    def group(self, who: str, group: Group) -> Sequence[str]:
        records, own = self.records, self.profile(who) if who else None
        self._rest_on(*records.all(Creature))
        if group == Group.DEAD:
            return [c.creature.key for c in records.all(Character) if _is_a_dead_pc(c)]
        found = [each.creature for each in present(records)]
        if group != Group.PARTY:
            is_friend = own.is_friend if own else True
            # What a character's rule names may be shown to a player.
            found += [foe for foe in visible_foes(records, None) if not (foe.hidden and is_friend)]
        if group in (Group.ALLIES, Group.FOES):
            wanted = is_friend == (group == Group.ALLIES)
            found = [c for c in found if c.key != who and self.profile(c.key).is_friend == wanted]
        return [each.key for each in found if each.apart == (own.creature.apart if own else "")]

    def table(self, name: str) -> Rule | None:
        listed = (each for rules in book_of(self.records).values() for each in rules)
        if own := next((e for e in listed if stem(e.rule.title) == stem(name)), None):
            return own.rule
        for table in self.records.all(RandomTable):
            if stem(table.name) == stem(name):
                self._rest_on(table)
                return table.rule
        return None

    def _sheet(self, who: str) -> Sheet | None:
        character = self.profile(who).character if who else None
        return own_sheet(self.records, character) if character else None

    def _defense(self, creature: Creature) -> int:
        return defense_of(self.records, creature)

    def _wields(self, profile: Profile, item: Item) -> bool:
        return bool(item.equipped)

    def _is_immune(self, creature: Creature, name: str) -> bool:
        if ailments_called(Health(self.records, creature), f"immune to {name}"):
            return True
        facts = StandingFacts(self.records, creature)
        rules = rules_for(self.records, Event.ALWAYS, creature, modifying="immunity")
        given = (standing(each.rule, creature.key, facts).immunities for each in rules)
        return any(stem(name) in map(stem, immunities) for immunities in given)

    def _resists(self, creature: Creature, condition: str) -> bool:
        facts = StandingFacts(self.records, creature)
        rules = rules_for(self.records, Event.ALWAYS, creature, modifying="condition")
        given = (name for e in rules for name in standing(e.rule, creature.key, facts).conditions)
        has = ailments_called(Health(self.records, creature), condition)
        return bool(has) or stem(condition) in map(stem, given)

    def _is_so(self, creature: Creature | None, state: str) -> bool:
        records, apart = self.records, creature.apart if creature else ""
        if state in ("conscious", "dead"):
            is_conscious = not creature or Health(records, creature).is_conscious
            return is_conscious if state == "conscious" else bool(creature and creature.is_dead)
        if state == "fight":
            self._rest_on(fight := fight_of(records, apart))
            return fight is not None
        self._rest_on(expedition := records.only(Expedition))

        def is_running(*kinds: str) -> bool:
            timers = timers_of_kind(records, *kinds)
            self._rest_on(*records.all(Creature) if isinstance(records, Act) else ())
            return any(not t.creature or t.creature.apart == apart for t in timers)

        match state:
            case "dark":
                return expedition.delving and not is_running(Due.LIGHT)
            case "fed":
                return not _is_hungry(records, expedition, creature)
            case "resting":
                return is_running(*NIGHTS, Due.BREATHER, Due.DOWNTIME) or _has_slept(records)
            case "safe":
                is_sheltered = is_running(Due.REST, Due.DOWNTIME) or _has_slept(records, safe=True)
                return not fight_of(records, apart) and (expedition.place == TOWN or is_sheltered)
        return expedition.place == PLACES.get(state)

    def _rest_on(self, *rows: Record | None) -> None:
        """What a rule has read decides what it does, so undo must keep them in step."""
        if isinstance(self.records, Act):
            self.records.involve(*(row for row in rows if row and row.pk))


class StandingFacts(GameFacts):
    """For working out standing modifiers, which therefore cannot rest on one another."""

    def __init__(self, records: Records, about: Creature, sheet: Sheet | None = None) -> None:
        super().__init__(records, about)
        self.sheets = {about.key: sheet}
        # With a weapon's key here, no other weapon counts as wielded.
        self.weapon = ""
        self.asked_of_weapons = False

    def _sheet(self, who: str) -> Sheet | None:
        return self.sheets.get(who) or super()._sheet(who)

    def _defense(self, creature: Creature) -> int:
        sheet, monster = self._sheet(creature.key), self.profile(creature.key).monster
        return sheet.defense.total if sheet else (monster and monster.defense) or 0

    def _wields(self, profile: Profile, item: Item) -> bool:
        if not profile.is_called(item, "weapon"):
            return bool(item.equipped)
        self.asked_of_weapons = True
        return bool(item.key == self.weapon if self.weapon else item.equipped)

    def _is_immune(self, creature: Creature, name: str) -> bool:
        return False


def ailments_called(health: Health, name: str) -> list[Record]:
    wounds = [w for w in health.wounds if stem(name) in ("wound", stem(w.name))]
    return [*(c for c in health.conditions if stem(c.name) == stem(name)), *wounds]


def _figures(profile: Profile) -> dict[Figure, int]:
    if (character := profile.character) and (kind := profile.character_class):
        return {
            Figure.LEVEL: character.level,
            Figure.HD: max(character.level, 1),
            Figure.HIT_DIE: kind.hit_die,
            Figure.XP: character.xp,
            Figure.GRIT: character.grit,
            Figure.COPPER: worth(character.coins),
            Figure.MORALE: character.morale,
        }
    if not (monster := profile.monster):
        return {Figure.HD: 1}
    hit_dice = monster.effective_hit_dice
    return {
        Figure.LEVEL: hit_dice.count,
        Figure.HD: max(hit_dice.count, 1),
        Figure.HD_BONUS: hit_dice.bonus if hit_dice.count else 0,
        Figure.HIT_DIE: hit_dice.sides,
        Figure.XP: monster.effective_xp,
        Figure.MORALE: monster.morale or morale.USUAL,
    }


def _is_a_dead_pc(character: Character) -> bool:
    return bool(character.creature.is_pc and character.creature.is_dead)


def _is_hungry(records: Records, expedition: Expedition, creature: Creature | None) -> bool:
    downtime = timers_of_kind(records, Due.DOWNTIME)
    hungry = downtime[0].data["regimen"]["hungry"] if downtime else expedition.hungry
    return creature.key in hungry if creature else bool(hungry)


def _has_slept(records: Records, *, safe: bool = False) -> bool:
    """A night's timers end after 8 hours, which is often before the morning that ends it."""
    entries = records.entries if isinstance(records, Act) else ()
    return any(e.kind == "play.rest" and (e.data["safe"] or not safe) for e in entries)
