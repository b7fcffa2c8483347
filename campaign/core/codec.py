"""Frozen values to plain data and back, for prompts and the log."""

from typing import Any, TypeVar

from cattrs.preconf.json import make_converter

T = TypeVar("T")

_converter = make_converter(detailed_validation=False)


def to_data(value: object) -> Any:
    return _converter.unstructure(value)


def from_data(data: Any, kind: type[T]) -> T:
    return _converter.structure(data, kind)
