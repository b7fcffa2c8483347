from typing import Any

from django.db import models

from campaign.core.keys import KEY_LENGTH
from campaign.core.models import Record, Seat
from campaign.core.records import Records
from campaign.tabletop.models import Creature, bounded
from rules.abilities import ABILITIES
from rules.coins import COPPER, MOST_COINS

MOST_XP = 100_000_000


def _seat(verbose_name: str) -> Any:
    return models.ForeignKey(
        Seat, models.DO_NOTHING, verbose_name=verbose_name, null=True, blank=True, related_name="+"
    )


def _score() -> Any:
    return models.IntegerField(default=10, validators=bounded(1, 99))


def _coins(coin: str) -> Any:
    return models.IntegerField(coin, default=0, validators=bounded(0, MOST_COINS))


class Character(Record):
    creature = models.OneToOneField(Creature, models.DO_NOTHING, editable=False)
    player = _seat("player")
    borrower = _seat("lent for the evening to")
    here = models.BooleanField(default=True)

    class_key = models.CharField("class", max_length=30, editable=False)
    level = models.IntegerField(default=1, validators=bounded(0, 99))
    xp = models.IntegerField("XP", default=0, validators=bounded(0, MOST_XP))
    strength = _score()
    intelligence = _score()
    wisdom = _score()
    dexterity = _score()
    constitution = _score()
    charisma = _score()
    # Derived numbers that were set by hand, by name: {"thac0": 17}.
    overrides = models.JSONField(default=dict, editable=False)

    pp = _coins("pp")
    gp = _coins("gp")
    ep = _coins("ep")
    sp = _coins("sp")
    cp = _coins("cp")

    grit = models.IntegerField("Grit", default=0, validators=bounded(0, 9999))
    # The session in which it was given its starting Grit, which happens once.
    grit_session = models.CharField(max_length=KEY_LENGTH, blank=True, editable=False)
    revenge_for = _seat("earned Revenge Scores for")

    def __str__(self) -> str:
        return self.creature.name

    @property
    def scores(self) -> dict[str, int]:
        return {short: getattr(self, name.lower()) for short, name in ABILITIES.items()}

    @scores.setter
    def scores(self, scores: dict[str, int]) -> None:
        for short, score in scores.items():
            setattr(self, ABILITIES[short].lower(), score)

    @property
    def coins(self) -> dict[str, int]:
        return {coin: getattr(self, coin) for coin in COPPER}

    @coins.setter
    def coins(self, coins: dict[str, int]) -> None:
        for coin, count in coins.items():
            setattr(self, coin, count)

    def is_run_by(self, seat: Seat | None) -> bool:
        return seat is None or seat.is_gm or seat.pk in (self.player_id, self.borrower_id)

    @property
    def is_removed(self) -> bool:
        return self.creature.removed

    def discard(self, records: Records) -> None:
        self.creature.discard(records)
