"""Older archives, brought up to date one format at a time.

A step does to an archive's lines what its migrations do to a database. It works on plain data
alone, so it goes on working however the models change. A released step is never edited.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from campaign.archive import to_format_2
from campaign.archive.format import FORMAT
from campaign.archive.unpacking import Archive, Damaged, Files, Line
from rules.refusal import Refusal


@dataclass(frozen=True)
class Step:
    migrations: str
    # By file: its new fields, each with the value that older lines take.
    added: Mapping[str, Line] = field(default_factory=dict)
    # By file: its lines, worked out from any of the older files.
    rewritten: Mapping[str, Callable[[Files], Iterator[Line]]] = field(default_factory=dict)

    def lines(self, older: Files, name: str) -> Iterator[Line]:
        lines = self.rewritten[name](older) if name in self.rewritten else older(name)
        return (self.added.get(name, {}) | line for line in lines)


# By the format that each leads to.
STEPS = {
    2: Step(
        migrations="""
            characters.0002_claims_flames_and_mastery core.0002_prose_and_withdrawals
            fights.0002_one_set_of_figures journeys.0002_lanterns_burn npcs.0002_withheld_facts
            tabletop.0002_drops_and_suspended_timers journal.0002_withdrawing_pins_and_receipts
            play_sessions.0002_next_game
            core.0003_accounts_move_out journeys.0003_on_the_road
            tabletop.0003_other_modifiers characters.0004_scores_drained_to_0
            characters.0003_magic_items journeys.0004_tables_are_rules
            downtime.0002_repeating_events
        """,
        added={
            "creatures": {"drops": 0, "suspended": []},
            "characters": {
                "claimant": None,
                "left_alone": False,
                "granted_mastery": {},
                "granted_slots": {},
            },
            "conditions": {"others": {}},
            "items": {"fuel": 0, "magic": "", "cursed": False},
            "npcs": {"withheld": []},
            "tables": {"pinned": False, "runs_brackets": False},
            "events": {"every": None, "unit": "day"},
            "groups": {"came_beaten": False},
            "expedition": {"on_the_road": False},
            "log": {"withdrawn": False},
        },
        rewritten={
            "campaign": to_format_2.campaign,
            "pages": to_format_2.pages,
            "page_links": to_format_2.page_links,
            "creatures": to_format_2.creatures,
            "timers": to_format_2.timers,
            "characters": to_format_2.characters,
            "items": to_format_2.items,
            "npcs": to_format_2.npcs,
            "groups": to_format_2.groups,
        },
    )
}


def upgraded(archive: Archive) -> Files:
    if archive.format > FORMAT:
        raise Refusal(
            f"That archive is in format {archive.format}, and this Tenfoot reads up to format "
            f"{FORMAT}. Upgrade Tenfoot first."
        )
    if archive.format < 1:
        raise Damaged(f"there is no format {archive.format}")
    files: Files = archive.lines
    for number in range(archive.format + 1, FORMAT + 1):
        files = partial(STEPS[number].lines, files)
    return files
