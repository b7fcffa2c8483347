"""One module knows who may see a hidden group. Any other that worked it out could get it wrong."""

import ast
import re
from pathlib import Path

from django.conf import settings

from campaign.characters import split_party
from campaign.journeys.actions.splitting import set_apart
from campaign.tabletop.models import Creature

HOME = Path(split_party.__file__)
APPS = HOME.parents[1]


def works_it_out(node):
    """It names the columns that hide, or compares two creatures' groups."""
    if isinstance(node, ast.Compare):
        sides = [ast.unparse(each) for each in (node.left, *node.comparators)]
        return all(each.endswith(".apart") and each != "fight.apart" for each in sides)
    name = getattr(node, "attr", None) or getattr(node, "arg", None) or ""
    return name.split("__")[-1] in ("veiled", "veil") or name.startswith(("veiled__", "veil__"))


def test_no_other_module_works_out_who_may_see_a_group():
    found = {
        path.relative_to(APPS).as_posix()
        for path in APPS.rglob("*.py")
        if "migrations" not in path.parts
        and any(map(works_it_out, ast.walk(ast.parse(path.read_text()))))
    }
    # The log's own module asks only whether a line was meant for any players at all.
    assert found == {"characters/split_party.py", "core/withdrawing.py"}


def test_no_template_does_either():
    templates = [p for each in settings.TEMPLATES[0]["DIRS"] for p in Path(each).rglob("*.html")]
    assert templates
    assert [path for path in templates if re.search(r"\.veil", path.read_text())] == []


def test_a_hidden_group_is_seen_by_the_gm_and_its_own_players(table):
    table.do(set_apart, ["bran"], "Scouts", hidden=True)
    table.do(set_apart, ["odo"], "Porters")
    records = table.records

    def seen_by(seat):
        sight = split_party.sight_of(records, seat)
        return [each.key for each in records.all(Creature) if split_party.in_sight(each, sight)]

    assert seen_by(table.gm) == seen_by(table.alex) == ["bran", "mira", "odo"]
    assert seen_by(table.bea) == seen_by(table.display) == ["mira", "odo"]
    assert list(split_party.by_group(records.all(Creature))) == ["", "Porters", "Scouts"]
