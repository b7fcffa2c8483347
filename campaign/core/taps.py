"""A tap's key names one intent, so that sending it again does nothing more."""

from collections.abc import Callable
from hashlib import sha256

from django.http import HttpRequest

from campaign.core.models import Campaign, Entry

Lookup = Callable[[Campaign, str], bool]

# The log keeps the keys of actions. Whatever is saved outside it keeps its own.
_KEEPERS: list[Lookup] = []


def keeps_taps(lookup: Lookup) -> Lookup:
    """Register a way to tell whether a key has been used."""
    _KEEPERS.append(lookup)
    return lookup


def has_counted(campaign: Campaign, key: str) -> bool:
    return any(lookup(campaign, key) for lookup in _KEEPERS)


def tap_key(request: HttpRequest, campaign: Campaign) -> str:
    """The key that the page's script chose, or else the one that a plain form was drawn with."""
    if not (drawn := request.POST.get("tap")):
        return request.headers.get("Tenfoot-Tap", "")
    # Back brings a plain form's key back too. Another button or another value is another intent,
    # and so is doing it again after Undo. Dice read later are part of the same one.
    incidental = ("csrfmiddlewaretoken", "face", "roll_the_rest", "real_dice")
    fields = sorted(each for each in request.POST.lists() if each[0] not in incidental)
    key = digest(drawn, request.path, fields)
    while campaign.entries.filter(tap=key, undone=True).exists():
        key = digest(key)
    return key


def digest(*values: object) -> str:
    return sha256(repr(values).encode()).hexdigest()


@keeps_taps
def _in_the_log(campaign: Campaign, key: str) -> bool:
    return Entry.objects.filter(campaign=campaign, tap=key).exists()
