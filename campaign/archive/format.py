"""What an archive holds, by names of its own. See docs/archive.md.

A field's name here never changes. If a model's does, write it as "archive_name=model_name".
Any other change takes a step in `upgrades`.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Model

from campaign.accounts import models as accounts
from campaign.adventures import models as adventures
from campaign.characters import models as characters
from campaign.chat import models as chat
from campaign.core import models as core
from campaign.downtime import models as downtime
from campaign.fights import models as fights
from campaign.house_rules import models as house_rules
from campaign.journal import models as journal
from campaign.journeys import models as journeys
from campaign.maps import models as maps
from campaign.npcs import models as npcs
from campaign.sessions import models as sessions
from campaign.tabletop import models as tabletop
from campaign.town import models as town

FORMAT = 2
MANIFEST = "manifest.json"
MOST_BYTES = 2**30
UPLOADS = ("webp", "pdf", "map")


@dataclass(frozen=True)
class Section:
    name: str
    model: Any
    written: str

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The model's fields, by their names in the archive."""
        pairs = (name.partition("=") for name in self.written.split())
        return {ours: self.model._meta.get_field(theirs or ours) for ours, _, theirs in pairs}

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"


_COINS = "pp gp ep sp cp"
_MODIFIERS = "attack damage defense saves checks morale soak"
_WRITING = "title body secret audience readers number author saved_at"

CAMPAIGN = Section("campaign", core.Campaign, "name joining_open spoken handout")
# A section comes after those that it refers to.
SECTIONS = (
    Section("seats", core.Seat, "key name role revoked spoken"),
    Section("game", core.Game, "key preset options now heading_for session_key session_number"),
    Section("rulings", core.Ruling, "key text made_on moment secret removed"),
    Section(
        "sessions",
        sessions.PlaySession,
        "key number played_on started ended attendees prep recap published",
    ),
    Section("session_notes", sessions.SessionNote, "key session seat text removed"),
    Section("next_game", sessions.NextGame, "key starts zone hours place number replies unmarked"),
    Section("pages", journal.Page, f"key kind owner removed open_from {_WRITING}"),
    Section("page_versions", journal.Revision, f"page {_WRITING}"),
    Section("page_links", journal.Link, "page name target is_secret"),
    Section("pins", journal.Pin, "source name target"),
    Section(
        "creatures",
        tabletop.Creature,
        "key name hp max_hp state is_pc alias hidden numbers_known offstage quit lost_in_fight "
        "acted_at aiming_at apart veiled wound_rolls first_aids dropped_at rounds_tended next_wine "
        "died_at cause_of_death body_destroyed removed drops suspended",
    ),
    Section("wounds", tabletop.Wound, "key creature name result penalty incapacitates untreated"),
    Section(
        "conditions",
        tabletop.Condition,
        f"key creature name leaves from_wound bed_rest {_MODIFIERS} others",
    ),
    Section(
        "timers",
        tabletop.Timer,
        "key kind label started due secret data creature helper wound condition",
    ),
    Section("prompts", tabletop.Prompt, "key kind creature data holds_clock gm_only"),
    Section("homebrew", characters.Homebrew, "key kind data withdrawn"),
    Section(
        "characters",
        characters.Character,
        "key creature player borrower here status progress class=class_key level xp hp_gains "
        "strength intelligence wisdom dexterity constitution charisma overrides mastery grit "
        "grit_session revenge_for copies copies_until employer morale wage payday share alignment "
        f"languages description notes portrait epitaph {_COINS} "
        "played claimant left_alone awaits_mastery granted_mastery granted_slots",
    ),
    Section("stash", characters.Stash, f"key {_COINS}"),
    Section(
        "items",
        characters.Item,
        "key character stash place equipped quantity name base weight price identified true_name "
        f"notes charges ability ability_bonus heals writing spells flame fuel magic cursed "
        f"{_MODIFIERS}",
    ),
    Section("spells", characters.KnownSpell, "key character name base level prepared cast"),
    Section("skills", characters.Skill, "key character name ability xp"),
    Section("extras", characters.Extra, "key character name is_counter start resets removed"),
    Section("extra_values", characters.ExtraValue, "key extra character count period text"),
    Section("spoils", characters.Spoil, "key what xp there coins"),
    Section("monsters", npcs.OwnMonster, "key name statistics removed"),
    Section(
        "npcs",
        npcs.Npc,
        "key name attitude place faction known secrets revealed dead portrait statistics "
        "creature removed withheld",
    ),
    Section(
        "fights",
        fights.Fight,
        "key name notes stage apart round round_began order losses mark removed",
    ),
    Section(
        "groups",
        fights.Group,
        "key fight data members label first_number losses mark npc came_beaten",
    ),
    Section("tables", journeys.RandomTable, "key name text pinned runs_brackets removed"),
    Section(
        "expedition",
        journeys.Expedition,
        "key order delving on_the_road dungeon_table road_table terrain terrains camps_safely "
        "hungry",
    ),
    Section("calendar", downtime.Calendar, "key data"),
    Section("events", downtime.Event, "key name day secret removed every unit"),
    Section("adventures", adventures.Adventure, "key title pdf is_draft warnings timed removed"),
    Section(
        "levels", adventures.Level, "key adventure name position outdoors table drawing removed"
    ),
    Section("rooms", adventures.Room, "key level position number title text exits removed"),
    Section("room_notes", adventures.RoomNote, "key room text moment session removed"),
    Section("explorations", adventures.Exploration, "key room entered searched named"),
    Section("occupants", adventures.Occupants, "key room mark data group slain gone survivors"),
    Section("takings", adventures.Taking, "key room mark what"),
    Section("whereabouts", adventures.Whereabouts, "key apart room came_from shown"),
    Section("maps", maps.Map, "key level picture clean patches"),
    Section("room_pins", maps.RoomPin, "key room point outline"),
    Section("reveals", maps.Reveal, "key level hides shape room cells apart"),
    Section("mapping", maps.Mapping, "key by_hand on_entering"),
    Section(
        "house_rules", house_rules.HouseRule, "key text enabled position secret tie tied_to removed"
    ),
    Section("rule_tallies", house_rules.Tally, "key creature name per since count"),
    Section("rule_deferrals", house_rules.Deferral, "key creature until data"),
    Section("orders", town.Order, "key creature kind text rule private"),
    Section("rumors", town.Rumor, "key text truth secrets removed"),
    Section("hearings", town.Hearing, "key rumor creature source moment"),
    Section("faction_clocks", town.FactionClock, "key faction name segments filled every removed"),
    Section(
        "versions", core.Version, "key kind record field title text replaced_by replaced_at reader"
    ),
    Section(
        "log",
        core.Entry,
        "key deed kind data gm_data public seats about veil hp author by_player moment session_key "
        "made_at undone withdrawn words gm_words",
    ),
)

# Links and accounts, what only this site needs, and what is worked out again on restoring.
LEFT_OUT: dict[type[Model], str] = {
    core.Campaign: "key version table_versions join_token is_sample",
    core.Seat: "user token seen_at",
    core.Entry: "tap",
    sessions.PlaySession: "words gm_words",
    sessions.SessionNote: "words gm_words",
    journal.Page: "words gm_words",
    adventures.Room: "words gm_words",
    adventures.RoomNote: "words gm_words",
    npcs.OwnMonster: "folded_name",
}
NEVER_EXPORTED = (
    accounts.Invitation,
    accounts.Knock,
    chat.Post,
    chat.Webhook,
    core.UndoRecord,
    npcs.Preview,
    journal.Receipt,
)
