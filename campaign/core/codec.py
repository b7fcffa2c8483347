"""Frozen values to plain data and back, for prompts, the log and other stored JSON."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from cattrs.preconf.json import make_converter

from campaign.core.shapes import SHAPES

T = TypeVar("T")

_converter = make_converter(detailed_validation=False)


def to_data(value: object) -> Any:
    return _converter.unstructure(value)


def from_data(data: Any, kind: type[T]) -> T:
    return _converter.structure(data, kind)


def stored_as(shape: str) -> Callable[[type[T]], type[T]]:
    """Give one of an app's own dataclasses a shape, written as those in `shapes` are."""

    def declare(kind: type[T]) -> type[T]:
        SHAPES[kind] = shape
        return kind

    return declare


@_converter.register_unstructure_hook_factory(is_dataclass)
def _writer(kind: Any) -> Callable[..., Any]:
    return make_dict_unstructure_fn(kind, _converter, **_stored_names(kind))


@_converter.register_structure_hook_factory(is_dataclass)
def _reader(kind: Any) -> Callable[..., Any]:
    return make_dict_structure_fn(kind, _converter, **_stored_names(kind))


def _stored_names(kind: Any) -> dict[str, Any]:
    pairs = (name.partition("=") for name in SHAPES.get(kind, "").split())
    names = {field or stored: override(rename=stored) for stored, _, field in pairs}
    if unmatched := names.keys() ^ {field.name for field in fields(kind)}:
        raise TypeError(f"{kind.__name__} and its stored shape differ in {sorted(unmatched)}.")
    return names
