from typing import Any

from django.db import models

from campaign.characters.models.purse import CopperField, Purse
from campaign.core.keys import KEY_LENGTH
from campaign.core.models import MomentField, ProseField, Record, Seat
from campaign.core.models.record import LoadedRows
from campaign.tabletop.models import Creature, bounded
from rules.abilities import ABILITIES
from rules.classes import ALIGNMENTS
from rules.coins import MOST_COINS
from rules.level_table import MOST_XP

LONGEST_TEXT = 10_000
LONGEST_LANGUAGES = 300
PAYDAYS = {1: "a day", 7: "a week", 30: "a month"}


class Status(models.TextChoices):
    DRAFT = "draft"
    ACTIVE = "active"
    BENCHED = "benched"
    RETIRED = "retired"


def _seat(verbose_name: str) -> Any:
    return models.ForeignKey(
        Seat, models.DO_NOTHING, verbose_name=verbose_name, null=True, blank=True, related_name="+"
    )


def _score() -> Any:
    return models.IntegerField(default=10, validators=bounded(0, 99))


class Character(Record, Purse):
    creature = models.OneToOneField(Creature, models.DO_NOTHING, editable=False)
    player = _seat("player")
    borrower = _seat("lent for the evening to")
    # Who has asked the GM's leave to play it.
    claimant = models.ForeignKey(
        Seat, models.DO_NOTHING, null=True, editable=False, related_name="+"
    )
    # Whether a player has ever run it. The next one then needs the GM's leave.
    played = models.BooleanField(default=False, editable=False)
    here = models.BooleanField(default=True)
    status = models.CharField(
        max_length=10, choices=Status, default=Status.ACTIVE.value, editable=False
    )
    # While it is a draft: what has been rolled and allowed so far. See `drafts.Progress`.
    progress = models.JSONField(default=dict, editable=False)

    class_key = models.CharField("class", max_length=30, editable=False)
    level = models.IntegerField(default=1, validators=bounded(0, 99))
    xp = models.IntegerField("XP", default=0, validators=bounded(0, MOST_XP))
    # What each level brought, by level, so that losing it takes the same away.
    hp_gains = models.JSONField(default=dict, editable=False)
    strength = _score()
    intelligence = _score()
    wisdom = _score()
    dexterity = _score()
    constitution = _score()
    charisma = _score()
    # Derived numbers that were set by hand, by name: {"thac0": 17}.
    overrides = models.JSONField(default=dict, editable=False)
    # The weapon choices spent, by weapon.
    mastery = models.JSONField(default=dict, editable=False)
    # What the GM has allowed beyond the level: choices by weapon, and slots by spell level.
    granted_mastery = models.JSONField(default=dict, editable=False)
    granted_slots = models.JSONField(default=dict, editable=False)
    # Its first choices go to the weapons that it carries, once the rules have any to make.
    awaits_mastery = models.BooleanField(default=False, editable=False)

    grit = models.IntegerField("Grit", default=0, validators=bounded(0, 9999))
    # The session in which it was given its starting Grit, which happens once.
    grit_session = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    revenge_for = _seat("earned Revenge Scores for")

    copies = models.IntegerField("spells copied today", default=0, editable=False)
    copies_until = MomentField(default=0, editable=False)

    employer = models.ForeignKey("self", models.DO_NOTHING, null=True, editable=False)
    # A retainer who was benched or dismissed alone does not come back with the employer.
    left_alone = models.BooleanField(default=False, editable=False)
    morale = models.IntegerField("retainer's morale", default=7, validators=bounded(2, 12))
    wage = CopperField(default=0, validators=bounded(0, MOST_COINS))
    payday = models.IntegerField("pay period", choices=PAYDAYS, default=30)
    share = models.IntegerField("% of a share", default=50, validators=bounded(0, 100))

    alignment = models.CharField(max_length=10, choices={a: a for a in ALIGNMENTS}, blank=True)
    languages = models.CharField(max_length=LONGEST_LANGUAGES, blank=True)
    description = ProseField(max_length=LONGEST_TEXT, blank=True)
    notes = ProseField("private notes", max_length=LONGEST_TEXT, blank=True)
    portrait = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    epitaph = models.CharField(max_length=200, blank=True)

    def __str__(self) -> str:
        return self.creature.name

    def save(self, **kwargs: Any) -> None:
        self.played |= bool(self.player_id or self.borrower_id or self.employer_id)
        super().save(**kwargs)

    @property
    def scores(self) -> dict[str, int]:
        return {short: getattr(self, name.lower()) for short, name in ABILITIES.items()}

    @scores.setter
    def scores(self, scores: dict[str, int]) -> None:
        for short, score in scores.items():
            setattr(self, ABILITIES[short].lower(), score)

    @property
    def is_draft(self) -> bool:
        return self.status == Status.DRAFT

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    @property
    def is_gone(self) -> bool:
        return self.creature.is_dead or self.is_removed

    @property
    def runners(self) -> tuple[int, ...]:
        """The seats that run it, a borrower first. A retainer goes with its employer."""
        own = tuple(filter(None, (self.borrower_id, self.player_id)))
        return own + (self.employer.runners if self.employer else ())

    def is_run_by(self, seat: Seat | None) -> bool:
        return seat is None or seat.is_gm or seat.pk in self.runners

    def writable_by(self, seat: Seat) -> bool:
        return self.is_run_by(seat)

    @property
    def is_removed(self) -> bool:
        return self.creature.removed

    def forfeit_grants(self) -> None:
        """What the GM allowed beyond one class and level does not outlast them."""
        self.granted_mastery, self.granted_slots = {}, {}

    def discard(self, records: LoadedRows) -> None:
        self.creature.discard(records)
