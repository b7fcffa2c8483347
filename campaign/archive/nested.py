"""Holding plain data to a type."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from django.core.exceptions import ValidationError

from campaign.archive.payloads import TERMS
from campaign.archive.sense import SENSE
from campaign.core.codec import from_data, to_data
from campaign.play.rolls import Stakes

# Past any figure that play reaches, and short of what a float or a date chokes on.
LARGEST = 10**13
DEEPEST = 20


def check(name: str, data: Any, kind: Any) -> None:
    """Reading converts freely, so data is of a type when it reads and is written back the same."""
    outline(data)
    try:
        value = from_data(data, kind)
        fits = _holds(json.loads(json.dumps(to_data(value))), data)
        for part in _parts(value):
            fits &= SENSE.get(type(part), bool)(part)
            if isinstance(part, Stakes):
                check(name, part.terms, TERMS[part.kind])
    except Exception:  # cattrs passes on whatever a converter raises.
        fits = False
    if not fits:
        raise ValidationError(f"“{name}” does not have the right shape")


def outline(data: Any, depth: int = 0) -> object:
    """Its types without its values. Refuses what no page or database could take."""
    if isinstance(data, str):
        if "\0" in data or not (data.isascii() or data.encode(errors="ignore").decode() == data):
            raise ValidationError("it holds text that is not Unicode")
    elif isinstance(data, int | float):
        if not abs(data) <= LARGEST:
            raise ValidationError("it holds a number that is too large")
    elif depth > DEEPEST:
        raise ValidationError("it is nested too deeply")
    elif isinstance(data, dict):
        return tuple((key, outline(each, depth + 1)) for key, each in data.items())
    elif isinstance(data, list):
        return frozenset((min(len(data), 4), outline(each, depth + 1)) for each in data)
    return type(data), bool(data)


def _holds(written: Any, data: Any) -> bool:
    if type(written) is not type(data):
        return False
    if isinstance(data, dict):
        return all(key in written and _holds(written[key], data[key]) for key in data)
    if isinstance(data, list):
        return len(written) == len(data) and all(map(_holds, written, data))
    return bool(written == data)


def _parts(value: Any) -> Iterator[Any]:
    """Each dataclass within it."""
    if is_dataclass(value):
        yield value
        value = [getattr(value, field.name) for field in fields(value)]
    inner = value.values() if isinstance(value, dict) else value
    for each in inner if isinstance(value, dict | list | tuple) else ():
        yield from _parts(each)
