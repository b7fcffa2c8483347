import json
from dataclasses import dataclass
from io import BytesIO

import pytest
from django.db.models import JSONField

from campaign.archive import columns, payloads
from campaign.archive.format import SECTIONS
from campaign.archive.restoring import restore
from campaign.core.codec import from_data, to_data
from campaign.core.shapes import SHAPES
from campaign.play.rolls import ROLL_CALLED
from campaign.tabletop.prompts import Waiting
from campaign.tabletop.timers import Due
from rules.refusal import Refusal
from tests.archive.stored import FIXTURES, kinds, lines_in
from tests.support.archives import contents, zipped


def test_every_json_column_and_every_kind_has_a_type():
    typed = {(file, name) for file, names in columns.TYPES.items() for name in names}
    typed |= {(file, "data") for file in columns.KINDS}
    assert typed == {
        (section.name, name)
        for section in SECTIONS
        for name, field in section.fields.items()
        if isinstance(field, JSONField) and section.name != "log"
    }
    assert (set(payloads.PROMPTS), set(payloads.TIMERS)) == (kinds(Waiting), kinds(Due))
    assert set(payloads.TERMS) == {"", *ROLL_CALLED.kinds}


@pytest.mark.parametrize("kind", list(SHAPES), ids=lambda kind: kind.__name__)
def test_each_stored_shape_names_every_field(kind):
    named = {name.partition("=")[2] or name for name in SHAPES[kind].split()}
    assert named == set(kind.__dataclass_fields__)


def test_a_renamed_field_keeps_its_stored_key_and_an_unlisted_one_is_not_stored(monkeypatch):
    @dataclass
    class Renamed:
        to_hit: int

    @dataclass
    class Grown:
        bonus: int
        reach: int

    monkeypatch.setitem(SHAPES, Renamed, "bonus=to_hit")
    monkeypatch.setitem(SHAPES, Grown, "bonus")
    assert (from_data({"bonus": 2}, Renamed), to_data(Renamed(2))) == (Renamed(2), {"bonus": 2})
    with pytest.raises(TypeError, match="reach"):
        to_data(Grown(1, 5))


@pytest.mark.parametrize(
    ("scene", "file", "where", "changes"),
    [
        ("a-night-at-the-inn", "monsters", {}, {"statistics": {}}),
        ("a-night-at-the-inn", "monsters", {}, {"statistics": {"name": "Rat", "saves": [1]}}),
        ("a-night-at-the-inn", "timers", {}, {"creature": None}),
        ("a-night-at-the-inn", "timers", {}, {"kind": ""}),
        ("a-night-at-the-inn", "pages", {}, {"kind": ""}),
        ("a-night-at-the-inn", "game", {}, {"options": {"slot_weight": 0}}),
        ("a-night-at-the-inn", "game", {}, {"session_key": "nowhere"}),
        ("a-night-at-the-inn", "items", {}, {"character": None}),
        ("a-night-at-the-inn", "characters", {}, {"overrides": {"thac0": "17"}}),
        ("in-the-thick-of-it", "prompts", {"kind": "morale"}, {"data": {"subjects": True}}),
        ("in-the-thick-of-it", "prompts", {"kind": "asked"}, {"data": {"ask": {"what": "luck"}}}),
        ("in-the-thick-of-it", "groups", {}, {"members": ["nobody"]}),
        ("in-the-thick-of-it", "log", {"kind": "play.pending"}, {"data": {"roll": {"die": 3}}}),
        ("the-barrow-marches", "spoils", {}, {"coins": {"gp": "x"}}),
        ("the-barrow-marches", "spoils", {}, {"coins": {"groats": 1}}),
        ("the-barrow-marches", "calendar", {}, {"data": {"months": []}}),
    ],
)
def test_a_value_of_the_wrong_shape_is_refused_by_name(db, scene, file, where, changes):
    archive = (FIXTURES / "format-1" / "sqlite" / f"{scene}.zip").read_bytes()
    lines = lines_in(archive)[file]
    next(line for line in lines if where.items() <= line.items()).update(changes)
    edited = {f"{file}.jsonl": "\n".join(map(json.dumps, lines))}
    with pytest.raises(Refusal, match=f"damaged: ({file}.jsonl, line|its records do not fit)"):
        restore(BytesIO(zipped(contents(archive) | edited)))
