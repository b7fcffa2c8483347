from typing import Any

from django.db import models

from campaign.core.forms.fields import PriceField
from campaign.core.models import Record
from campaign.tabletop.models import bounded
from rules.coins import COPPER, MOST_COINS, describe_price


class CopperField(models.IntegerField):  # type: ignore[type-arg]
    """An amount of money, kept in copper, and typed and shown in coins."""

    describe = staticmethod(describe_price)

    def formfield(self, **kwargs: Any) -> Any:  # type: ignore[override]
        kwargs.pop("widget", None)  # The admin would make it a number box.
        return models.Field.formfield(self, **{"form_class": PriceField, **kwargs})


def _coins(coin: str) -> Any:
    return models.IntegerField(coin, default=0, validators=bounded(0, MOST_COINS))


class Purse(models.Model):
    pp = _coins("pp")
    gp = _coins("gp")
    ep = _coins("ep")
    sp = _coins("sp")
    cp = _coins("cp")

    class Meta:
        abstract = True

    @property
    def coins(self) -> dict[str, int]:
        return {coin: getattr(self, coin) for coin in COPPER}

    @coins.setter
    def coins(self, coins: dict[str, int]) -> None:
        for coin, count in coins.items():
            setattr(self, coin, count)


class Stash(Record, Purse):
    """What the party holds in common. The row is made when something is first put there."""

    removable = False

    class Meta(Record.Meta):
        verbose_name_plural = "stashes"
        constraints = [models.UniqueConstraint("campaign", name="one_stash_a_campaign")]

    def __str__(self) -> str:
        return "The stash"
