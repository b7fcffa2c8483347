"""Archives edited by hand are refused, or else they open. TENFOOT_TEST_SEEDS=200 tries more."""

import json
import os
from collections import defaultdict
from io import BytesIO
from itertools import cycle, islice
from random import Random

import pytest
from django.db import transaction
from django.test import Client

from campaign.archive.restoring import restore
from rules.refusal import Refusal
from tests.archive.stored import RELEASES, lines_in
from tests.support.archives import contents, zipped

SEEDS, EDITS = range(int(os.environ.get("TENFOOT_TEST_SEEDS", 8))), 60
BAD = (None, "", "x", True, 0, -1, 10**9, 1.5, [], ["x"], {}, {"x": "y"})
PAGES = """gm party npcs journal sessions calendar log rules bestiary fights tables homebrew
downtime display adventures maps orders rumors factions"""
# The pages that a line of each file has.
OWN_PAGES = {
    "characters": ["sheet/{creature}/", "play/{creature}/"],
    "sessions": ["sessions/{key}/"],
    "adventures": ["adventures/{key}/"],
    "levels": ["maps/{key}/", "maps/{key}/seen/"],
    "rooms": ["rooms/{key}/"],
    "room_notes": ["rooms/{room}/"],
    "explorations": ["rooms/{room}/"],
    "occupants": ["rooms/{room}/"],
    "takings": ["rooms/{room}/"],
    "maps": ["maps/{level}/", "maps/{level}/seen/"],
    "reveals": ["maps/{level}/", "maps/{level}/seen/"],
    "rumors": ["rumors/{key}/"],
}


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in inner:
        yield (*path, key)
        if isinstance(each, dict | list):
            yield from places(each, (*path, key))


def every_sort_of_place(scenes):
    """Grouped, so that a rare kind of value is tried as often as a common one."""
    sorts = defaultdict(list)
    for scene, files in scenes.items():
        for name, lines in files.items():
            for number, *path in (at for at in places(lines) if len(at) > 1):
                kind = "" if name == "log" else lines[number].get("kind")
                sort = name, kind, *(key for key in path[: 2 if name == "log" else 4] if key != 0)
                sorts[sort].append((scene, name, (number, *path)))
    return list(sorts.values())


def edited(scene, name, path, value):
    archive = scene.read_bytes()
    inner = lines = lines_in(archive)[name]
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return zipped(contents(archive) | {f"{name}.jsonl": "\n".join(map(json.dumps, lines))})


def failures_in(gm, files, name, number):
    (client := Client(raise_request_exception=False)).post(gm.link)
    pages = [
        *(f"{page}/" for page in PAGES.split()),
        "archive/ledger.csv",
        *(f"sheet/{each['creature']}/" for each in files["characters"][:3]),
        *(f"sessions/{each['key']}/" for each in files["sessions"][-1:]),
        *(f"maps/{each['level']}/" for each in files["maps"][:1]),
        *(page.format(**files[name][number]) for page in OWN_PAGES.get(name, ())),
    ]
    home = gm.campaign.get_absolute_url()
    responses = [client.get(home + page) for page in pages]
    assert 404 not in (each.status_code for each in responses[: len(PAGES.split())])
    if name == "rooms":
        responses.append(client.post(f"{home}rooms/{files[name][number]['key']}/enter/"))
    responses.append(client.post(f"{home}clock/pass/", {"span": "1 day"}))
    return {repr(each.exc_info[1]) for each in responses if each.status_code >= 500}


@pytest.mark.parametrize("seed", SEEDS)
def test_an_edited_archive_is_refused_or_opens(db, seed):
    scenes = {at: lines_in(at.read_bytes()) for at in sorted(RELEASES[-1].glob("sqlite/*.zip"))}
    chance, broken, opened = Random(seed), [], 0
    Random(0).shuffle(sorts := every_sort_of_place(scenes))
    for sort in islice(cycle(sorts), seed * EDITS, (seed + 1) * EDITS):
        (scene, name, path), value = chance.choice(sort), chance.choice(BAD)
        with transaction.atomic():
            try:
                gm = restore(BytesIO(edited(scene, name, path, value)))
            except Refusal:
                continue
            opened += 1
            if failures := failures_in(gm, scenes[scene], name, path[0]):
                broken.append((scene.stem, name, path, value, failures))
            transaction.set_rollback(True)
    assert not broken, "\n".join(map(str, broken))
    assert 0 < opened < EDITS
